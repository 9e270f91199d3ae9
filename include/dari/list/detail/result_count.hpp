// Finds the count in a result such as `당첨 2명` or `3 mugs`.
#pragma once

#include <dari/text/clean.hpp>
#include <dari/text/detail/strings.hpp>
#include <dari/text/detail/words.hpp>
#include <dari/text/parse.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace dari::inline DARI_ABI::detail {

struct CountedResult {
    std::string result;
    std::size_t count = 1;
    bool may_be_model_name = false; ///< The number follows a Latin word, as in `iPhone 16`.
};

inline constexpr WordSet count_units{"명 개 잔 장 매 ea pcs people winners 名 人 個 个 本 枚 杯"};
inline constexpr WordSet multiplication_signs{"x * \u00D7 : ("};
/// A larger bare number is an amount or a model, as in `Xbox 360`.
inline constexpr std::size_t max_bare_count = 99;

[[nodiscard]] inline std::string_view trim_end(std::string_view text, std::string_view ascii) {
    return text.substr(0, text.find_last_not_of(ascii) + 1);
}

/// Returns `text` without the one of `words` that it ends in.
[[nodiscard]] inline std::string_view remove_suffix(std::string_view text, const WordSet& words) {
    if (!words.matches_suffix(text)) {
        return text;
    }
    const auto is_suffix = [&](std::string_view word) { return text.ends_with(word); };
    return text.substr(0, text.size() - std::ranges::find_if(words, is_suffix)->size());
}

/// Parses `당첨 2명`, `당첨 두 명`, `당첨*2`, `커피 x3`, `커피(3)` or `mug:5`.
[[nodiscard]] inline std::optional<CountedResult> parse_trailing_count(std::string_view text) {
    static constexpr WordSet numerals{"한 두 세 네 다섯 여섯 일곱 여덟 아홉 열"};
    const std::string_view whole = trim_end(text, " )");
    const std::string_view rest = trim_end(remove_suffix(whole, count_units), " )");
    const bool has_counter = rest.size() < whole.size();
    std::string_view before = trim_end(rest, digits);
    if (has_counter && before.size() == rest.size()) {
        before = remove_suffix(rest, numerals);
    }
    const std::string_view number = rest.substr(before.size());
    const std::string_view result =
        trim_end(remove_suffix(trim_end(before, " "), multiplication_signs), " ");
    const auto numeral_index =
        static_cast<std::size_t>(std::ranges::find(numerals, number) - numerals.begin());
    const std::size_t count = parse_digits(number).value_or(numeral_index + 1);
    const bool is_bare = !has_counter && trim_end(before, " ") == result;
    const bool is_separate = has_counter || result.size() < before.size();
    const bool is_dimension = is_number(result); // As in `3 x 4`.
    if (number.empty() || !is_separate || is_dimension ||
        (!has_counter && before.ends_with(' ') && count > max_bare_count)) {
        return std::nullopt;
    }
    return CountedResult{std::string{result}, count, is_bare && is_ascii_letter(result.back())};
}

/// Parses `3x tea`, `3 x tea` or `3 mugs`.
[[nodiscard]] inline std::optional<CountedResult> parse_leading_count(std::string_view text) {
    const std::size_t space = text.substr(0, std::string_view{"99x "}.size()).find(' ');
    if (space == std::string_view::npos) {
        return std::nullopt;
    }
    const auto count = parse_digits(remove_suffix(text.substr(0, space), multiplication_signs));
    const std::string_view rest = text.substr(space + 1);
    const std::string_view result = rest.substr(rest.starts_with("x ") ? 2 : 0);
    if (!count || *count > max_bare_count || is_number(result)) {
        return std::nullopt;
    }
    return CountedResult{std::string{result}, *count};
}

/// Returns `item` split into a result and its count, which is 1 if it states none.
[[nodiscard]] inline CountedResult parse_counted_result(std::string_view item) {
    if (normalize_and_measure(item).fault) {
        return {std::string{item}};
    }
    const std::string text = to_half_width(item);
    const std::optional<CountedResult> counted = parse_trailing_count(text);
    return (counted ? counted : parse_leading_count(text))
        .value_or(CountedResult{std::string{item}});
}

} // namespace dari::inline DARI_ABI::detail
