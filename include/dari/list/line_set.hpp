// A set of line numbers.
#pragma once

#include <dari/error.hpp>
#include <dari/text/clean.hpp>
#include <dari/text/detail/strings.hpp>
#include <dari/text/parse.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dari::inline DARI_ABI {

/// A non-empty set of 1-based line numbers.
class LineSet {
public:
    /// An inclusive range of lines.
    struct Range {
        std::size_t first = 1;       ///< The first line.
        std::size_t last = SIZE_MAX; ///< The last line. The default is the end of the text.

        /// Orders by first line, and then by last.
        friend auto operator<=>(Range, Range) = default;
    };

    /// Takes `ranges` in any order; they may overlap. Throws `bad_lines` if there is none, or if
    /// one starts at 0 or is reversed.
    explicit LineSet(std::vector<Range> ranges) {
        const auto is_invalid = [](Range range) {
            return range.first == 0 || range.last < range.first;
        };
        if (ranges.empty() || std::ranges::any_of(ranges, is_invalid)) {
            detail::throw_error({ErrorCode::bad_lines});
        }
        std::ranges::sort(ranges);
        for (const Range range : ranges) {
            if (ranges_.empty() || range.first - 1 > ranges_.back().last) {
                ranges_.push_back(range);
            } else {
                ranges_.back().last = (std::max)(ranges_.back().last, range.last);
            }
        }
    }

    /// Parses lines and ranges, such as `4-31`, `4-` or `1,3-`. Throws `bad_lines` or a text error.
    [[nodiscard]] static LineSet parse(std::string_view input) {
        const std::string text = detail::to_half_width(input);
        std::vector<Range> ranges;
        for (const std::string_view part : detail::split_at(text, ',')) {
            ranges.push_back(parse_range(part));
        }
        return LineSet{std::move(ranges)};
    }

    /// Returns true if `line` is in the set.
    [[nodiscard]] bool contains(std::size_t line) const {
        const auto range = std::ranges::lower_bound(ranges_, line, {}, &Range::last);
        return range != ranges_.end() && range->first <= line;
    }

    /// Returns the text that `parse` reads as this set.
    [[nodiscard]] std::string text() const {
        std::string text;
        for (const auto [first, last] : ranges_) {
            text += (text.empty() ? "" : ",") + std::to_string(first);
            if (last > first) {
                text += last == SIZE_MAX ? "-" : '-' + std::to_string(last);
            }
        }
        return text;
    }

    /// Returns true if both have the same lines.
    friend bool operator==(const LineSet&, const LineSet&) = default;

private:
    /// Text that is not a number becomes 0, which the constructor rejects.
    [[nodiscard]] static Range parse_range(std::string_view text) {
        const auto parse_line = [](std::string_view part) {
            return detail::parse_digits(clean(part)).value_or(0);
        };
        const std::size_t dash = text.find_first_of("-~");
        if (dash == std::string_view::npos) {
            return {parse_line(text), parse_line(text)};
        }
        const std::string_view end = text.substr(dash + 1);
        return {parse_line(text.substr(0, dash)),
                detail::consists_of(end, " ") ? SIZE_MAX : parse_line(end)};
    }

    std::vector<Range> ranges_; ///< Sorted, disjoint and not adjacent.
};

} // namespace dari::inline DARI_ABI
