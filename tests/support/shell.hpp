// Runs the built programs as a user's shell would.
#pragma once

#include "catch.hpp"

#include <dari/text.hpp>

#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <sstream>
#include <string>

struct Run {
    int status = 0;
    std::string out;
    std::string err;
};

inline std::string shell_quoted(const std::string& text) {
    std::string quoted = "'";
    for (const char byte : text) {
        quoted += byte == '\'' ? "'\\''" : std::string(1, byte);
    }
    return quoted + "'";
}

/// In tests/data, with the programs on the PATH, and `input` on standard input.
inline Run shell(const std::string& command, const std::string& input = "") {
    const std::string stem = DARI_PROGRAMS "/run-" + std::to_string(getpid());
    std::ofstream{stem + ".in", std::ios::binary} << input;
    const std::string line = "PATH=" + shell_quoted(DARI_PROGRAMS) +
                             ":$PATH; unset NO_COLOR; export TERM=xterm; cd " +
                             shell_quoted(DARI_TEST_DATA) + "; f=" + shell_quoted(stem) + "; (" +
                             command + R"() <"$f.in" >"$f.out" 2>"$f.err")";
    // NOLINTNEXTLINE(bugprone-command-processor,cert-env33-c,concurrency-mt-unsafe)
    const int status = std::system(line.c_str());
    const auto take = [&](const char* suffix) {
        std::ifstream file{stem + suffix, std::ios::binary};
        std::string text{std::istreambuf_iterator<char>{file}, {}};
        std::filesystem::remove(stem + suffix);
        return text;
    };
    take(".in");
    return {WEXITSTATUS(status), take(".out"), take(".err")};
}

/// What a terminal shows of both output streams.
inline std::string on_terminal(const std::string& command) {
    return shell("script -qec " + shell_quoted(command) + " /dev/null").out;
}

inline bool has(const std::string& text, const std::string& piece) { return text.contains(piece); }

inline void check_usage_error(const std::string& command, const std::string& cause) {
    CAPTURE(command);
    const Run run = shell(command);
    CAPTURE(run.err);
    CHECK(run.status == 2);
    CHECK(run.out.empty());
    REQUIRE(run.err.starts_with("[ERROR] "));
    CHECK(has(run.err, cause));
    std::istringstream lines{run.err};
    for (std::string line; std::getline(lines, line);) {
        CHECK_NOTHROW(dari::clean(line)); // It has no control character.
    }
    CHECK(run.err.find("[ERROR]", 1) == std::string::npos);
}
