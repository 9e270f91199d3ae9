// The features of one cell or line, which do not depend on the rest of the list.
#pragma once

#include <dari/list/detail/markers.hpp>
#include <dari/list/detail/word_lists.hpp>
#include <dari/text/detail/strings.hpp>
#include <dari/text/detail/unicode.hpp>
#include <dari/text/detail/words.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace dari::inline DARI_ABI::detail {

enum class Feature : std::uint8_t {
    digit,
    value,          ///< A number, a date, an address, a code such as `E001`, or `#N/A`.
    address,        ///< An email address or a URL.
    handle,         ///< It starts with `@`.
    timestamp,      ///< It contains a date or a time.
    label,          ///< It contains a colon, as in `When: Friday`.
    lowercase_word, ///< Its last word, of several, is in lower case, which a name's rarely is.
    sentence,       ///< It ends as a sentence does.
    banner,         ///< `[공지]`, `📢 내기`, `멤버:`, or a line of dashes or brackets.
    total,          ///< A total, or a count of people.
    group,          ///< `2학년`, `개발팀` or `Team A`.
    absence,        ///< `불참`, `Not going` or `다온 (불참)`.
    framed,         ///< It has delimited fields, as in `name: text` or `name - text`.
    multiple_names, ///< It looks like a list of its own.
    narrow_script,  ///< It has a letter that is not Korean, Japanese or Chinese.
};
inline constexpr std::size_t feature_count = std::to_underlying(Feature::narrow_script) + 1;

/// Longer text is prose: `Mary Jane van Dyke` has four words.
inline constexpr std::size_t max_name_words = 4;

/// A Korean, Japanese or Chinese name rarely has more characters.
inline constexpr std::size_t max_cjk_name_length = 4;

struct TextFeatures {
    std::uint16_t word_count = 0;
    std::uint16_t length = 0; ///< In code points.
    std::uint16_t mask = 0;   ///< One bit per `Feature`.

    [[nodiscard]] bool has_any(std::same_as<Feature> auto... features) const noexcept {
        return (mask & ((1U << std::to_underlying(features)) | ...)) != 0;
    }
    void set_if(Feature feature, bool condition) noexcept {
        mask |= static_cast<std::uint16_t>(unsigned{condition} << std::to_underlying(feature));
    }
    [[nodiscard]] bool is_prose() const noexcept {
        return has_any(Feature::sentence, Feature::lowercase_word) || word_count > max_name_words;
    }
};

/// Returns the letters of `key`: `이름` for `1. 이 름`.
[[nodiscard]] inline std::string extract_letters(std::string_view key) {
    std::string letters;
    for_each_code_point(key, [&](CodePoint point) {
        if (point.is_letter()) {
            point.append_to(letters);
        }
    });
    return letters;
}

/// The counts from one pass over a text, which the predicates below test. Holds views of the text.
struct TextScan {
    std::string_view key;    ///< In lower case and at half width.
    std::string_view text;   ///< In its original case.
    std::string_view stem;   ///< `key` up to and including its last letter.
    std::string_view suffix; ///< The rest of `key`.
    std::size_t length = 0;
    std::size_t word_count = 0;
    std::size_t letter_count = 0;
    std::size_t digit_count = 0;
    bool is_narrow = false;

    TextScan(std::string_view folded, std::string_view original)
        : key{folded}, text{original}, word_count{folded.empty() ? 0U : 1U} {
        std::size_t stem_size = 0;
        for (std::string_view rest = key; !rest.empty(); ++length) {
            const char32_t value = pop_code_point_value(rest);
            if (value == U' ') {
                ++word_count;
            } else if (U'0' <= value && value <= U'9') {
                ++digit_count;
            } else if (const std::size_t width = measure_letter(value); width != not_a_letter) {
                ++letter_count;
                stem_size = key.size() - rest.size();
                is_narrow = is_narrow || width < 2;
            }
        }
        stem = key.substr(0, stem_size);
        suffix = key.substr(stem_size);
    }

    [[nodiscard]] bool has_punctuation() const noexcept {
        return letter_count + digit_count + word_count - 1 < length;
    }
    [[nodiscard]] bool contains_any(std::convertible_to<std::string_view> auto... parts) const {
        return (key.contains(parts) || ...);
    }
    /// Returns true if the first `mark` is between two digits.
    [[nodiscard]] bool has_between_digits(std::string_view mark) const {
        const std::size_t offset = key.find(mark);
        return offset < key.size() && is_digit(get_byte(key, offset - 1)) &&
               is_digit(get_byte(key, offset + mark.size()));
    }

private:
    static constexpr std::size_t not_a_letter = SIZE_MAX;

    /// Returns the width of a letter, or `not_a_letter`. Hangul and ASCII need no lookup.
    [[nodiscard]] static std::size_t measure_letter(char32_t value) noexcept {
        if (is_hangul_syllable(value)) {
            return 2;
        }
        if (value <= U'~') {
            return is_ascii_letter(static_cast<char>(value)) ? 1 : not_a_letter;
        }
        const CodePoint point = CodePoint::from_value(value);
        return point.is_letter() ? point.width() : not_a_letter;
    }
};

// Words

[[nodiscard]] inline bool is_total(const TextScan& scan) {
    return total_words.matches_suffix(scan.stem) || scan.stem == "계" || scan.stem == "計";
}

[[nodiscard]] inline bool has_sentence_ending(const TextScan& scan) {
    constexpr std::size_t min_letter_count = 4; // A name of three syllables may end in 요.
    return scan.letter_count >= min_letter_count && sentence_endings.matches_suffix(scan.stem);
}

/// Names end in 조 and 반 too, so those count only after a number or a Latin letter.
[[nodiscard]] inline bool is_group_name(const TextScan& scan) {
    if (scan.stem.ends_with("조") || scan.stem.ends_with("반")) {
        return scan.letter_count == 1 || scan.is_narrow;
    }
    return group_words.matches_suffix(scan.stem) ||
           (scan.word_count == 2 && group_words.matches_prefix(scan.stem));
}

/// Returns true if the text starts with a word of absence, or has one as a remark in brackets.
[[nodiscard]] inline bool states_absence(const TextScan& scan) {
    const std::size_t bracket = scan.has_punctuation() ? scan.stem.find('(') : scan.stem.size();
    const std::string_view remark = bracket < scan.stem.size() ? scan.stem.substr(bracket + 1) : "";
    const bool is_user_name =
        scan.word_count == 1 && scan.is_narrow && scan.stem.find_first_of("._") < scan.stem.size();
    return (absence_words.matches_prefix(scan.stem) && !is_user_name &&
            !scan.key.starts_with("no.")) ||
           absence_words.matches_prefix(remark) ||
           (scan.word_count > 1 &&
            negation_words.contains(scan.key.substr(0, scan.key.find(' '))) &&
            attendance_words.matches_anywhere(scan.key));
}

[[nodiscard]] inline bool ends_in_lowercase_word(const TextScan& scan) {
    const std::string_view line = scan.text.substr(0, scan.text.find_last_not_of(' '));
    return scan.is_narrow && is_lower(get_byte(scan.text, line.rfind(' ') + 1));
}

/// Returns true for three or more CJK words with the two or three characters of a name, on average.
[[nodiscard]] inline bool has_space_separated_names(const TextScan& scan) {
    return scan.word_count > 2 && !scan.is_narrow && scan.letter_count >= 2 * scan.word_count &&
           scan.letter_count <= 3 * scan.word_count && !has_sentence_ending(scan);
}

/// Returns true for a user name such as `kiwi_99` before a comment, or for aligned columns.
[[nodiscard]] inline bool has_space_separated_fields(const TextScan& scan) {
    const std::string_view text = scan.text.substr(0, scan.text.find_last_not_of(' '));
    const bool starts_with_user_name =
        is_lower(get_byte(text, 0)) && text.find_first_of("_.0123456789") < text.find(' ');
    return scan.word_count > 2 && (starts_with_user_name || text.contains("  "));
}

// Digits

[[nodiscard]] inline bool has_clock_or_date(const TextScan& scan) {
    const auto separates_digits = [&](std::string_view mark) {
        return scan.has_between_digits(mark);
    };
    const bool is_iso_date =
        scan.key.starts_with("20") && (separates_digits("-") || separates_digits("."));
    return is_iso_date ||
           std::ranges::any_of(std::array{":", "/", ". ", "월 ", "月"}, separates_digits);
}

/// Returns true for `3h` or `2일` as the first or the last word, or for `5 hours ago`.
[[nodiscard]] inline bool is_elapsed_time(const TextScan& scan) {
    const auto is_duration = [](std::string_view word) {
        return starts_with_digit(word) &&
               duration_units.contains(word.substr(measure_digit_prefix(word)));
    };
    return time_suffixes.matches_suffix(scan.stem) ||
           is_duration(scan.key.substr(0, scan.key.find(' '))) ||
           is_duration(scan.key.substr(scan.key.rfind(' ') + 1));
}

/// Returns true for a number with a short CJK unit, such as `2학년`.
[[nodiscard]] inline bool is_numbered_group(const TextScan& scan) {
    constexpr std::size_t max_length = 4;
    return scan.word_count == 1 && scan.length <= max_length && starts_with_digit(scan.key) &&
           scan.suffix.empty() && !scan.is_narrow;
}

[[nodiscard]] inline bool is_mostly_digits(const TextScan& scan) {
    constexpr std::size_t min_digits_per_letter = 3; // `E001` is a code, and `user1` is a name.
    return scan.digit_count >= min_digits_per_letter * scan.letter_count ||
           (scan.word_count == 1 && scan.digit_count > scan.letter_count + 2);
}

[[nodiscard]] inline bool is_people_count(const TextScan& scan) {
    return people_counters.matches_suffix(scan.stem) &&
           people_counters.contains(
               extract_letters(scan.stem.substr(scan.stem.find_last_of(digits) + 1)));
}

[[nodiscard]] inline bool ends_in_phone_number(const TextScan& scan) {
    constexpr std::size_t min_length = 8;
    const std::string_view last_word = scan.key.substr(scan.key.rfind(' ') + 1);
    return scan.word_count > 1 && !scan.stem.empty() && last_word.size() >= min_length &&
           consists_of(last_word, "0123456789-");
}

// Punctuation

[[nodiscard]] inline bool is_address(const TextScan& scan) {
    return (scan.word_count == 1 && scan.key.find('.', scan.key.find('@', 1)) < scan.key.size()) ||
           scan.key.contains("://");
}

[[nodiscard]] inline bool is_spreadsheet_error(const TextScan& scan) {
    return scan.key == "#n/a" || (scan.key.starts_with('#') && scan.key.ends_with('!'));
}

[[nodiscard]] inline bool has_final_punctuation(const TextScan& scan, bool has_lowercase_word) {
    static constexpr CharacterSet terminators{"!?~\u3002"};
    return !scan.stem.empty() &&
           (terminators.count_in(scan.suffix) > 0 || (scan.suffix == "." && has_lowercase_word));
}

[[nodiscard]] inline bool is_bracketed(const TextScan& scan) {
    static constexpr CharacterSet opening{"([<\u3010\u300A\u3008\u300C"};
    static constexpr CharacterSet closing{")]>\u3011\u300B\u3009\u300D"};
    return opening.size_at(scan.key, 0) > 0 && closing.count_in(scan.suffix) > 0;
}

[[nodiscard]] inline bool starts_with_heading_symbol(const TextScan& scan) {
    static constexpr WordSet symbols{
        "\u203B \u25A0 \u25A1 \u25B6 \u25C6 \u25C7 \u25CF \u25CE ** == --"};
    const std::string_view bullet = scan.word_count > 1 ? parse_marker(scan.key).style : "";
    return (!bullet.empty() && bullet != ListMarker::numbered) || symbols.matches_prefix(scan.key);
}

/// Returns true for a horizontal rule, or for the lone bracket of a JSON array.
[[nodiscard]] inline bool is_divider(const TextScan& scan) {
    static constexpr CharacterSet strokes{"-=_*~#.+| \u2500\u2501\u2550\u2014"};
    return (scan.letter_count == 0 && strokes.count_in(scan.key) == scan.length &&
            scan.length > 1 && scan.key != "-_-") ||
           consists_of(scan.key, "[]{}");
}

/// Returns true for a dash or a bar between spaces, a bracket before a space, or a CJK quotation.
[[nodiscard]] inline bool has_field_delimiter(const TextScan& scan) {
    static constexpr CharacterSet dividers{"-\u2013\u2014|/\u2022"};
    const std::string_view key = scan.key;
    for (std::size_t space = key.find(' '); space < key.size(); space = key.find(' ', space + 1)) {
        const std::size_t size = dividers.size_at(key, space + 1);
        const char previous = get_byte(key, space - 1);
        if (previous == ']' || previous == '>' ||
            (size > 0 && get_byte(key, space + 1 + size) == ' ')) {
            return true;
        }
    }
    return key.contains("\u300C");
}

/// `@Ann Lee` is one name, and `@ann pick me` and `@민수 저요` are a handle and a comment.
[[nodiscard]] inline bool has_text_after_handle(const TextScan& scan, bool has_lowercase_word) {
    return scan.key.starts_with('@') && scan.word_count > 1 &&
           (scan.word_count > 2 || !scan.is_narrow || has_lowercase_word);
}

[[nodiscard]] inline bool has_several_handles(const TextScan& scan) {
    return scan.key.find(" @", scan.key.find('@')) < scan.key.size();
}

/// One divider may be inside a name, as in `マイケル・スミス`.
[[nodiscard]] inline bool has_several_dividers(const TextScan& scan) {
    static constexpr CharacterSet dividers{"/|\u00B7\u30FB"};
    return dividers.count_in(scan.stem) > 1;
}

inline void add_digit_features(TextFeatures& features, const TextScan& scan) {
    using enum Feature;
    constexpr std::size_t max_timestamp_words = 6; // `2027. 1. 4. (월) 오후 3:10`
    features.set_if(digit, true);
    features.set_if(group, is_numbered_group(scan));
    features.set_if(timestamp, has_clock_or_date(scan) || is_elapsed_time(scan));
    features.set_if(value, is_mostly_digits(scan) || (features.has_any(timestamp) &&
                                                      scan.word_count <= max_timestamp_words));
    features.set_if(total, is_people_count(scan));
    features.set_if(framed, ends_in_phone_number(scan));
}

inline void add_punctuation_features(TextFeatures& features, const TextScan& scan) {
    using enum Feature;
    const bool ends_in_colon = scan.suffix.ends_with(':');
    features.set_if(handle, scan.key.starts_with('@'));
    features.set_if(address, is_address(scan));
    features.set_if(value, features.has_any(address) || is_spreadsheet_error(scan));
    features.set_if(label, scan.key.contains(':') && (!features.has_any(timestamp, address) ||
                                                      scan.contains_any(": ", " :")));
    features.set_if(sentence, has_final_punctuation(scan, features.has_any(lowercase_word)));
    features.set_if(banner, is_bracketed(scan) || (ends_in_colon && !scan.stem.empty()));
    features.set_if(banner, starts_with_heading_symbol(scan) || is_divider(scan));
    features.set_if(framed,
                    (features.has_any(label) && !ends_in_colon) || has_field_delimiter(scan));
    features.set_if(framed, has_text_after_handle(scan, features.has_any(lowercase_word)));
    features.set_if(multiple_names, !features.has_any(banner) &&
                                        (has_several_handles(scan) ||
                                         (has_several_dividers(scan) && !features.has_any(value))));
}

/// Returns the features of `text`. `key` is its `fold_case_and_width`.
[[nodiscard]] inline TextFeatures compute_features(std::string_view key, std::string_view text) {
    using enum Feature;
    const TextScan scan{key, text};
    TextFeatures features{static_cast<std::uint16_t>(scan.word_count),
                          static_cast<std::uint16_t>(scan.length)};
    features.set_if(narrow_script, scan.is_narrow);
    features.set_if(total, is_total(scan));
    features.set_if(sentence, has_sentence_ending(scan));
    features.set_if(group, is_group_name(scan));
    features.set_if(absence, states_absence(scan));
    if (scan.word_count > 1) {
        features.set_if(lowercase_word, ends_in_lowercase_word(scan));
        features.set_if(framed, has_space_separated_fields(scan));
    }
    if (scan.digit_count > 0) {
        add_digit_features(features, scan);
    }
    if (!key.empty() && scan.has_punctuation()) {
        add_punctuation_features(features, scan);
    }
    features.set_if(multiple_names,
                    !features.has_any(banner, framed) && has_space_separated_names(scan));
    return features;
}

[[nodiscard]] inline TextFeatures compute_features(std::string_view text) {
    return compute_features(fold_case_and_width(text), text);
}

/// Returns true if no feature suggests anything but a name.
[[nodiscard]] inline bool is_name_like(const TextFeatures& features) noexcept {
    using enum Feature;
    const std::size_t max_words = features.has_any(lowercase_word) ? 2 : max_name_words;
    return features.word_count > 0 && features.word_count <= max_words &&
           !features.has_any(timestamp, label, sentence, banner, total, absence, framed,
                             multiple_names);
}

} // namespace dari::inline DARI_ABI::detail
