// The results of a draw: prizes, chores or teams.
#pragma once

#include <dari/bounded.hpp>
#include <dari/detail/support.hpp>
#include <dari/error.hpp>
#include <dari/ladder/permutation.hpp>
#include <dari/ladder/position.hpp>
#include <dari/ladder/size.hpp>
#include <dari/text/clean.hpp>
#include <dari/text/detail/label_list.hpp>
#include <dari/text/detail/string_index.hpp>
#include <dari/text/label.hpp>
#include <dari/text/parse.hpp>
#include <dari/text/split_list.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace dari::inline DARI_ABI {

/// The number of copies of one result, from 1 to 50,000. Any other value throws `bad_count`.
using ResultCount = Bounded<1, RailCount::most, ErrorCode::bad_count>;

/// Returns the counts in a line such as `1,2,100`. Throws `not_a_number`, `bad_count`, or an error
/// of `split_list`.
[[nodiscard]] inline std::vector<ResultCount> parse_counts(std::string_view line) {
    std::vector<ResultCount> counts;
    for (const std::string& item : split_list(line)) {
        counts.push_back(parse_number<ResultCount>(item));
    }
    return counts;
}

/// 1 to 50,000 results, which may repeat: an immutable, contiguous range of `Label`.
class ExecuteResults : public detail::LabelList<Label> {
public:
    /// Copies a braced list or any range of strings. Throws `empty_item`, `too_many_items`,
    /// `result_too_long`, or a text error of `clean`. `Error::next()` links up to ten of them.
    template <detail::StringRange Results = std::initializer_list<std::string_view>>
        requires(!std::same_as<std::remove_cvref_t<Results>, ExecuteResults>)
    explicit ExecuteResults(Results&& results)
        : ExecuteResults{detail::collect_strings(std::forward<Results>(results)),
                         detail::ReservedPolicy::drop} {}

    /// Takes one result per argument: `ExecuteResults{"pays", "free", "free"}`. Throws
    /// `empty_item`, `result_too_long`, or a text error of `clean`.
    template <detail::StringLike... Results>
        requires(sizeof...(Results) >= 1)
    explicit ExecuteResults(const Results&... results)
        : ExecuteResults(std::initializer_list<std::string_view>{results...}) {}

    /// Splits `line` at commas of any kind and at tabs, except inside quotation marks. The line may
    /// continue after a trailing comma. An amount keeps its comma if the separators have a space
    /// after them (`1,500원, 꽝`), and otherwise throws `split_number`. Also throws
    /// `multiline_results` for any other line break (use `read_results`), `unclosed_quote`,
    /// `text_after_quote`, or an error of the constructor.
    [[nodiscard]] static ExecuteResults parse(std::string_view line) {
        return {split_list(line), detail::ReservedPolicy::drop};
    }

    /// Parses as `parse` does, but a comma between digits, as in `50,100` or `100,500원`, separates
    /// only if that yields `expected_count` results. It does not otherwise check the count. Throws
    /// as `parse` does.
    [[nodiscard]] static ExecuteResults parse_exactly(std::string_view line,
                                                      std::size_t expected_count) {
        return {detail::split_results(line, expected_count), detail::ReservedPolicy::drop};
    }

    /// Returns result i repeated `counts[i]` times, for each i. Throws `counts_mismatch` unless
    /// `counts.size() == size()`, and `too_many_items`.
    [[nodiscard]] ExecuteResults repeated(const std::vector<ResultCount>& counts) const {
        detail::require(
            detail::check_range(ErrorCode::counts_mismatch, counts.size(), size(), size()));
        ExecuteResults expanded;
        for (std::size_t index = 0; index < size(); ++index) {
            detail::require_item_limit(expanded.size() + counts[index].value());
            for (std::size_t copy = 0; copy < counts[index].value(); ++copy) {
                expanded.push_back(Label{begin()[index]});
            }
        }
        return expanded;
    }

    /// Returns the fault that `for_players` would throw. `players` may be any integer.
    [[nodiscard]] static Verdict check(detail::AnyRailCount players,
                                       const std::optional<ExecuteResults>& results,
                                       const std::optional<ExecuteResults>& fill) {
        return players.and_then([&](RailCount count) -> Verdict {
            const std::size_t result_count = results ? results->size() : 0;
            if (results && (!fill || result_count > count.value())) {
                return results->check(count);
            }
            return fill ? fill->check_as_fill(results, count.value() - result_count) : Verdict{};
        });
    }

    /// Returns one result per player: `results`, and then the labels of `fill` in a cycle. With
    /// neither, returns the numbers from 1. Throws `result_count` if `results` does not fit,
    /// `unused_fill` if nobody gets some label of a `fill` of several, and `same_results` if a
    /// `fill` leaves everyone with the same result.
    [[nodiscard]] static ExecuteResults for_players(RailCount players,
                                                    const std::optional<ExecuteResults>& results,
                                                    const std::optional<ExecuteResults>& fill) {
        detail::require(check(players, results, fill));
        ExecuteResults all = results.value_or(ExecuteResults{});
        all.reserve(players.value());
        for (std::size_t index = 0; all.size() < players.value(); ++index) {
            all.push_back(fill ? Label{fill->begin()[index % fill->size()]}
                               : make_number(index + 1));
        }
        return all;
    }

    /// Returns `result_count` unless there is one result per player, or `rail_count`.
    [[nodiscard]] Verdict check(detail::AnyRailCount players) const noexcept {
        return players.and_then([&](RailCount count) {
            return detail::check_range(ErrorCode::result_count, size(), count.value(),
                                       count.value());
        });
    }

    /// Returns `same_results` if all results are equal, so that a draw would decide nothing.
    [[nodiscard]] Verdict check_varied() const {
        const bool are_equal =
            std::all_of(begin(), end(), [&](const Label& label) { return label == *begin(); });
        return are_equal ? Verdict{Fault{ErrorCode::same_results}} : Verdict{};
    }

private:
    friend struct detail::Access;

    ExecuteResults() = default;

    /// Digits need no normalization.
    [[nodiscard]] static Label make_number(std::size_t number) {
        std::array<char, std::numeric_limits<std::size_t>::digits10 + 1> digits{};
        const std::string_view text{
            digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr};
        const auto length = static_cast<std::uint32_t>(text.size());
        return detail::Access::make<Label>(detail::NormalizedView{text, text, length, length});
    }

    ExecuteResults(const std::vector<std::string>& results, detail::ReservedPolicy policy) {
        if (results.empty()) {
            detail::throw_error({.code = ErrorCode::empty_item, .item = 1});
        }
        const auto add_result = [&](const detail::NormalizedView& label, std::size_t /*index*/) {
            push_back(detail::Access::make<Label>(label));
        };
        detail::normalize_labels(results, policy, detail::result_length_limit, add_result)
            .throw_if_any();
    }

    /// Result i is `results[order[i]]`.
    ExecuteResults(const ExecuteResults& results, const Permutation& order) {
        reserve(order.size());
        for (const Position position : order) {
            push_back(Label{results[position]});
        }
    }

    /// Checks this list as the fill of the `free_count` positions after `results`.
    [[nodiscard]] Verdict check_as_fill(const std::optional<ExecuteResults>& results,
                                        std::size_t free_count) const {
        for (std::size_t index = free_count; size() > 1 && index < size(); ++index) {
            if (std::find(begin(), begin() + free_count, begin()[index]) == begin() + free_count) {
                return Fault{ErrorCode::unused_fill, detail::saturate(size()), 0,
                             detail::saturate(free_count), index + 1};
            }
        }
        if (!results) {
            return check_varied();
        }
        const bool fill_differs =
            free_count > 0 && (!check_varied() || *begin() != *results->begin());
        return fill_differs ? Verdict{} : results->check_varied();
    }
};

namespace detail {

/// The distinct labels of a list of results.
struct DistinctLabels {
    std::vector<Position> first_positions;  ///< The first occurrence of each label, ascending.
    std::vector<std::size_t> label_indices; ///< For each result, its index in `first_positions`.

    explicit DistinctLabels(const ExecuteResults& results) {
        StringIndex index_by_label;
        for (const Label& result : results) {
            const auto [index, is_new] = index_by_label.insert(result);
            if (is_new) {
                first_positions.emplace_back(label_indices.size());
            }
            label_indices.push_back(index);
        }
    }
};

/// Returns, for each of `results`, the position of the first one that equals it.
[[nodiscard]] inline std::vector<Position> find_first_equals(const ExecuteResults& results) {
    const DistinctLabels distinct{results};
    std::vector<Position> first_equals;
    first_equals.reserve(results.size());
    for (const std::size_t index : distinct.label_indices) {
        first_equals.push_back(distinct.first_positions[index]);
    }
    return first_equals;
}

} // namespace detail
} // namespace dari::inline DARI_ABI
