// One row of a ladder.
#pragma once

#include <dari/bounded.hpp>
#include <dari/detail/support.hpp>
#include <dari/error.hpp>
#include <dari/ladder/detail/add_rungs.hpp>
#include <dari/ladder/detail/rung_grid.hpp>
#include <dari/ladder/position.hpp>
#include <dari/ladder/size.hpp>
#include <dari/random/coins.hpp>
#include <dari/version.hpp>

#include <cstddef>
#include <initializer_list>
#include <span>
#include <vector>

namespace dari::inline DARI_ABI {

/// The rungs of one row. No two are adjacent, so each rail has at most one connection. Immutable.
class Row {
public:
    /// Returns the fault that `Row{rails, gaps}` would throw. `rails` may be any integer.
    [[nodiscard]] static constexpr Verdict check(detail::AnyRailCount rails,
                                                 const detail::IntegerRange auto& gaps) {
        return rails.and_then([&](RailCount count) {
            Row row{count};
            return detail::try_add_rungs(row.grid_, 0, gaps);
        });
    }

    /// Creates a row with a rung in each of `gaps`, a sized range in any order. Gap g connects the
    /// rails g and g + 1. Throws `off_the_ladder`, or `rungs_touch` for equal or adjacent gaps.
    constexpr Row(RailCount rails, const detail::IntegerRange auto& gaps) : Row{rails} {
        detail::require(detail::try_add_rungs(grid_, 0, gaps));
    }
    /// Creates a row from a braced list of gaps, as in `Row{4, {0, 2}}`. Throws `off_the_ladder`,
    /// or `rungs_touch` for equal or adjacent gaps.
    template <detail::Integer T = int>
    constexpr Row(RailCount rails, std::initializer_list<T> gaps) : Row(rails, std::span{gaps}) {}

    /// Takes one coin per gap from left to right, and returns a row with a rung for each 1, unless
    /// the previous gap has one. Throws `not_a_coin` or `out_of_coins` if the source does.
    [[nodiscard]] static constexpr Row random(RailCount rails, CoinSource auto&& coins) {
        Row row{rails};
        detail::BitStream bits{coins};
        detail::add_random_rungs(row.grid_, 0, bits);
        return row;
    }
    template <detail::NotACoinSource T>
    static Row random(RailCount, T&&) = delete; // Pass an engine or coins.

    /// Returns the number of rails.
    [[nodiscard]] constexpr RailCount rails() const noexcept { return grid_.rails(); }

    /// Returns the side of the rail `position` that has a rung. Throws `off_the_ladder` unless
    /// `position.index() < rails()`.
    [[nodiscard]] constexpr ConnectionType connection(Position position) const {
        const std::size_t rail = position.index();
        detail::require(detail::check_index(ErrorCode::off_the_ladder, rail, rails().value()));
        return detail::get_connection(words(), rail);
    }

    /// Returns the gaps that have a rung, in ascending order.
    [[nodiscard]] constexpr std::vector<std::size_t> gaps() const {
        std::vector<std::size_t> gaps;
        gaps.reserve(rails().value() / 2);
        detail::for_each_gap(words(), [&](std::size_t gap) { gaps.push_back(gap); });
        return gaps;
    }

    /// Compares the numbers of rails, and the rungs.
    friend constexpr bool operator==(const Row&, const Row&) = default;

private:
    friend class Ladder;

    constexpr explicit Row(RailCount rails) : grid_{rails, LadderHeight{1}} {}

    /// Throws for a moved-from row.
    [[nodiscard]] constexpr std::span<const detail::Word> words() const {
        detail::require(detail::check_bounds(grid_, 0, 0));
        return grid_.row(0);
    }

    detail::RungGrid grid_;
};

} // namespace dari::inline DARI_ABI
