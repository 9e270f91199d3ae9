// std::hash for the value types of the rules.
#pragma once

#include <dari/bridge/bridge.hpp>
#include <dari/detail/support.hpp>
#include <dari/ladder/draw.hpp>
#include <dari/ladder/ladder.hpp>
#include <dari/ladder/permutation.hpp>
#include <dari/ladder/position.hpp>
#include <dari/ladder/row.hpp>
#include <dari/ladder/rung.hpp>
#include <dari/ladder/size.hpp>
#include <dari/random/seed.hpp>
#include <dari/version.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>

namespace dari::inline DARI_ABI::detail {

/// Calls `mix` with each integer that identifies `value`.
template <typename T>
constexpr void for_each_number(const T& value, std::invocable<std::size_t> auto mix) {
    if constexpr (OneOf<T, Position>) {
        mix(value.index());
    } else if constexpr (OneOf<T, Rung>) {
        mix(value.row * RailCount::most + value.gap);
    } else if constexpr (OneOf<T, Seed>) {
        mix(std::hash<std::string>{}(value.text()));
    } else if constexpr (OneOf<T, Bridge>) {
        for (std::size_t step = 0; step < value.length().value(); ++step) {
            mix(std::size_t{value.holds(step, Side::up)});
        }
    } else if constexpr (OneOf<T, Row>) {
        for (const std::size_t gap : value.gaps()) {
            mix(gap);
        }
    } else if constexpr (OneOf<T, Ladder, DrawnLadder>) {
        value.for_each_rung([&](Rung rung) { for_each_number(rung, mix); });
    } else if constexpr (OneOf<T, Permutation>) {
        for (const Position target : value) {
            mix(target.index());
        }
    } else if constexpr (OneOf<T, Draw>) {
        for_each_number(value.ladder(), mix);
        for_each_number(value.outcome(), mix);
    } else {
        mix(value.value());
    }
}

template <typename T>
concept Key = OneOf<T, BridgeLength, RailCount, LadderHeight, Position, Rung, Seed, Bridge, Row,
                    Ladder, DrawnLadder, Permutation, Draw>;

} // namespace dari::inline DARI_ABI::detail

/// Hashes a size, `Position`, `Rung`, `Seed`, `Bridge`, `Row`, `Ladder`, `Permutation` or `Draw`.
template <dari::detail::Key T>
struct std::hash<T> { // NOLINT(*-dcl58-cpp,*-std-namespace-*): every Key is dari's own type.
    /// Returns the hash of `value`. It may differ between platforms and releases.
    [[nodiscard]] std::size_t operator()(const T& value) const {
        std::uint64_t state = 0;
        dari::detail::for_each_number(value, [&](std::size_t number) {
            state = (state + number + 1) * 0x9E37'79B9'7F4A'7C15U;
            state ^= state >> 32U;
        });
        return static_cast<std::size_t>(state);
    }
};
