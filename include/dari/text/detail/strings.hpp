// Operations on UTF-8 text that std::string_view lacks.
#pragma once

#include <dari/text/detail/unicode.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace dari::inline DARI_ABI::detail {

inline constexpr std::string_view digits = "0123456789";

/// Returns true if every byte of `text` is in `ascii`.
[[nodiscard]] constexpr bool consists_of(std::string_view text, std::string_view ascii) noexcept {
    return std::ranges::all_of(text, [&](char byte) { return std::ranges::contains(ascii, byte); });
}

/// Returns `text[offset]`, or 0 if `offset` is out of range.
[[nodiscard]] constexpr char get_byte(std::string_view text, std::size_t offset) noexcept {
    return offset < text.size() ? text[offset] : '\0';
}

[[nodiscard]] constexpr bool is_digit(char byte) noexcept { return '0' <= byte && byte <= '9'; }
[[nodiscard]] constexpr bool is_lower(char byte) noexcept { return 'a' <= byte && byte <= 'z'; }
[[nodiscard]] constexpr bool is_ascii_letter(char byte) noexcept {
    return is_lower(byte) || ('A' <= byte && byte <= 'Z');
}

/// Returns the parts of `text` between each `delimiter`, including the empty ones.
[[nodiscard]] inline std::vector<std::string_view> split_at(std::string_view text, char delimiter) {
    std::vector<std::string_view> parts;
    for (std::size_t start = 0, end = 0; start <= text.size(); start = end + 1) {
        end = (std::min)(text.find(delimiter, start), text.size());
        parts.push_back(text.substr(start, end - start));
    }
    return parts;
}

[[nodiscard]] constexpr bool is_number(std::string_view text) noexcept {
    return consists_of(text, "0123456789,. ");
}

[[nodiscard]] constexpr bool starts_with_digit(std::string_view text) noexcept {
    return is_digit(get_byte(text, 0));
}

/// A set of code points. Holds a view of the string that lists them.
class CharacterSet {
public:
    constexpr explicit CharacterSet(std::string_view characters) noexcept : all{characters} {
        for (const char byte : all) {
            // In UTF-8, the leading ones of a character's first byte encode its length.
            const auto ones = std::countl_one(static_cast<unsigned char>(byte));
            sizes_[static_cast<unsigned char>(byte)] =
                static_cast<std::uint8_t>(ones < 2 ? 1 - ones : ones);
        }
    }

    /// Returns true if a member starts with `byte`.
    [[nodiscard]] constexpr bool may_start(char byte) const noexcept {
        return sizes_[static_cast<unsigned char>(byte)] > 0;
    }

    /// Returns the length in bytes of the member at `offset` in `text`, or 0 if there is none.
    [[nodiscard]] constexpr std::size_t size_at(std::string_view text, std::size_t offset) const {
        const std::size_t size =
            offset < text.size() ? sizes_[static_cast<unsigned char>(text[offset])] : 0;
        return size < 2 || (offset + size <= text.size() && all.contains(text.substr(offset, size)))
                   ? size
                   : 0;
    }

    /// Returns the offset of the first member at or after `offset`, or else `text.size()`.
    [[nodiscard]] constexpr std::size_t find_in(std::string_view text,
                                                std::size_t offset = 0) const {
        while (offset < text.size() && size_at(text, offset) == 0) {
            ++offset;
        }
        return offset;
    }

    /// Returns the number of members in `text`.
    [[nodiscard]] constexpr std::size_t count_in(std::string_view text) const {
        std::size_t count = 0;
        for (std::size_t offset = 0; offset < text.size(); ++offset) {
            count += may_start(text[offset]) && size_at(text, offset) > 0 ? 1U : 0U;
        }
        return count;
    }

    std::string_view all;

private:
    std::array<std::uint8_t, 256> sizes_{}; ///< The length of a member by its first byte, or 0.
};

/// Plain, then full-width, small, ideographic (in three sizes) and Arabic.
inline constexpr CharacterSet commas{",\uFF0C\uFE50\u3001\uFF64\uFE51\u060C"};
inline constexpr CharacterSet line_breaks{"\n\r\xC2\x85\u2028\u2029"};
inline constexpr CharacterSet straight_quote{"\""};
inline constexpr CharacterSet curly_quotes{"\u201C\u201D"};

/// Returns true if `text` starts with a code point from U+A000 to U+D7FF, most of which are Hangul.
/// None of them is a space, a digit or invisible, so they need no lookup for that.
[[nodiscard]] constexpr bool starts_in_hangul_range(std::string_view text) noexcept {
    const auto byte = static_cast<unsigned char>(get_byte(text, 0));
    return 0xEA <= byte && byte <= 0xED;
}

/// A fast test with no false positives.
[[nodiscard]] constexpr bool starts_visibly(std::string_view text) noexcept {
    return ('!' <= get_byte(text, 0) && get_byte(text, 0) <= '~') || starts_in_hangul_range(text);
}

/// Returns the length in bytes of the leading spaces, tabs and byte order marks.
[[nodiscard]] inline std::size_t measure_blank_prefix(std::string_view text) {
    return starts_visibly(text) ? 0 : measure_prefix(text, [](CodePoint point) {
        return point.kind() == CodePointKind::space || point.kind() == CodePointKind::tab ||
               point.value == 0xFEFF;
    });
}

/// Returns the offset of the first visible or control character, or else `text.size()`.
[[nodiscard]] inline std::size_t measure_invisible_prefix(std::string_view text) {
    return starts_visibly(text) ? 0 : measure_prefix(text, [](CodePoint point) {
        return point.kind() != CodePointKind::visible && point.kind() != CodePointKind::control;
    });
}

/// Returns the length in bytes of the leading half-width or full-width digits.
[[nodiscard]] inline std::size_t measure_digit_prefix(std::string_view text) {
    return measure_prefix(text, [](CodePoint point) { return point.is_digit(); });
}

/// Returns `text` as a quoted CSV field.
[[nodiscard]] inline std::string quote_text(std::string_view text) {
    std::string quoted = "\"";
    for (const char byte : text) {
        quoted.append(byte == '"' ? 2 : 1, byte);
    }
    return quoted += '"';
}

/// Returns `text` with each `""` replaced by `"`.
[[nodiscard]] inline std::string unescape_quotes(std::string_view text) {
    std::string result;
    for (std::size_t offset = 0; offset < text.size();
         offset += text.substr(offset, 2) == "\"\"" ? 2U : 1U) {
        result += text[offset];
    }
    return result;
}

} // namespace dari::inline DARI_ABI::detail
