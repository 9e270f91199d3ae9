// The uniform shuffle that decides every fair draw.
#pragma once

#include <dari/random/coins.hpp>
#include <dari/version.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace dari::inline DARI_ABI::detail {

/// Returns a uniform index below `bound`, by Lemire's multiply-and-reject method.
template <Engine E>
[[nodiscard]] constexpr std::uint16_t sample_index(BitStream<E>& bits, std::uint16_t bound) {
    constexpr Word range = Word{1} << 16U;
    for (;;) {
        const Word product = bits.next_bits(16) * bound;
        // The first comparison implies the second, and nearly always avoids its division.
        if (product % range >= bound || product % range >= range % bound) {
            return static_cast<std::uint16_t>(product / range);
        }
    }
}

/// Fisher-Yates from the back. `sample(bound)` must return an index below `bound`. std::shuffle is
/// implementation-defined, so it would not replay a seed on another standard library.
template <typename T>
constexpr void shuffle(std::vector<T>& items, std::invocable<std::uint16_t> auto sample) {
    for (std::size_t size = items.size(); size > 1; --size) {
        std::swap(items[size - 1], items[sample(static_cast<std::uint16_t>(size))]);
    }
}

} // namespace dari::inline DARI_ABI::detail
