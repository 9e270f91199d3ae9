// Writes the file of `--output`, so that a failure loses nothing.
#pragma once

#include "input.hpp"
#include "ladder_flags.hpp"
#include "platform.hpp"
#include "program.hpp"

#include <dari/error.hpp>
#include <dari/random/seed.hpp>
#include <dari/text/clean.hpp>

#include <algorithm>
#include <array>
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <functional>
#include <iostream>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

namespace cli {

/// Returns the format that `--format` names, or else that of the extension of `--output`. Throws a
/// UsageError for an extension that implies any other format.
[[nodiscard]] inline Format parse_format(const Program& program, const LadderFlags& flags) {
    static constexpr auto names =
        std::to_array<std::string_view>({"text", "groups", "csv", "json", "svg"});
    if (flags.format || !flags.output) {
        return static_cast<Format>(program.parse_choice(flags.format, names));
    }
    const std::u8string suffix = get_path(flags.output).extension().u8string();
    const std::string extension = dari::name_key(std::string{suffix.begin(), suffix.end()});
    for (const Format format : {Format::csv, Format::json, Format::svg}) {
        if (extension == '.' + std::string{names.at(std::to_underlying(format))}) {
            return format;
        }
    }
    constexpr auto text_extensions =
        std::to_array<std::string_view>({".txt", ".text", ".log", ".out", ".md"});
    const bool is_date_or_number =
        extension.find_first_not_of(".-_0123456789") == std::string::npos;
    if (!is_date_or_number && !std::ranges::contains(text_extensions, extension)) {
        throw UsageError{flags.output, program.program_messages().unknown_extension(
                                           {{"text", dari::excerpt(extension)}})};
    }
    return Format::text;
}

/// Throws a UsageError if `output` is the file that `input` reads.
inline void require_distinct_output(const Program& program, const Flag& output, const Flag& input) {
    std::error_code missing;
    if (output && input &&
        std::filesystem::equivalent(get_path(output),
                                    input.text == "-" ? "/dev/stdin" : get_path(input), missing)) {
        throw UsageError{output, program.program_messages().is_input({{"text", input.name}})};
    }
}

/// Returns the path that a new file must be renamed to in order to replace `path`, after any
/// symbolic links. Returns `nullopt` for a device, a pipe, or a file that the shell has opened.
[[nodiscard]] inline std::optional<std::filesystem::path>
find_replaceable_path(std::filesystem::path path) {
    namespace fs = std::filesystem;
    std::error_code ignored;
    const fs::file_type type = fs::status(path, ignored).type(); // `none` for a loop of links.
    if ((type != fs::file_type::regular && type != fs::file_type::not_found) ||
        fs::equivalent(path, "/dev/stdout", ignored) ||
        fs::equivalent(path, "/dev/stderr", ignored)) {
        return std::nullopt;
    }
    while (!fs::equivalent(path.parent_path(), "/dev/fd", ignored)) {
        if (!fs::is_symlink(path, ignored)) {
            return path;
        }
        path = path.parent_path() / fs::read_symlink(path);
    }
    return std::nullopt;
}

/// The path of a file that is removed at destruction, or if a signal ends the program.
class TemporaryPath {
public:
    explicit TemporaryPath(const std::filesystem::path& directory)
        : path_{directory / (".dari-" + dari::Seed::fresh().text())} {
        platform::remove_on_interrupt(path_.c_str());
    }
    TemporaryPath(const TemporaryPath&) = delete;
    TemporaryPath& operator=(const TemporaryPath&) = delete;
    ~TemporaryPath() {
        std::error_code ignored;
        std::filesystem::remove(path_, ignored);
        platform::remove_on_interrupt(nullptr);
    }

    [[nodiscard]] const std::filesystem::path& get() const noexcept { return path_; }

private:
    std::filesystem::path path_;
};

/// Calls `write` with the file of `flag`, or else with standard output. A regular file is created
/// or replaced only after all of it has been written. Anything else is appended to.
inline void write_output(const Program& program, const Flag& flag,
                         const std::function<void(std::ostream&)>& write) {
    namespace fs = std::filesystem;
    if (!flag || flag.text == "-") {
        write(std::cout);
        return;
    }
    const ProgramMessages& messages = program.program_messages();
    const auto open = [&](const fs::path& path, const dari::Message& failure) {
        std::ofstream file{path, std::ios::binary | std::ios::app};
        if (!file) {
            throw UsageError{
                flag,
                failure({{"text", format_file_error(flag, {errno, std::generic_category()})}})};
        }
        return file;
    };
    const auto write_and_close = [&](std::ofstream file) {
        write(file);
        file.close();
        if (!file) {
            throw dari::Error{{dari::ErrorCode::write_failed}};
        }
    };
    const std::optional<fs::path> target = find_replaceable_path(get_path(flag));
    if (!target || !target->has_filename()) {
        write_and_close(open(get_path(flag), messages.cannot_write));
        return;
    }
    const bool replaces = fs::exists(*target);
    if (replaces) {
        open(*target, messages.cannot_write); // A rename would ignore that it is read-only.
    }
    const TemporaryPath temporary{target->parent_path()};
    std::ofstream file =
        open(temporary.get(), replaces ? messages.cannot_replace : messages.cannot_write);
    if (replaces) {
        fs::permissions(temporary.get(), fs::status(*target).permissions());
    }
    write_and_close(std::move(file));
    fs::rename(temporary.get(), *target);
}

} // namespace cli
