// The rule for a comma between digits, which may be a thousands separator, as in `1,500원`.
#pragma once

#include <dari/text/clean.hpp>
#include <dari/text/detail/line_parser.hpp>
#include <dari/text/detail/strings.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dari::inline DARI_ABI::detail {

/// The evidence that a comma is a thousands separator.
enum class ThousandsEvidence : std::uint8_t {
    none,
    weak,    ///< `50,100`: both sides are plain numbers.
    strong,  ///< `$1,500` or `1,500원`: there is a unit.
    certain, ///< `5,000`: the second group has a leading zero.
};

/// Classifies a comma that has the unquoted text `before` and `after` it.
[[nodiscard]] inline ThousandsEvidence classify_comma(std::string_view before,
                                                      std::string_view after) {
    using enum ThousandsEvidence;
    constexpr std::size_t group_size = 3;
    if (before.ends_with(' ') ||
        measure_digit_prefix(after.substr(measure_invisible_prefix(after))) == 0) {
        return none;
    }
    const std::string left = name_key(before);
    const std::string right = name_key(after);
    const std::size_t left_digits = left.size() - (left.find_last_not_of(digits) + 1);
    const std::size_t right_digits = (std::min)(right.find_first_not_of(digits), right.size());
    if (left_digits == 0 || left_digits > group_size || right_digits != group_size ||
        left[left.size() - left_digits] == '0') {
        return none;
    }
    if (right.starts_with('0')) {
        return certain;
    }
    return left_digits == left.size() && right_digits == right.size() ? weak : strong;
}

/// An item of a line, after the parts of each amount are joined.
struct JoinedItem {
    std::string text;
    std::size_t first_index = 0; ///< The index of its first part.
    /// The evidence that it and the next item are one amount.
    ThousandsEvidence ambiguity = ThousandsEvidence::none;
};

/// If any separator in `items` has a space after it, a comma that has none and looks like a
/// thousands separator is one, and its items are joined. Otherwise such a comma is ambiguous.
[[nodiscard]] inline std::vector<JoinedItem> join_amounts(std::vector<LineItem> items) {
    const bool uses_spaces = std::any_of(items.begin(), items.end(), [](const LineItem& item) {
        return item.separator == ItemSeparator::spaced_comma;
    });
    std::vector<JoinedItem> joined;
    joined.reserve(items.size());
    bool continues_amount = false;
    for (std::size_t index = 0; index < items.size(); ++index) {
        LineItem& item = items[index];
        const LineItem* const next = index + 1 < items.size() ? &items[index + 1] : nullptr;
        // An inner group, such as the `000` of `1,000,000`, may have a leading zero.
        const std::string_view before = continues_amount ? "1" : std::string_view{item.text};
        const bool may_join = next != nullptr && !item.is_quoted && !next->is_quoted &&
                              next->separator == ItemSeparator::bare_comma;
        const auto evidence =
            may_join ? classify_comma(before, next->text) : ThousandsEvidence::none;
        if (continues_amount) {
            joined.back().text += ',' + item.text;
        } else {
            joined.push_back({std::move(item.text), index});
        }
        continues_amount = uses_spaces && evidence != ThousandsEvidence::none;
        joined.back().ambiguity = continues_amount ? ThousandsEvidence::none : evidence;
    }
    return joined;
}

} // namespace dari::inline DARI_ABI::detail
