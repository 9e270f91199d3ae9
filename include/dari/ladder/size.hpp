// The dimensions of a ladder, and their limits.
#pragma once

#include <dari/bounded.hpp>
#include <dari/detail/support.hpp>
#include <dari/error.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>

namespace dari::inline DARI_ABI {

/// The number of rails, one per player, from 2 to 50,000. Any other value throws `rail_count`. An
/// integer converts to it implicitly but not to a height, so swapped arguments do not compile.
using RailCount = Bounded<2, 50'000, ErrorCode::rail_count, detail::Conversion::implicit>;

/// The number of rows, from 1 to 100,000. Any other value throws `ladder_height`.
using LadderHeight = Bounded<1, 100'000, ErrorCode::ladder_height>;

/// The maximum number of cells (rails × rows) in a ladder.
inline constexpr std::size_t max_cells = 100'000'000;

namespace detail {

/// A RailCount or any integer. `check` functions take it, because they must not throw.
class AnyRailCount {
public:
    // NOLINTBEGIN(*-explicit-*)
    constexpr AnyRailCount(Integer auto rails) noexcept : rails_{saturate(rails)} {}
    constexpr AnyRailCount(RailCount rails) noexcept : AnyRailCount{rails.value()} {}
    // NOLINTEND(*-explicit-*)

    /// Returns `rail_count` if the value is out of range, and otherwise the result of `check`.
    [[nodiscard]] constexpr Verdict and_then(std::invocable<RailCount> auto check) const {
        const Verdict fault = RailCount::check(rails_);
        return fault ? fault : check(RailCount{rails_});
    }

private:
    std::int64_t rails_;
};

[[nodiscard]] constexpr Verdict check_cell_count(ErrorCode code, AnyRailCount rails,
                                                 LadderHeight height,
                                                 std::size_t maximum) noexcept {
    return rails.and_then([&](RailCount count) {
        return check_range(code, std::uint64_t{count.value()} * height.value(), 0, maximum);
    });
}

} // namespace detail

/// Returns the fault that constructing a ladder of this size would throw: `rail_count`, or
/// `too_many_cells` above `max_cells`. `rails` is a `RailCount` or any integer.
[[nodiscard]] constexpr Verdict check_size(detail::AnyRailCount rails,
                                           LadderHeight height) noexcept {
    return detail::check_cell_count(ErrorCode::too_many_cells, rails, height, max_cells);
}

/// Returns the height that generators use by default: `rails + 4`, and at most 30.
[[nodiscard]] constexpr LadderHeight default_height(RailCount rails) {
    return LadderHeight{std::min<std::size_t>(rails.value() + 4, 30)};
}

} // namespace dari::inline DARI_ABI
