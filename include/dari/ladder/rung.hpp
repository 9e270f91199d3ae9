// The coordinates of a rung.
#pragma once

#include <dari/version.hpp>

#include <compare> // IWYU pragma: keep
#include <cstddef>

namespace dari::inline DARI_ABI {

/// The coordinates of a rung, such as `{.row = 1, .gap = 0}`.
struct Rung {
    std::size_t row = 0; ///< The 0-based row, from the top.
    std::size_t gap = 0; ///< The rung connects the rails `gap` and `gap + 1`.

    /// Orders by row, and then by gap.
    friend constexpr auto operator<=>(Rung, Rung) = default;
};

} // namespace dari::inline DARI_ABI
