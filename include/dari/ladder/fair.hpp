// The default generator. It samples the outcome first and then builds a ladder that leads to it.
// docs/fairness.md has the proof.
#pragma once

#include <dari/detail/support.hpp>
#include <dari/ladder/detail/add_rungs.hpp>
#include <dari/ladder/detail/rung_grid.hpp>
#include <dari/ladder/detail/shuffling_generator.hpp>
#include <dari/ladder/draw.hpp>
#include <dari/ladder/ladder.hpp>
#include <dari/ladder/ladder_for.hpp>
#include <dari/ladder/permutation.hpp>
#include <dari/ladder/size.hpp>
#include <dari/random/coins.hpp>
#include <dari/version.hpp>

#include <cstddef>
#include <utility>

namespace dari::inline DARI_ABI {

/// The type of `fair`.
class Fair : public detail::ShufflingGenerator<Fair> {
    friend ShufflingGenerator;

    static constexpr Draw build_draw(Permutation outcome, LadderHeight height,
                                     Engine auto& engine) {
        const RailCount rails{outcome.size()};
        const bool is_reordered = height.value() < rails.value();
        Ladder ladder = is_reordered ? make_random_ladder(rails, height, engine)
                                     : ladder_for(outcome, height, engine);
        return detail::Access::make<Draw>(std::move(ladder), std::move(outcome), is_reordered,
                                          Rule::fair);
    }

    static constexpr Ladder make_random_ladder(RailCount rails, LadderHeight height,
                                               Engine auto& engine) {
        detail::RungGrid grid{rails, height};
        detail::BitStream bits{engine};
        for (std::size_t row = 0; row < height.value(); ++row) {
            detail::add_random_rungs_with_retry(grid, row, bits);
        }
        return detail::Access::make<Ladder>(std::move(grid));
    }
};

/// `fair(rails, [height,] engine)` returns a `Draw` with exactly equal odds at every height. Its
/// rungs lead to the outcome, so hide them until the reveal. With fewer rows than rails, the
/// results are `reordered()`. Throws `rail_count` or `too_many_cells`.
inline constexpr Fair fair;

} // namespace dari::inline DARI_ABI
