// Parses and displays seeds, such that two different seeds never look the same.
#pragma once

#include <dari/error.hpp>
#include <dari/random/seed.hpp>
#include <dari/text/clean.hpp>
#include <dari/text/detail/pictographs.hpp>
#include <dari/text/detail/unicode.hpp>
#include <dari/version.hpp>

#include <concepts>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

namespace dari::inline DARI_ABI {
namespace detail {

[[nodiscard]] inline bool is_emoji(CodePoint point) noexcept {
    return is_pictograph(point.value) || point.is_in(0x1F3FB, 0x1F3FF); // The skin tones.
}

/// Returns true for Arabic to Sinhala, Myanmar, Khmer and Mongolian, whose spelling uses joiners.
[[nodiscard]] inline bool is_joining_script(CodePoint point) noexcept {
    return point.is_in(0x0620, 0x065F) || point.is_in(0x066E, 0x06D3) ||
           point.is_in(0x0710, 0x0DFF) || point.is_in(0x1000, 0x109F) ||
           point.is_in(0x1780, 0x18AF);
}

/// Returns true if `joiner`, which may be a variation selector, occurs in ordinary writing between
/// `previous` and `next`.
[[nodiscard]] inline bool is_joiner_in_context(CodePoint previous, CodePoint joiner,
                                               CodePoint next) noexcept {
    constexpr int virama = 9;
    switch (joiner.value) {
    case 0xFE0E:
    case 0xFE0F: return is_emoji(previous) || next.value == 0x20E3; // The keycap.
    case 0x200D:
        if ((is_emoji(previous) || previous.value == 0xFE0F) && is_emoji(next)) {
            return true;
        }
        [[fallthrough]];
    case 0x200C:
        return is_joining_script(previous) &&
               (is_joining_script(next) || previous.property->combining_class == virama);
    case 0x034F: return previous.is_in(0x0591, 0x05C7); // Between Hebrew marks.
    default: // A variant of a Han ideograph or a Mongolian letter.
        return previous.is_in(0x3400, 0x9FFF) || previous.is_in(0x20000, 0x3FFFF) ||
               previous.is_in(0x1820, 0x18AA);
    }
}

/// Calls `visit(point, is_hidden)` for each code point. A hidden one has no visible effect.
void for_each_seed_code_point(std::string_view text, std::invocable<CodePoint, bool> auto visit) {
    const auto pop_or_null = [&] {
        return text.empty() ? CodePoint::from_value(0) : pop_code_point(text);
    };
    CodePoint previous = CodePoint::from_value(U' ');
    for (CodePoint point = pop_or_null(); point.value != 0;) {
        const CodePoint next = pop_or_null();
        bool is_visible = false;
        switch (point.kind()) {
        case CodePointKind::visible: is_visible = true; break;
        case CodePointKind::space:
            is_visible = point.value == U' ' && previous.value != U' ' && next.value != 0;
            break;
        case CodePointKind::joiner: is_visible = is_joiner_in_context(previous, point, next); break;
        case CodePointKind::tag: is_visible = point.attaches_to(previous); break;
        default: break;
        }
        visit(point, !is_visible);
        previous = std::exchange(point, next);
    }
}

/// Returns `text` with each hidden code point written as `<U+200C>`.
[[nodiscard]] inline std::string escape_hidden(std::string_view text) {
    std::string escaped;
    for_each_seed_code_point(text, [&](CodePoint point, bool is_hidden) {
        if (is_hidden) {
            escaped += '<' + point.name() + '>';
        } else {
            point.append_to(escaped);
        }
    });
    return escaped;
}

/// Throws a text error if `seed` cannot be displayed or stored as text.
inline void require_printable(const Seed& seed) {
    static_cast<void>(normalize_or_throw(seed.text(), ReservedPolicy::keep));
}

} // namespace detail

/// Returns the seed for user `input`, cleaned so that typing and pasting agree. Throws
/// `empty_seed`, a text error of `clean`, or `hidden_in_seed` for an invisible character that is
/// not part of an emoji or a word.
[[nodiscard]] inline Seed parse_seed(std::string_view input) {
    const std::string text = detail::normalize_or_throw(input, detail::ReservedPolicy::keep).text;
    detail::for_each_seed_code_point(text, [](detail::CodePoint point, bool is_hidden) {
        if (is_hidden) {
            detail::throw_error({ErrorCode::hidden_in_seed}, point.name());
        }
    });
    return Seed{text};
}

/// Returns `seed` for display, with each hidden character escaped: `42<U+200C>`. Throws `not_utf8`.
[[nodiscard]] inline std::string spelled_out(const Seed& seed) {
    return detail::escape_hidden(seed.text());
}

/// Returns the first 40 visible code points of `seed` that are neither ASCII nor Hangul syllables,
/// such as `U+2764 U+FE0F`, or "". Those can look like other characters. Throws `not_utf8`.
[[nodiscard]] inline std::string unusual_points(const Seed& seed) {
    constexpr std::size_t max_count = 40;
    std::string names;
    std::size_t count = 0;
    detail::for_each_seed_code_point(seed.text(), [&](detail::CodePoint point, bool is_hidden) {
        if (is_hidden || point.value <= U'~' || detail::is_hangul_syllable(point.value)) {
            return;
        }
        ++count;
        if (count <= max_count) {
            names += (names.empty() ? "" : " ") + point.name();
        }
    });
    return count > max_count ? names + " ..." : names;
}

} // namespace dari::inline DARI_ABI
