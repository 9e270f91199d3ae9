// Reads the files that flags name.
#pragma once

#include "program.hpp"

#include <dari/text/clean.hpp>
#include <dari/text/detail/line_parser.hpp>

#include <algorithm>
#include <cerrno>
#include <concepts>
#include <cstddef>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <string>
#include <system_error>

namespace cli {

[[nodiscard]] inline std::filesystem::path get_path(const Flag& flag) {
    return std::u8string{flag.text->begin(), flag.text->end()};
}

/// Returns text such as `'draw.json' (Permission denied)`.
[[nodiscard]] inline std::string format_file_error(const Flag& flag, std::error_code cause) {
    return "'" + dari::excerpt(*flag.text, 200) + "' (" + cause.message() + ")";
}

/// Calls `read` with the flag's file, or with standard input for `-`, and returns its result.
[[nodiscard]] auto read_file(const Program& program, const Flag& flag,
                             std::invocable<std::istream&> auto read) {
    return program.with_flag_context(flag, [&] {
        if (flag.text == "-") {
            return read(std::cin);
        }
        const std::filesystem::path path = get_path(flag);
        std::ifstream file;
        file.open(path, std::ios::binary);
        std::error_code cause{file ? 0 : errno, std::generic_category()};
        if (std::error_code ignored; std::filesystem::is_directory(path, ignored)) {
            // A directory opens, but cannot be read.
            cause = std::make_error_code(std::errc::is_a_directory);
        }
        if (!file || cause) {
            throw UsageError{flag, program.program_messages().cannot_read(
                                       {{"text", format_file_error(flag, cause)}})};
        }
        return read(file);
    });
}

/// Reads the whole stream, but stops once it has more than the library accepts.
[[nodiscard]] inline std::string read_list_text(std::istream& in) {
    constexpr std::size_t chunk_size = 8192;
    std::string text;
    text.reserve(
        (std::min)(static_cast<std::size_t>(std::max<std::streamsize>(in.rdbuf()->in_avail(), 0)),
                   dari::max_list_bytes) +
        2 * chunk_size);
    for (std::size_t size = 0; size == text.size() && size <= dari::max_list_bytes;
         size += chunk_size) {
        text.resize(size + chunk_size);
        text.resize(size +
                    static_cast<std::size_t>(in.rdbuf()->sgetn(text.data() + size, chunk_size)));
    }
    return text;
}

} // namespace cli
