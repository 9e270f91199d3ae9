// Builds a random-looking ladder for a target permutation. With n rails, the last n rows are a
// sorting network, which reaches the target from any order. The rows above it are random.
#pragma once

#include <dari/bounded.hpp>
#include <dari/detail/support.hpp>
#include <dari/error.hpp>
#include <dari/ladder/detail/add_rungs.hpp>
#include <dari/ladder/detail/bit_sliced_indices.hpp>
#include <dari/ladder/detail/rung_grid.hpp>
#include <dari/ladder/ladder.hpp>
#include <dari/ladder/permutation.hpp>
#include <dari/ladder/size.hpp>
#include <dari/random/coins.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <utility>

namespace dari::inline DARI_ABI {
namespace detail {

/// Adds a rung in each gap that `target` does not require anyone to cross, so that the ladder looks
/// connected. Even gaps use row 0 and odd gaps row 1, if that is below `row_count`.
constexpr void connect_unused_gaps(RungGrid& grid, std::size_t row_count,
                                   const Permutation& target) {
    std::size_t max_target = 0;
    for (std::size_t gap = 0; gap + 1 < target.size(); ++gap) {
        max_target = (std::max)(max_target, target.begin()[gap].index());
        if (max_target == gap && gap % 2 < row_count) {
            toggle_rung(grid.row(gap % 2), gap);
        }
    }
}

/// Writes an odd-even transposition sort of `indices`, one round per row from `first_row`, and
/// returns the number of rows used, at most n. Each row also swaps every other descent whose gap is
/// free, which never slows the sort and makes it look less regular.
constexpr std::size_t add_sorting_rows(RungGrid& grid, std::size_t first_row,
                                       BitSlicedIndices& indices) {
    std::array<Word, max_words_per_row> descents; // NOLINT(*-member-init): written before read.
    std::size_t used_count = 0;
    for (; first_row + used_count < grid.row_count(); ++used_count) {
        const std::span<Word> row = grid.row(first_row + used_count);
        for (std::size_t word = 0; word < row.size(); ++word) {
            descents[word] = indices.find_descents(word) & make_low_mask(grid.count_gaps(word));
            row[word] = descents[word] & even_gaps << (used_count % 2);
        }
        add_rungs(row, [&](std::size_t word) { return descents[word]; });
        if (is_empty_row(row)) {
            break;
        }
        indices.apply_row(row);
    }
    return used_count;
}

/// Distributes the `used_count` rows from `first_row` evenly among the empty rows below them.
constexpr void distribute_rows(RungGrid& grid, std::size_t first_row, std::size_t used_count) {
    const std::size_t capacity = grid.row_count() - first_row;
    for (std::size_t index = used_count; index-- > 0;) {
        const std::span<Word> source = grid.row(first_row + index);
        const std::span<Word> target =
            grid.row(first_row + (2 * index + 1) * capacity / (2 * used_count));
        for (std::size_t word = 0; word < source.size(); ++word) {
            target[word] = std::exchange(source[word], 0);
        }
    }
}

/// Toggles random gaps in both `row` and `row + 1`, which preserves every destination: a single
/// rung moves to the other row, and an empty gap gets two rungs that cancel.
template <Engine E>
constexpr void randomize_row_pair(RungGrid& grid, std::size_t row, BitStream<E>& bits) {
    const std::span<Word> upper = grid.row(row);
    const std::span<Word> lower = grid.row(row + 1);
    for (std::size_t word = 0; word < upper.size(); ++word) {
        const Word fixed = find_adjacent_gaps(upper, word) | find_adjacent_gaps(lower, word) |
                           (upper[word] & lower[word]);
        const Word toggled = clear_adjacent_bits(bits.next_bits(grid.count_gaps(word)) & ~fixed);
        upper[word] ^= toggled;
        lower[word] ^= toggled;
    }
}

} // namespace detail

/// Returns the fault that `ladder_for` would throw for a permutation of `rails` positions:
/// `rail_count`, `too_few_rows` or `too_many_cells`.
[[nodiscard]] constexpr Verdict check_ladder_for(detail::AnyRailCount rails,
                                                 LadderHeight height) noexcept {
    const Verdict fault = rails.and_then([&](RailCount count) {
        return detail::check_range(ErrorCode::too_few_rows, height.value(), count.value(),
                                   LadderHeight::most);
    });
    return fault ? fault : check_size(rails, height);
}

/// Returns a random-looking ladder of exactly `height` rows whose `destinations()` equal `target`.
/// Throws `too_few_rows` if `height < target.size()`, and `too_many_cells`.
[[nodiscard]] constexpr Ladder ladder_for(const Permutation& target, LadderHeight height,
                                          Engine auto&& engine) {
    detail::require(check_ladder_for(target.size(), height));
    detail::RungGrid grid{target.size(), height};
    detail::BitStream bits{engine};
    detail::BitSlicedIndices indices{
        target.size(), [&](std::size_t rail) { return target.begin()[rail].index(); }};
    const std::size_t random_row_count = height.value() - target.size();

    detail::connect_unused_gaps(grid, random_row_count, target);
    for (std::size_t row = 0; row < random_row_count; ++row) {
        detail::add_random_rungs_with_retry(grid, row, bits);
        indices.apply_row(grid.row(row));
    }
    detail::distribute_rows(grid, random_row_count,
                            detail::add_sorting_rows(grid, random_row_count, indices));
    for (std::size_t row = random_row_count; row + 1 < height.value(); ++row) {
        detail::randomize_row_pair(grid, row, bits);
        if (detail::is_empty_row(grid.row(row)) || detail::is_empty_row(grid.row(row + 1))) {
            detail::randomize_row_pair(grid, row, bits);
        }
    }
    return detail::Access::make<Ladder>(std::move(grid));
}

/// Returns a ladder for `target` with `target.size() + 4` rows, or `target.size()` rows if those
/// would exceed `max_cells`. Throws `too_many_cells` above 10,000 positions.
[[nodiscard]] constexpr Ladder ladder_for(const Permutation& target, Engine auto&& engine) {
    const std::size_t rails = RailCount{target.size()}.value();
    return ladder_for(target, LadderHeight{rails * (rails + 4) <= max_cells ? rails + 4 : rails},
                      engine);
}

template <detail::Integer T>
void ladder_for(const Permutation&, T, auto&&) = delete; // Pass LadderHeight{n}.
template <detail::NotAnEngine T>
void ladder_for(const Permutation&, T&&) = delete; // Pass an engine, such as seed.engine().
template <detail::NotAnEngine T>
void ladder_for(const Permutation&, LadderHeight, T&&) = delete; // Pass an engine.

} // namespace dari::inline DARI_ABI
