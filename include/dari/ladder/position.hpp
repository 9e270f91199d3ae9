// The index of a rail, and the direction in which a row moves a player.
#pragma once

#include <dari/bounded.hpp>
#include <dari/detail/support.hpp>
#include <dari/error.hpp>
#include <dari/ladder/size.hpp>
#include <dari/version.hpp>

#include <cstddef>
#include <cstdint>
#include <ranges>
#include <utility>

namespace dari::inline DARI_ABI {

/// The 0-based index of a rail from the left, or of a player or a result in its list. The maximum,
/// 50,000, is one past the last rail of the widest ladder, so that a loop can terminate.
class Position {
public:
    /// Returns the fault that the constructor would throw for `index`.
    [[nodiscard]] static constexpr Verdict check(detail::Integer auto index) noexcept {
        return detail::check_range(ErrorCode::off_the_ladder, index, 0, RailCount::most);
    }

    /// Creates the first position.
    constexpr Position() = default;
    /// Stores `index`. Throws `off_the_ladder` unless it is from 0 to 50,000.
    constexpr explicit Position(detail::Integer auto index)
        : index_{static_cast<std::uint16_t>(index)} {
        detail::require(check(index));
    }

    /// Returns the 0-based index.
    [[nodiscard]] constexpr std::size_t index() const noexcept { return index_; }
    /// Returns true if the index is 0.
    [[nodiscard]] constexpr bool is_first() const noexcept { return index_ == 0; }
    /// Returns the position to the left. Throws `off_the_ladder` if `is_first()`.
    [[nodiscard]] constexpr Position previous() const { return Position{index_ - 1}; }
    /// Returns the position to the right. Throws `off_the_ladder` past 50,000.
    [[nodiscard]] constexpr Position next() const { return Position{index_ + 1}; }

    /// Moves to `next()`. Throws `off_the_ladder` past 50,000.
    constexpr Position& operator++() { return *this = next(); }
    /// Moves to `previous()`. Throws `off_the_ladder` if `is_first()`.
    constexpr Position& operator--() { return *this = previous(); }
    /// Moves to `next()`, and returns the old position. Throws `off_the_ladder` past 50,000.
    constexpr Position operator++(int) { return std::exchange(*this, next()); }
    /// Moves to `previous()`, and returns the old position. Throws `off_the_ladder` below 0.
    constexpr Position operator--(int) { return std::exchange(*this, previous()); }

    /// Returns the position with the sum of the indices. Throws `off_the_ladder` past 50,000.
    [[nodiscard]] friend constexpr Position operator+(Position start, Position offset) {
        return Position{start.index() + offset.index()};
    }
    /// Orders by index.
    friend constexpr auto operator<=>(Position, Position) = default;

private:
    static_assert(RailCount::most <= UINT16_MAX);
    std::uint16_t index_ = 0;
};

/// The side of a rail that has a rung in one row.
enum class ConnectionType : std::uint8_t {
    none,  ///< The player stays on the rail.
    left,  ///< The player moves to the previous rail.
    right, ///< The player moves to the next rail.
};

/// Returns true if `type` is `right`.
[[nodiscard]] constexpr bool is_right(ConnectionType type) noexcept {
    return type == ConnectionType::right;
}

/// Returns the position that a player at `position` reaches through a connection of `type`. Throws
/// `off_the_ladder` if that is below 0 or past 50,000.
[[nodiscard]] constexpr Position apply(ConnectionType type, Position position) {
    if (type == ConnectionType::left) {
        return position.previous();
    }
    return is_right(type) ? position.next() : position;
}

namespace detail {

/// Returns the first `count` positions as a sized, random-access view. Its callers are templates,
/// so only a translation unit that uses a view pays for compiling it.
[[nodiscard]] constexpr auto make_position_range(Integer auto count) {
    return std::ranges::transform_view{std::ranges::iota_view{0, static_cast<int>(count)},
                                       [](int index) { return Position{index}; }};
}

} // namespace detail
} // namespace dari::inline DARI_ABI
