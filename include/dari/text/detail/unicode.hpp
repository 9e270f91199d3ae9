// Code points and their properties. Only this header and grapheme.hpp call utf8proc.
#pragma once

#include <dari/error.hpp>
#include <dari/version.hpp>
#include <utf8proc.h>

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <iterator>
#include <string>
#include <string_view>

namespace dari::inline DARI_ABI::detail {

enum class CodePointKind : std::uint8_t {
    visible,
    space,
    tab,
    line_break,
    invisible, ///< Has no glyph and no meaning in a label.
    reserved,  ///< Unassigned, and reserved as default-ignorable.
    embedding, ///< A bidi embedding or isolate. Phones put these around a contact's name.
    joiner,    ///< Has no glyph, but modifies the previous character.
    tag,       ///< Has no glyph, but encodes the region of a flag such as Scotland's.
    control,   ///< Could control a terminal, reverse a line, or invalidate an XML file.
};

[[nodiscard]] inline const utf8proc_uint8_t* as_bytes(std::string_view text) noexcept {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

/// A code point with its Unicode properties.
struct CodePoint {
    char32_t value;
    const utf8proc_property_t* property;

    [[nodiscard]] static CodePoint from_value(std::integral auto value) noexcept {
        return {static_cast<char32_t>(value),
                utf8proc_get_property(static_cast<utf8proc_int32_t>(value))};
    }

    [[nodiscard]] bool is_in(char32_t first, char32_t last) const noexcept {
        return first <= value && value <= last;
    }

    [[nodiscard]] CodePointKind kind() const noexcept {
        switch (property->category) {
        case UTF8PROC_CATEGORY_CC: return classify_control();
        case UTF8PROC_CATEGORY_CF: return classify_format();
        case UTF8PROC_CATEGORY_CN: return classify_unassigned();
        case UTF8PROC_CATEGORY_ZS: return CodePointKind::space;
        case UTF8PROC_CATEGORY_ZL:
        case UTF8PROC_CATEGORY_ZP: return CodePointKind::line_break;
        case UTF8PROC_CATEGORY_MN:
            return property->ignorable != 0 ? CodePointKind::joiner : CodePointKind::visible;
        case UTF8PROC_CATEGORY_SO:
            return value == 0x2800 ? CodePointKind::space : CodePointKind::visible; // Braille.
        default:
            return property->ignorable != 0 ? CodePointKind::invisible : CodePointKind::visible;
        }
    }

    /// Returns the width in terminal cells. A spacing mark takes one, though utf8proc reports 0.
    [[nodiscard]] std::size_t width() const noexcept {
        return property->category == UTF8PROC_CATEGORY_MC && property->charwidth == 0
                   ? 1
                   : property->charwidth;
    }

    /// Returns true for a letter or a combining mark.
    [[nodiscard]] bool is_letter() const noexcept {
        return property->category >= UTF8PROC_CATEGORY_LU &&
               property->category <= UTF8PROC_CATEGORY_ME;
    }
    /// Returns true for 0 to 9, at half or full width.
    [[nodiscard]] bool is_digit() const noexcept {
        return is_in(U'0', U'9') || is_in(0xFF10, 0xFF19);
    }
    [[nodiscard]] bool is_left_to_right() const noexcept {
        return property->bidi_class == UTF8PROC_BIDI_CLASS_L;
    }
    [[nodiscard]] bool is_right_to_left() const noexcept {
        return property->bidi_class == UTF8PROC_BIDI_CLASS_R ||
               property->bidi_class == UTF8PROC_BIDI_CLASS_AL;
    }

    /// Returns true for a joiner, or for a tag that continues a flag after `previous`.
    [[nodiscard]] bool attaches_to(CodePoint previous) const noexcept {
        constexpr char32_t black_flag = 0x1F3F4;
        return kind() == CodePointKind::joiner ||
               (kind() == CodePointKind::tag &&
                (previous.value == black_flag || previous.kind() == CodePointKind::tag));
    }
    /// Returns true if it has no decomposition and no case folding.
    [[nodiscard]] bool is_unmapped() const noexcept {
        return property->decomp_seqindex == UINT16_MAX && property->casefold_seqindex == UINT16_MAX;
    }
    /// Returns the length in UTF-8 bytes.
    [[nodiscard]] std::size_t size() const noexcept {
        return 1U + unsigned{value > 0x7F} + unsigned{value > 0x7FF} + unsigned{value > 0xFFFF};
    }

    void append_to(std::string& text) const {
        std::array<utf8proc_uint8_t, 4> bytes{};
        const auto count = utf8proc_encode_char(static_cast<utf8proc_int32_t>(value), bytes.data());
        text.append(reinterpret_cast<const char*>(bytes.data()), static_cast<std::size_t>(count));
    }

    /// Returns the notation `U+200C`.
    [[nodiscard]] std::string name() const {
        std::array<char, 16> name{};
        static_cast<void>(
            std::snprintf(name.data(), name.size(), "U+%04X", static_cast<unsigned>(value)));
        return name.data();
    }

private:
    [[nodiscard]] CodePointKind classify_control() const noexcept {
        if (value == U'\n' || value == U'\r' || value == 0x85) {
            return CodePointKind::line_break;
        }
        return value == U'\t' ? CodePointKind::tab : CodePointKind::control;
    }

    [[nodiscard]] CodePointKind classify_format() const noexcept {
        if (is_in(0x202A, 0x202E) || is_in(0x2066, 0x2069)) {
            return is_in(0x202D, 0x202E) ? CodePointKind::control
                                         : CodePointKind::embedding; // The overrides.
        }
        if (is_in(0x200C, 0x200D)) {
            return CodePointKind::joiner;
        }
        return is_in(0xE0020, 0xE007F) ? CodePointKind::tag : CodePointKind::invisible;
    }

    /// utf8proc's `ignorable` is false for all of these.
    [[nodiscard]] CodePointKind classify_unassigned() const noexcept {
        if (is_in(0xFDD0, 0xFDEF) || (value & 0xFFFEU) == 0xFFFEU) { // The noncharacters.
            return CodePointKind::control;
        }
        const bool reserved = value == 0x2065 || is_in(0xFFF0, 0xFFF8) || is_in(0xE0000, 0xE0FFF);
        return reserved ? CodePointKind::reserved : CodePointKind::visible;
    }
};

/// Removes and returns the first code point of a non-empty `text`. Throws `not_utf8` for a
/// malformed sequence, and for NUL, which in user input indicates UTF-16.
[[nodiscard]] inline char32_t pop_code_point_value(std::string_view& text) {
    utf8proc_int32_t value = *as_bytes(text);
    const utf8proc_ssize_t size =
        value < 0x80 ? 1 : utf8proc_iterate(as_bytes(text), std::ssize(text), &value);
    if (size < 0 || value == 0) {
        throw_error({ErrorCode::not_utf8});
    }
    text.remove_prefix(static_cast<std::size_t>(size));
    return static_cast<char32_t>(value);
}

[[nodiscard]] inline CodePoint pop_code_point(std::string_view& text) {
    return CodePoint::from_value(pop_code_point_value(text));
}

[[nodiscard]] constexpr bool is_hangul_syllable(char32_t value) noexcept {
    return 0xAC00 <= value && value <= 0xD7A3;
}

void for_each_code_point(std::string_view text, std::invocable<CodePoint> auto visit) {
    while (!text.empty()) {
        visit(pop_code_point(text));
    }
}

/// Returns the length in bytes of the longest prefix whose code points satisfy `predicate`.
[[nodiscard]] std::size_t measure_prefix(std::string_view text,
                                         std::predicate<CodePoint> auto predicate) {
    std::string_view rest = text;
    for (std::string_view next = text; !next.empty() && predicate(pop_code_point(next));) {
        rest = next;
    }
    return text.size() - rest.size();
}

} // namespace dari::inline DARI_ABI::detail
