// Adds up to 64 rungs to a row per operation, such that no two are adjacent.
#pragma once

#include <dari/ladder/detail/rung_grid.hpp>
#include <dari/random/coins.hpp>
#include <dari/version.hpp>

#include <concepts>
#include <cstddef>
#include <span>

namespace dari::inline DARI_ABI::detail {

inline constexpr Word even_gaps = 0x5555'5555'5555'5555;

/// Keeps the first, third, fifth and so on of each run of set bits, from the least significant. The
/// carry of the addition finds the runs that start on an even bit.
[[nodiscard]] constexpr Word clear_adjacent_bits(Word bits) noexcept {
    const Word even_starts = bits & ~(bits << 1U) & even_gaps;
    const Word even_runs = bits & ~(bits + even_starts);
    return bits & (even_runs ^ ~even_gaps);
}

/// Returns the mask of the gaps in `row[word]` that have a rung to their left or right.
[[nodiscard]] constexpr Word find_adjacent_gaps(std::span<const Word> row,
                                                std::size_t word) noexcept {
    const Word from_left = word > 0 ? row[word - 1] >> top_bit : 0;
    const Word from_right = word + 1 < row.size() ? row[word + 1] << top_bit : 0;
    return from_left | row[word] << 1U | row[word] >> 1U | from_right;
}

/// From left to right, adds a rung at each gap of `requested_gaps(word)` that touches no other.
constexpr void add_rungs(std::span<Word> row, std::invocable<std::size_t> auto requested_gaps) {
    for (std::size_t word = 0; word < row.size(); ++word) {
        const Word blocked = row[word] | find_adjacent_gaps(row, word);
        row[word] |= clear_adjacent_bits(requested_gaps(word) & ~blocked);
    }
}

/// The classic rule: consumes one bit per gap, and adds a rung for each 1 whose gap is free.
template <CoinSource Source>
constexpr void add_random_rungs(RungGrid& grid, std::size_t row, BitStream<Source>& bits) {
    add_rungs(grid.row(row),
              [&](std::size_t word) { return bits.next_bits(grid.count_gaps(word)); });
}

/// Calls `add_random_rungs`, and once more if the row is still empty.
template <Engine E>
constexpr void add_random_rungs_with_retry(RungGrid& grid, std::size_t row, BitStream<E>& bits) {
    add_random_rungs(grid, row, bits);
    if (is_empty_row(grid.row(row))) {
        add_random_rungs(grid, row, bits);
    }
}

} // namespace dari::inline DARI_ABI::detail
