// A deterministic source of coins for tests.
#pragma once

#include <dari/detail/support.hpp>
#include <dari/error.hpp>
#include <dari/random/coins.hpp>
#include <dari/version.hpp>

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <ranges>
#include <span>
#include <vector>

namespace dari::inline DARI_ABI {
namespace detail {

template <typename T>
concept CoinRange = SizedRange<T> && Coin<std::ranges::range_value_t<const T>>;

} // namespace detail

/// An engine that returns a fixed sequence of coins, one per call: `ScriptedCoins{1, 0, 0}` or
/// `ScriptedCoins{true, false, false}`.
class ScriptedCoins {
public:
    using result_type = std::uint64_t; ///< The type of a coin, as an engine must declare it.

    /// Returns the fault that the constructor would throw for `coins`.
    template <detail::CoinRange Coins>
    [[nodiscard]] static constexpr Verdict check(const Coins& coins) {
        for (const std::ranges::range_value_t<const Coins> coin : coins) {
            if (const Verdict fault = detail::check_coin(coin)) {
                return fault;
            }
        }
        return {};
    }

    /// Copies a sized range of bools or integers. Throws `not_a_coin` for a value but 0 or 1.
    template <detail::CoinRange Coins>
    constexpr explicit ScriptedCoins(const Coins& coins) {
        detail::require(check(coins));
        for (const std::ranges::range_value_t<const Coins> coin : coins) {
            coins_.push_back(static_cast<result_type>(coin));
        }
    }
    /// Copies a braced list of bools or integers. Throws `not_a_coin` for a value but 0 or 1.
    template <detail::Coin T = int>
    constexpr ScriptedCoins(std::initializer_list<T> coins) : ScriptedCoins(std::span{coins}) {}

    /// Returns 0. The parentheses suppress the macro of <windows.h>.
    [[nodiscard]] static constexpr result_type(min)() noexcept { return 0; }
    /// Returns 1.
    [[nodiscard]] static constexpr result_type(max)() noexcept { return 1; }

    /// Returns true if every coin has been consumed.
    [[nodiscard]] constexpr bool exhausted() const noexcept { return index_ >= coins_.size(); }

    /// Returns the next coin. Throws `out_of_coins` if `exhausted()`.
    constexpr result_type operator()() {
        if (exhausted()) {
            detail::throw_error({ErrorCode::out_of_coins});
        }
        return coins_[index_++];
    }

    /// Compares the sequences, and the number of coins consumed.
    friend constexpr bool operator==(const ScriptedCoins&, const ScriptedCoins&) = default;

private:
    std::vector<result_type> coins_;
    std::size_t index_ = 0;
};

} // namespace dari::inline DARI_ABI
