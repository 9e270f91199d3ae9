// Reads lines from a stream, with a limit on their length.
#pragma once

#include <dari/bounded.hpp>
#include <dari/error.hpp>
#include <dari/text/clean.hpp>
#include <dari/version.hpp>

#include <ios>
#include <istream>
#include <limits>
#include <optional>
#include <string>
#include <utility>

namespace dari::inline DARI_ABI::detail {

/// Reads lines that end in LF, CRLF or CR. It never reads ahead, which would block on a terminal.
class LineReader {
public:
    explicit LineReader(std::istream& in) noexcept : in_{&in} {}

    /// Returns the next line, or `nullopt` at the end of the input. Throws `text_too_long` at the
    /// limit, and the next call skips the rest of that line. Errors of the stream buffer propagate.
    [[nodiscard]] std::optional<std::string> read_line() {
        if (std::exchange(is_truncated_, false)) {
            in_->ignore((std::numeric_limits<std::streamsize>::max)(), '\n');
        }
        if (!std::istream::sentry{*in_, true}) {
            return std::nullopt;
        }
        std::string line;
        for (int byte = 0; (byte = in_->rdbuf()->sbumpc()) != std::istream::traits_type::eof();) {
            const bool follows_cr = std::exchange(follows_cr_, byte == '\r');
            if (byte == '\r' || (byte == '\n' && !follows_cr)) {
                return line;
            }
            if (byte != '\n') {
                line += static_cast<char>(byte);
            }
            is_truncated_ = line.size() > max_text_bytes;
            require(check_range(ErrorCode::text_too_long, line.size(), 0, max_text_bytes));
        }
        in_->setstate(std::ios::eofbit);
        return line.empty() ? std::nullopt : std::optional{std::move(line)};
    }

private:
    std::istream* in_;
    bool follows_cr_ = false;
    bool is_truncated_ = false;
};

} // namespace dari::inline DARI_ABI::detail
