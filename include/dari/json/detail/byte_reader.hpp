// Reads bytes from a stream buffer or a string, through one type.
#pragma once

#include <dari/version.hpp>

#include <streambuf>
#include <string_view>

namespace dari::inline DARI_ABI::detail {

/// Refers to its input. A string is read without a stream, which would link all of std::locale.
class ByteReader {
public:
    explicit ByteReader(std::streambuf* buffer) noexcept : buffer_{buffer} {}
    explicit ByteReader(std::string_view text) noexcept : text_{text} {}

    /// Returns the next byte, or a negative number at the end.
    [[nodiscard]] int peek() const {
        if (buffer_ != nullptr) {
            return buffer_->sgetc();
        }
        return text_.empty() ? -1 : static_cast<unsigned char>(text_.front());
    }

    /// Consumes and returns the next byte, or returns a negative number at the end.
    int get() {
        if (buffer_ != nullptr) {
            return buffer_->sbumpc();
        }
        const int byte = peek();
        text_.remove_prefix(byte < 0 ? 0 : 1);
        return byte;
    }

private:
    std::streambuf* buffer_ = nullptr; ///< If it is null, the input is `text_`.
    std::string_view text_;
};

} // namespace dari::inline DARI_ABI::detail
