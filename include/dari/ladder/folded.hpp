// The generator that models a paper ladder with its results folded under. The rungs are independent
// of the shuffle of the results, so showing them leaks nothing.
#pragma once

#include <dari/detail/support.hpp>
#include <dari/ladder/detail/add_rungs.hpp>
#include <dari/ladder/detail/rung_grid.hpp>
#include <dari/ladder/detail/shuffling_generator.hpp>
#include <dari/ladder/draw.hpp>
#include <dari/ladder/ladder.hpp>
#include <dari/ladder/permutation.hpp>
#include <dari/ladder/size.hpp>
#include <dari/random/coins.hpp>
#include <dari/random/shuffle.hpp>
#include <dari/version.hpp>

#include <cstddef>
#include <cstdint>
#include <utility>

namespace dari::inline DARI_ABI {

/// The type of `folded`.
class Folded : public detail::ShufflingGenerator<Folded> {
    friend ShufflingGenerator;

    static constexpr Draw build_draw(Permutation outcome, LadderHeight height,
                                     Engine auto& engine) {
        detail::RungGrid grid{RailCount{outcome.size()}, height};
        detail::BitStream bits{engine};
        for (std::size_t row = 0; row < height.value(); ++row) {
            fill_row(grid, row, bits);
        }
        return detail::Access::make<Draw>(detail::Access::make<Ladder>(std::move(grid)),
                                          std::move(outcome), true, Rule::folded);
    }

    /// A gap that has had no rung in this many rows gets one within the next two.
    static constexpr std::size_t max_rows_without_rung = 4;

    template <Engine E>
    static constexpr void fill_row(detail::RungGrid& grid, std::size_t row,
                                   detail::BitStream<E>& bits) {
        // Returns the gaps of `word` that have no rung in the previous `row_count` rows.
        const auto find_unused_gaps = [&](std::size_t word, std::size_t row_count) {
            detail::Word gaps = detail::make_low_mask(grid.count_gaps(word));
            for (std::size_t offset = 1; offset <= row_count && offset <= row; ++offset) {
                gaps &= ~grid.row(row - offset)[word];
            }
            return gaps;
        };
        if (row >= max_rows_without_rung || row + 2 >= grid.row_count()) {
            detail::add_rungs(grid.row(row), [&](std::size_t word) {
                return find_unused_gaps(word, max_rows_without_rung);
            });
        }
        // A rung directly below another would cancel it.
        detail::add_rungs(grid.row(row), [&](std::size_t word) {
            return bits.next_bits(grid.count_gaps(word)) & find_unused_gaps(word, 1);
        });
        if (detail::is_empty_row(grid.row(row))) {
            const auto gap_count = static_cast<std::uint16_t>(grid.rails().value() - 1);
            std::size_t gap = detail::sample_index(bits, gap_count);
            if (row > 0 && detail::has_rung(grid.row(row - 1), gap)) { // Retry once.
                gap = detail::sample_index(bits, gap_count);
            }
            detail::toggle_rung(grid.row(row), gap);
        }
    }
};

/// `folded(rails, [height,] engine)` returns a `Draw` with exactly equal odds, whose rungs may be
/// shown while the results are hidden. The outcome is that of `fair` for the same engine state, and
/// the results are always `reordered()`. Throws `rail_count` or `too_many_cells`.
inline constexpr Folded folded;

} // namespace dari::inline DARI_ABI
