// The bridge: which tile holds at each step.
#pragma once

#include <dari/bounded.hpp>
#include <dari/detail/support.hpp>
#include <dari/error.hpp>
#include <dari/random/coins.hpp>
#include <dari/version.hpp>

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>

namespace dari::inline DARI_ABI {

/// One of the two tiles of a step.
enum class Side : bool {
    down, ///< The lower tile, or coin 0.
    up,   ///< The upper tile, or coin 1.
};

/// The number of steps, from 3 to 20. Any other value throws `bridge_length`.
using BridgeLength = Bounded<3, 20, ErrorCode::bridge_length>;

/// 3 to 20 steps, each with an upper and a lower tile, of which exactly one holds. Immutable.
class Bridge {
public:
    /// Takes one coin from `coins` for each step, in order. Throws `not_a_coin` or `out_of_coins`
    /// if the source does.
    constexpr Bridge(BridgeLength length, CoinSource auto&& coins)
        : length_{length}, upper_mask_{static_cast<std::uint32_t>(
                               detail::BitStream{coins}.next_bits(length.value()))} {}
    Bridge(BridgeLength, detail::NotACoinSource auto&&) = delete; // Pass an engine or coins.
    Bridge(detail::Integer auto, auto&&) = delete;                // Pass BridgeLength{n}.

    /// Takes the side that holds at each step. Throws `bridge_length` unless there are 3 to 20.
    constexpr explicit Bridge(std::span<const Side> safe_sides) : length_{safe_sides.size()} {
        for (std::size_t step = 0; step < safe_sides.size(); ++step) {
            upper_mask_ |= static_cast<std::uint32_t>(safe_sides[step]) << step;
        }
    }
    /// Takes the side that holds at each step. Throws `bridge_length` unless there are 3 to 20.
    constexpr Bridge(std::initializer_list<Side> safe_sides) : Bridge(std::span{safe_sides}) {}

    /// Returns the number of steps.
    [[nodiscard]] constexpr BridgeLength length() const noexcept { return length_; }

    /// Returns true if the tile on `side` holds at the 0-based `step`. Past the end, returns false.
    [[nodiscard]] constexpr bool holds(std::size_t step, Side side) const noexcept {
        return step < length_.value() &&
               ((upper_mask_ >> step) & 1U) == static_cast<unsigned>(side);
    }

    /// Compares the lengths and every tile.
    friend constexpr bool operator==(const Bridge&, const Bridge&) = default;

private:
    BridgeLength length_;
    std::uint32_t upper_mask_ = 0; ///< Bit i is set if the upper tile of step i holds.
};

/// Returns the probability of crossing within `attempts` attempts, for a player who remembers every
/// tile. Each step causes one fall with probability 1/2, so the number of falls is binomial.
[[nodiscard]] constexpr double chance_to_cross(BridgeLength length,
                                               std::uint64_t attempts) noexcept {
    const std::uint64_t step_count = length.value();
    std::uint64_t crossable_count = 0;
    std::uint64_t binomial = 1; // C(step_count, fall_count)
    for (std::uint64_t fall_count = 0; fall_count < attempts && fall_count <= step_count;
         ++fall_count) {
        crossable_count += binomial;
        binomial = binomial * (step_count - fall_count) / (fall_count + 1);
    }
    return static_cast<double>(crossable_count) /
           static_cast<double>(std::uint64_t{1} << step_count);
}

/// Returns the mean number of attempts to cross, for a player who remembers every tile.
[[nodiscard]] constexpr double mean_attempts(BridgeLength length) noexcept {
    return 1 + static_cast<double>(length.value()) / 2;
}

} // namespace dari::inline DARI_ABI
