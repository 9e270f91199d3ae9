// The traditional generator, which is biased.
#pragma once

#include <dari/detail/support.hpp>
#include <dari/ladder/detail/add_rungs.hpp>
#include <dari/ladder/detail/rung_grid.hpp>
#include <dari/ladder/ladder.hpp>
#include <dari/ladder/size.hpp>
#include <dari/random/coins.hpp>
#include <dari/version.hpp>

#include <cstddef>
#include <utility>

namespace dari::inline DARI_ABI {

/// The type of `classic`.
struct Classic {
    /// Returns a ladder whose rows, from the top, follow the rule of `Row::random`. The odds are
    /// not equal. Throws `too_many_cells`, and `not_a_coin` or `out_of_coins` if the source does.
    [[nodiscard]] constexpr Ladder operator()(RailCount rails, LadderHeight height,
                                              CoinSource auto&& coins) const {
        detail::RungGrid grid{rails, height};
        detail::BitStream bits{coins};
        for (std::size_t row = 0; row < height.value(); ++row) {
            detail::add_random_rungs(grid, row, bits);
        }
        return detail::Access::make<Ladder>(std::move(grid));
    }
    template <detail::Integer T>
    void operator()(RailCount, T, auto&&) const = delete; // Pass LadderHeight{n}.
    template <detail::NotACoinSource T>
    void operator()(RailCount, LadderHeight, T&&) const = delete; // Pass an engine or coins.
};

/// `classic(rails, height, coins)` returns a `Ladder` by the traditional rule. It is biased: a
/// player tends to end near their starting rail. Throws `rail_count` or `too_many_cells`.
inline constexpr Classic classic;

} // namespace dari::inline DARI_ABI
