// Recognizes the number or bullet at the start of one line. strip_markers.hpp decides, from the
// whole list, whether it is a marker or a part of the name.
#pragma once

#include <dari/text/detail/strings.hpp>
#include <dari/text/detail/unicode.hpp>
#include <dari/text/parse.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <cstddef>
#include <string_view>

namespace dari::inline DARI_ABI::detail {

struct ListMarker {
    static constexpr std::string_view numbered = "1.";

    std::size_t size = 0; ///< In bytes. It is 0 if there is no marker.
    /// The bullet, or `numbered`. It is empty for a marker that is one only as part of a sequence.
    std::string_view style{};
    std::size_t ordinal = 0; ///< Its position in that sequence: 2 for `2 가람` and for `b) Bo`.
};

[[nodiscard]] inline bool starts_with_blank(std::string_view text) {
    static constexpr CharacterSet blanks{" \t\u3000\u00A0"};
    return blanks.size_at(text, 0) > 0;
}

/// Parses `1.`, `1)`, `(1)`, `1、`, `1 -` or a keycap; or `1`, `#1`, `No.1` or `1번` before a
/// space.
[[nodiscard]] inline ListMarker parse_number_marker(std::string_view text) {
    static constexpr CharacterSet prefixes{"([#\uFF08"};
    static constexpr CharacterSet counters{"번番号"};
    static constexpr CharacterSet terminators{").]\u20E3\uFF09\uFF0E\u3001"};
    constexpr std::size_t max_number_bytes = 24;
    constexpr std::size_t year_digits = 4;
    const std::size_t start = text.starts_with("No.") ? 3 : prefixes.size_at(text, 0);
    const std::size_t length = measure_prefix(text.substr(start), [](CodePoint point) {
        return point.is_digit() || point.value == U'\uFE0F';
    });
    if (length == 0 || length > max_number_bytes) {
        return {};
    }
    const std::size_t end = start + length + counters.size_at(text, start + length);
    const std::string_view rest = text.substr(end);
    if (const std::size_t size = terminators.size_at(rest, 0)) {
        // `3.1` is a decimal, and `2027. 1. 4.` is a date.
        const bool is_number = starts_with_digit(rest.substr(size)) ||
                               (start == 0 && length == year_digits && rest.starts_with(". ") &&
                                get_byte(rest, 2 + measure_digit_prefix(rest.substr(2))) == '.');
        return is_number ? ListMarker{} : ListMarker{end + size, ListMarker::numbered};
    }
    if (rest.starts_with(" - ") || rest.starts_with("- ") || rest.starts_with(": ")) {
        return {end + 2, ListMarker::numbered};
    }
    if (!starts_with_blank(rest)) {
        return {};
    }
    return {end, {}, parse_digits(to_half_width(text.substr(start, length))).value_or(0)};
}

/// Parses `a)`, `b. ` or `가. `. `A. Kim` is an initial and a surname, and has no marker.
[[nodiscard]] inline ListMarker parse_letter_marker(std::string_view letter,
                                                    std::string_view rest) {
    static constexpr std::string_view hangul_sequence = "가나다라마바사아자차카타파하";
    constexpr unsigned alphabet_mask = 0x1F; // A Latin letter's ordinal, in either case.
    const bool has_period = get_byte(rest, 0) == '.' && get_byte(rest, 1) == ' ';
    if (letter.size() == 1) {
        const bool is_initial = !is_lower(letter[0]) && is_ascii_letter(get_byte(rest, 2));
        return rest.starts_with(')') || (has_period && !is_initial)
                   ? ListMarker{2, {}, static_cast<unsigned char>(letter[0]) & alphabet_mask}
                   : ListMarker{};
    }
    if (has_period && hangul_sequence.contains(letter)) {
        return {letter.size() + 1, {}, hangul_sequence.find(letter) / letter.size() + 1};
    }
    return {};
}

/// Parses `[ ]`, `[x]` or `- [x]`.
[[nodiscard]] inline ListMarker parse_check_box(std::string_view text) {
    const std::size_t start = get_byte(text, 1) == ' ' ? 2 : std::size_t{!text.starts_with('[')};
    const std::string_view box = text.substr((std::min)(start, text.size()), 3);
    const bool is_box = box == "[ ]" || box == "[x]" || box == "[X]";
    return is_box ? ListMarker{start + box.size(), "[ ]"} : ListMarker{};
}

/// Parses a `symbol` before a space. Directly before a letter, it must not be an ASCII symbol that
/// user names start with, such as the `_` of `_mina`.
[[nodiscard]] inline ListMarker parse_bullet(std::string_view text, std::string_view symbol) {
    static constexpr CharacterSet non_bullets{"@\"'([{<\u201C\u3010\u300C\uFF08"};
    if (non_bullets.size_at(text, 0) > 0) {
        return {};
    }
    std::string_view rest = text.substr(symbol.size());
    rest.remove_prefix(measure_prefix(
        rest, [](CodePoint point) { return point.kind() == CodePointKind::joiner; }));
    const std::size_t size = text.size() - rest.size();
    const bool may_touch_name = symbol.size() > 1 || symbol == "-" || symbol == "*";
    const bool is_bullet = rest.empty() || starts_with_blank(rest) ||
                           (may_touch_name && pop_code_point(rest).is_letter());
    return is_bullet ? ListMarker{size, symbol} : ListMarker{};
}

[[nodiscard]] inline bool is_circled_number(CodePoint point) {
    return point.is_in(0x2460, 0x24FF) || point.is_in(0x2776, 0x2793) ||
           point.is_in(0x3251, 0x327B) || point.is_in(0x32B1, 0x32BF) || point.value == 0x1F51F;
}

/// A fast test for most names: two Latin letters, or two Hangul syllables, after any bracket.
[[nodiscard]] constexpr bool starts_with_plain_word(std::string_view text) noexcept {
    constexpr std::size_t syllable_bytes = 3;
    text.remove_prefix(text.starts_with('[') ? 1 : 0);
    if (is_ascii_letter(get_byte(text, 0))) {
        return is_ascii_letter(get_byte(text, 1)) && get_byte(text, 2) != '.'; // `No.1`
    }
    return starts_in_hangul_range(text) && starts_in_hangul_range(text.substr(syllable_bytes));
}

/// Returns the marker that `text` may start with.
[[nodiscard]] inline ListMarker parse_marker(std::string_view text) {
    if (text.empty() || starts_with_plain_word(text)) {
        return {};
    }
    std::string_view rest = text;
    const CodePoint first = pop_code_point(rest);
    const std::string_view symbol = text.substr(0, first.size());
    if (is_circled_number(first)) {
        return {symbol.size(), ListMarker::numbered};
    }
    if (starts_with_digit(text) || text.starts_with("No.")) {
        return parse_number_marker(text);
    }
    // A lone consonant jamo serves as a bullet, and U+318D looks like one.
    const bool is_jamo_bullet =
        first.value == 0x318D || (first.is_in(0x3131, 0x314E) && rest.starts_with(' '));
    if (first.is_letter() && !is_jamo_bullet) {
        return parse_letter_marker(symbol, rest);
    }
    if (const ListMarker number = parse_number_marker(text); number.size > 0) {
        return number;
    }
    if (const ListMarker box = parse_check_box(text); box.size > 0) {
        return box;
    }
    return parse_bullet(text, symbol);
}

/// Returns `text` after `marker` and the space that follows it.
[[nodiscard]] inline std::string_view skip_marker(std::string_view text, const ListMarker& marker) {
    text.remove_prefix(marker.size);
    return text.substr(measure_blank_prefix(text));
}

} // namespace dari::inline DARI_ABI::detail
