// Buffered output of text and integers, independent of the locale.
#pragma once

#include <dari/detail/support.hpp>
#include <dari/error.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstddef>
#include <ios>
#include <ostream>
#include <string>
#include <string_view>
#include <utility>

namespace dari::inline DARI_ABI {

/// Buffers output to a stream or a string, which must outlive it. Call `flush` at the end: the
/// destructor writes the remainder too, but cannot report a failure.
class Writer {
public:
    // NOLINTBEGIN(*-member-init): only the written part of buffer_ is read.
    /// Writes to `out`.
    explicit Writer(std::ostream& out) noexcept : out_{&out} {}
    /// Appends to `text`.
    explicit Writer(std::string& text) noexcept : text_{&text} {}
    // NOLINTEND(*-member-init)
    Writer(const Writer&) = delete;
    Writer& operator=(const Writer&) = delete;
    /// Writes the buffer, and ignores a failure.
    ~Writer() {
        try {
            write_buffer();
        } catch (...) { // NOLINT(bugprone-empty-catch): the stream has set its badbit.
        }
    }

    /// Writes `text`. Throws `write_failed` if the stream fails.
    Writer& operator<<(std::string_view text) {
        if (text.size() > buffer_.size() - size_) {
            write_buffer();
            write_through(text);
        } else {
            std::copy(text.begin(), text.end(), buffer_.data() + size_);
            size_ += text.size();
        }
        return *this;
    }

    /// Writes `number` in decimal. Throws `write_failed` if the stream fails.
    Writer& operator<<(detail::Integer auto number) {
        constexpr std::size_t max_digits = 40;
        if (buffer_.size() - size_ < max_digits) {
            write_buffer();
        }
        char* const start = buffer_.data() + size_;
        size_ +=
            static_cast<std::size_t>(std::to_chars(start, start + max_digits, number).ptr - start);
        return *this;
    }

    /// Writes the buffer and flushes the stream. Throws `write_failed` if the stream fails.
    void flush() {
        write_buffer();
        if (out_ != nullptr && !out_->flush()) {
            detail::throw_error({ErrorCode::write_failed});
        }
    }

private:
    void write_buffer() { write_through({buffer_.data(), std::exchange(size_, 0)}); }

    /// Throws at the first failed write, so that a long output stops there.
    void write_through(std::string_view text) {
        if (text_ != nullptr) {
            text_->append(text);
        } else if (!text.empty() &&
                   !out_->write(text.data(), static_cast<std::streamsize>(text.size()))) {
            detail::throw_error({ErrorCode::write_failed});
        }
    }

    std::ostream* out_ = nullptr;
    std::string* text_ = nullptr;
    std::size_t size_ = 0;
    std::array<char, std::size_t{1} << 15U> buffer_;
};

} // namespace dari::inline DARI_ABI
