// The probability of each result for each player, computed to the precision of a double.
#pragma once

#include <dari/bounded.hpp>
#include <dari/detail/support.hpp>
#include <dari/error.hpp>
#include <dari/ladder/classic.hpp>
#include <dari/ladder/fair.hpp>
#include <dari/ladder/folded.hpp>
#include <dari/ladder/size.hpp>
#include <dari/version.hpp>

#include <concepts>
#include <cstddef>
#include <vector>

namespace dari::inline DARI_ABI {

/// `odds[player][result]` is a probability from 0 to 1.
using Odds = std::vector<std::vector<double>>;

/// The maximum number of players for `odds`.
inline constexpr std::size_t max_odds_players = 500;
/// The maximum number of cells (rails × rows) for `odds`.
inline constexpr std::size_t max_odds_cells = 1'000'000;

/// Returns the fault that `odds` would throw: `rail_count`, `odds_too_wide` or `odds_too_large`.
[[nodiscard]] constexpr Verdict check_odds(detail::AnyRailCount rails,
                                           LadderHeight height) noexcept {
    const Verdict fault = rails.and_then([](RailCount count) {
        return detail::check_range(ErrorCode::odds_too_wide, count.value(), RailCount::least,
                                   max_odds_players);
    });
    return fault
               ? fault
               : detail::check_cell_count(ErrorCode::odds_too_large, rails, height, max_odds_cells);
}

/// Returns the odds of `fair` or `folded`, which are all `1 / rails`. Throws `odds_too_wide` above
/// 500 rails, and `odds_too_large` above a million cells.
[[nodiscard]] constexpr Odds odds(detail::OneOf<Fair, Folded> auto /*generator*/, RailCount rails,
                                  LadderHeight height) {
    detail::require(check_odds(rails, height));
    const std::size_t size = rails.value();
    return {size, std::vector<double>(size, 1 / static_cast<double>(size))};
}

/// Returns the odds of `classic`. Throws `odds_too_wide` above 500 rails, and `odds_too_large`
/// above a million cells.
[[nodiscard]] constexpr Odds odds(std::same_as<Classic> auto /*generator*/, RailCount rails,
                                  LadderHeight height) {
    detail::require(check_odds(rails, height));
    // Rows are independent, so a player's rail is a Markov chain. In each row, the two rails of a
    // gap exchange probability in proportion to the probability that the gap has a rung.
    const std::size_t size = rails.value();
    std::vector<double> rung_probability(size + 1); // Gap g is at g + 1. Both ends stay 0.
    std::vector<double> flow(size + 1);
    for (std::size_t gap = 1; gap < size; ++gap) {
        rung_probability[gap] = (1 - rung_probability[gap - 1]) / 2;
    }
    Odds odds(size, std::vector<double>(size));
    for (std::size_t player = 0; player < size; ++player) {
        std::vector<double>& probability = odds[player];
        probability[player] = 1;
        for (std::size_t row = 0; row < height.value(); ++row) {
            for (std::size_t gap = 1; gap < size; ++gap) {
                flow[gap] = rung_probability[gap] * (probability[gap - 1] - probability[gap]);
            }
            for (std::size_t rail = 0; rail < size; ++rail) {
                probability[rail] += flow[rail] - flow[rail + 1];
            }
        }
    }
    return odds;
}

void odds(auto, RailCount, detail::Integer auto) = delete; // Pass LadderHeight{n}.

} // namespace dari::inline DARI_ABI
