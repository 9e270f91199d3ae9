// Classifies a cell as a column heading, and a line as the heading of a section.
#pragma once

#include <dari/list/detail/features.hpp>
#include <dari/list/detail/word_lists.hpp>
#include <dari/text/detail/strings.hpp>
#include <dari/text/detail/words.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace dari::inline DARI_ABI::detail {

/// The evidence that a cell heads a column of names, in ascending order.
enum class HeadingRank : std::uint8_t {
    none,
    hint,   ///< It contains a word for a name: `Team name (optional)`.
    person, ///< A word for a person: `Student`, `직원명`, `Last name`.
    prompt, ///< A question or a remark about a name: `What is your name?`, `이름(한글)`.
    name,   ///< Only a word for a name.
};

[[nodiscard]] inline bool is_name_word(std::string_view word) {
    return name_words.contains(word) || nickname_words.contains(word);
}

[[nodiscard]] inline bool ends_in_name_word(std::string_view word) {
    return word.ends_with("name") || name_words.matches_suffix(word) ||
           nickname_words.matches_suffix(word);
}

/// Returns the letters of `key` before a remark in brackets.
[[nodiscard]] inline std::string extract_heading_word(std::string_view key) {
    return extract_letters(key.substr(0, key.find_first_of("([", 1)));
}

/// `key` is the `fold_case_and_width` of a cell.
[[nodiscard]] inline HeadingRank rank_heading(std::string_view key) {
    const std::string word = extract_heading_word(key);
    if (is_name_word(word)) {
        return word == extract_letters(key) ? HeadingRank::name : HeadingRank::prompt;
    }
    const bool mentions_name =
        name_words.matches_anywhere(key) || nickname_words.matches_anywhere(key);
    const bool is_question = mentions_name && compute_features(key, key).has_any(Feature::sentence);
    if (key.contains("your name") || key.contains("full name") ||
        (is_question && name_words.matches_prefix(word))) {
        return HeadingRank::prompt;
    }
    const bool has_name_suffix = word.ends_with("명") || word.ends_with("名");
    const std::string_view stem{word.data(),
                                word.size() - (has_name_suffix ? sizeof("명") - 1 : 0)};
    const bool is_person = person_words.contains(stem) && !is_digit(key.back()); // Not `Player 1`.
    if (is_question || is_person || ends_in_name_word(word) || surname_words.contains(word)) {
        return HeadingRank::person;
    }
    return mentions_name || has_name_suffix ? HeadingRank::hint : HeadingRank::none;
}

[[nodiscard]] inline HeadingRank rank_cell_as_heading(std::string_view text) {
    return rank_heading(fold_case_and_width(text));
}

/// Returns true if `text` is a known heading of any column of a roster.
[[nodiscard]] inline bool is_column_heading(std::string_view text) {
    const std::string key = fold_case_and_width(text);
    return rank_heading(key) > HeadingRank::hint ||
           column_words.contains(extract_heading_word(key));
}

/// Returns true if `key` starts or ends with a word such as `Going` or `참석`.
[[nodiscard]] inline bool states_attendance(std::string_view key) {
    const std::size_t start = (std::min)(key.find_first_not_of("[(<*# "), key.size());
    return attendance_words.matches_prefix(key.substr(start)) ||
           attendance_words.matches_suffix(extract_heading_word(key)) ||
           (!is_ascii_letter(get_byte(key, start)) && attendance_words.matches_anywhere(key));
}

} // namespace dari::inline DARI_ABI::detail
