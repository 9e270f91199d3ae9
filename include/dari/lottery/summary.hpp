// What a list of results means: prizes, teams or an order.
#pragma once

#include <dari/ladder/position.hpp>
#include <dari/lottery/execute_results.hpp>
#include <dari/text/detail/string_index.hpp>
#include <dari/text/label.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace dari::inline DARI_ABI {

/// How the results of a draw with a fill are composed: prizes, and then labels in a cycle. It has
/// no effect on the outcome.
struct Filling {
    std::size_t prize_count = 0; ///< The number of leading results that are not fill.
    ExecuteResults labels;       ///< The fill.

    /// Returns true if `results` has `prize_count` results, followed only by `labels` in a cycle.
    [[nodiscard]] bool describes(const ExecuteResults& results) const {
        for (std::size_t index = prize_count; index < results.size(); ++index) {
            if (results.begin()[index] != labels.begin()[(index - prize_count) % labels.size()]) {
                return false;
            }
        }
        return prize_count <= results.size();
    }

    /// Compares both members.
    friend bool operator==(const Filling&, const Filling&) = default;
};

/// Returns how `ExecuteResults::for_players` composes `results` and `fill`, or `nullopt` if there
/// is no `fill`.
[[nodiscard]] inline std::optional<Filling>
make_filling(const std::optional<ExecuteResults>& results,
             const std::optional<ExecuteResults>& fill) {
    return fill ? std::optional{Filling{results ? results->size() : 0, *fill}} : std::nullopt;
}

/// The purpose of a draw, as far as its results show it.
enum class DrawKind : std::uint8_t {
    unspecified, ///< There is no fill, so no result is known to be a prize.
    prizes,      ///< Some results come before a fill.
    teams,       ///< All results are fill.
    order,       ///< The results are the numbers from 1.
};

/// A distinct result, and the number of players who get it.
struct ResultTally {
    std::string result;    ///< The text of the result.
    std::size_t count = 0; ///< The number of its copies.
    bool is_prize = false; ///< True if the kind is `prizes`, and it is no label of the fill.

    /// Compares every member.
    friend bool operator==(const ResultTally&, const ResultTally&) = default;
};

/// What there is to win. It does not depend on the outcome.
struct ResultSummary {
    DrawKind kind = DrawKind::unspecified; ///< The purpose of the draw.
    std::vector<ResultTally> tallies{};    ///< In order of first occurrence.
    std::optional<std::string> blank{};    ///< As `Request::blank` returns it.

    /// Returns the results in the order in which to reveal them: teams as listed, and any others in
    /// reverse, so that the top prize is last. It omits the `blank`.
    [[nodiscard]] std::vector<std::string> call_order() const {
        std::vector<std::string> results;
        for (const ResultTally& tally : tallies) {
            if (tally.result != blank) {
                results.push_back(tally.result);
            }
        }
        if (kind != DrawKind::teams) {
            std::reverse(results.begin(), results.end());
        }
        return results;
    }

    /// Compares every member.
    friend bool operator==(const ResultSummary&, const ResultSummary&) = default;
};

namespace detail {

/// Returns the only label of `fill`, if there are `prizes` and it is not among them.
[[nodiscard]] inline std::optional<std::string> find_blank(std::span<const Label> prizes,
                                                           const ExecuteResults& fill) {
    const bool is_blank = !prizes.empty() && fill.check_varied() &&
                          std::find(prizes.begin(), prizes.end(), *fill.begin()) == prizes.end();
    return is_blank ? std::optional{fill.begin()->text()} : std::nullopt;
}

[[nodiscard]] inline DrawKind detect_kind(const ExecuteResults& results,
                                          const std::optional<Filling>& filling) {
    if (filling && filling->prize_count == 0) {
        return DrawKind::teams;
    }
    std::size_t number = 0;
    if (std::all_of(results.begin(), results.end(),
                    [&](const Label& result) { return result == std::to_string(++number); })) {
        return DrawKind::order;
    }
    return filling ? DrawKind::prizes : DrawKind::unspecified;
}

} // namespace detail

/// Returns the summary of `results`, which has one result per player. `filling` is that of their
/// `Request` or `Record`.
[[nodiscard]] inline ResultSummary summarize_results(const ExecuteResults& results,
                                                     const std::optional<Filling>& filling = {}) {
    ResultSummary summary{detail::detect_kind(results, filling)};
    detail::StringIndex fill_labels;
    if (filling) {
        summary.blank = detail::find_blank(
            {results.begin(), (std::min)(filling->prize_count, results.size())}, filling->labels);
        for (const Label& label : filling->labels) {
            fill_labels.insert(label);
        }
    }
    const detail::DistinctLabels distinct{results};
    for (const Position position : distinct.first_positions) {
        const Label& result = results[position];
        summary.tallies.push_back(
            {.result = result.text(),
             .is_prize = summary.kind == DrawKind::prizes && !fill_labels.find(result)});
    }
    for (const std::size_t index : distinct.label_indices) {
        ++summary.tallies[index].count;
    }
    return summary;
}

} // namespace dari::inline DARI_ABI
