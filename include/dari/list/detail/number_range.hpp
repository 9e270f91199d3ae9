// Ranges of numbered names or results, such as `1-20`, `001-050` or `A01-A20`.
#pragma once

#include <dari/text/detail/strings.hpp>
#include <dari/text/detail/words.hpp>
#include <dari/text/parse.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace dari::inline DARI_ABI::detail {

struct NumberRange {
    std::string prefix;
    std::size_t first = 0;
    std::size_t last = 0;
    std::size_t padded_width = 0; ///< 0 unless the numbers have leading zeros.

    [[nodiscard]] std::size_t size() const noexcept { return last - first + 1; }

    /// Returns the label of the element `index`, which must be below `size()`.
    [[nodiscard]] std::string format(std::size_t index) const {
        const std::string number = std::to_string(first + index);
        return prefix + std::string((std::max)(padded_width, number.size()) - number.size(), '0') +
               number;
    }
};

/// Returns the ascending range that the clean `label` denotes, if any. Both ends must have the same
/// prefix, and the same width if either has a leading zero, which excludes `010-1234`.
[[nodiscard]] inline std::optional<NumberRange> parse_number_range(std::string_view label) {
    constexpr std::size_t max_digits = 18; // The size of the range cannot overflow.
    if (!may_have_digit(label)) {
        return std::nullopt;
    }
    const std::string text = to_half_width(label);
    const std::size_t dash = text.find_first_of("-~");
    const std::string prefix = text.substr(0, text.find_first_of(digits));
    if (dash == std::string::npos || dash < prefix.size() ||
        !text.substr(dash + 1).starts_with(prefix)) {
        return std::nullopt;
    }
    const std::string low = text.substr(prefix.size(), dash - prefix.size());
    const std::string high = text.substr(dash + 1 + prefix.size());
    const std::optional<std::size_t> first = parse_digits(low);
    const std::optional<std::size_t> last = parse_digits(high);
    const bool is_padded = (low.size() > 1 && low.starts_with('0')) || high.starts_with('0');
    if (!first || !last || *last <= *first || *last == SIZE_MAX || high.size() > max_digits ||
        (is_padded && low.size() != high.size())) {
        return std::nullopt;
    }
    return NumberRange{prefix, *first, *last, is_padded ? low.size() : 0};
}

} // namespace dari::inline DARI_ABI::detail
