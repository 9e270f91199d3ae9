// One index per rail, stored so that a row permutes all of them at once.
//
// A word (a slice) holds the same bit of 64 consecutive indices, aligned with the bits of a row.
// Applying a row takes a few shifts per slice, and no branch depends on a rung.
#pragma once

#include <dari/detail/support.hpp>
#include <dari/ladder/detail/rung_grid.hpp>
#include <dari/ladder/permutation.hpp>
#include <dari/ladder/position.hpp>
#include <dari/ladder/size.hpp>
#include <dari/random/coins.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace dari::inline DARI_ABI::detail {

inline constexpr std::size_t max_words_per_row = count_words(RailCount::most);

class BitSlicedIndices {
public:
    /// Stores `get_index(rail)` for each rail. Those values must be a permutation.
    constexpr BitSlicedIndices(RailCount rails, std::invocable<std::size_t> auto get_index)
        : rail_count_{static_cast<std::uint32_t>(rails.value())},
          bit_count_{static_cast<std::uint32_t>(std::bit_width(rail_count_ - 1))},
          slices_((count_words(rail_count_) + 1) * bit_count_, 0) {
        for (std::size_t word = 0; word < count_words(rail_count_); ++word) {
            const std::size_t end = std::min<std::size_t>((word + 1) * word_bits, rail_count_);
            for (std::size_t bit = 0; bit < bit_count_; ++bit) {
                Word slice = 0;
                for (std::size_t rail = end; rail-- > word * word_bits;) {
                    slice = slice << 1U | ((get_index(rail) >> bit) & 1U);
                }
                slices_[word * bit_count_ + bit] = slice;
            }
        }
    }

    /// Swaps the two indices at the ends of each rung of `row`.
    constexpr void apply_row(std::span<const Word> row) noexcept {
        for (std::size_t word = 0; word < row.size(); ++word) {
            const Word rungs = row[word];
            for (std::size_t bit = 0; bit < bit_count_; ++bit) {
                const Word swapped = xor_with_next(word, bit) & rungs;
                slices_[word * bit_count_ + bit] ^= swapped ^ swapped << 1U;
                slices_[(word + 1) * bit_count_ + bit] ^= swapped >> top_bit;
            }
        }
    }

    /// Returns the mask of the rails in `word` whose index is greater than the next rail's. The bit
    /// of the last rail is unspecified.
    [[nodiscard]] constexpr Word find_descents(std::size_t word) const noexcept {
        Word greater = 0;
        for (std::size_t bit = 0; bit < bit_count_; ++bit) { // The highest differing bit decides.
            greater ^= (greater ^ slices_[word * bit_count_ + bit]) & xor_with_next(word, bit);
        }
        return greater;
    }

    [[nodiscard]] constexpr Permutation to_permutation() const {
        std::vector<Position> targets(rail_count_);
        for (std::size_t rail = 0; rail < rail_count_; ++rail) {
            std::size_t index = 0;
            for (std::size_t bit = bit_count_; bit-- > 0;) {
                const Word slice = slices_[rail / word_bits * bit_count_ + bit];
                index = index << 1U | ((slice >> (rail % word_bits)) & 1U);
            }
            targets[rail] = Position{index};
        }
        return Access::make<Permutation>(std::move(targets));
    }

private:
    [[nodiscard]] constexpr Word xor_with_next(std::size_t word, std::size_t bit) const noexcept {
        const Word slice = slices_[word * bit_count_ + bit];
        return slice ^ (slice >> 1U | slices_[(word + 1) * bit_count_ + bit] << top_bit);
    }

    // These are not Words, so that writes to `slices_` cannot alias them.
    std::uint32_t rail_count_;
    std::uint32_t bit_count_;
    /// `bit_count_` slices per 64 rails, and one set of padding that `apply_row` writes to.
    std::vector<Word> slices_;
};

} // namespace dari::inline DARI_ABI::detail
