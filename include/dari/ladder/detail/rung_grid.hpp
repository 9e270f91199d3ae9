// Rungs as a bit matrix. Gap g of a row is bit g % 64 of its word g / 64. Only the `check`
// functions and `try_add_rungs` validate indices.
#pragma once

#include <dari/bounded.hpp>
#include <dari/detail/support.hpp>
#include <dari/error.hpp>
#include <dari/ladder/position.hpp>
#include <dari/ladder/size.hpp>
#include <dari/random/coins.hpp>
#include <dari/version.hpp>

#include <bit>
#include <concepts>
#include <cstddef>
#include <span>
#include <vector>

namespace dari::inline DARI_ABI::detail {

inline constexpr std::size_t top_bit = word_bits - 1;

/// Returns the number of words that hold one bit per rail.
[[nodiscard]] constexpr std::size_t count_words(std::size_t rail_count) noexcept {
    return (rail_count + top_bit) / word_bits;
}

class RungGrid {
public:
    constexpr RungGrid(RailCount rails, LadderHeight height)
        : rails_{rails}, row_count_{height.value()}, stride_{count_words(rails.value())} {
        require(check_size(rails, height));
        words_ = std::vector<Word>(stride_ * row_count_, 0);
    }

    [[nodiscard]] constexpr RailCount rails() const noexcept { return rails_; }
    /// Returns 0 for a moved-from grid, so that every index check fails.
    [[nodiscard]] constexpr std::size_t row_count() const noexcept {
        return words_.empty() ? 0 : row_count_;
    }
    /// Returns the number of words per row.
    [[nodiscard]] constexpr std::size_t stride() const noexcept { return stride_; }

    [[nodiscard]] constexpr std::span<Word> row(std::size_t index) noexcept {
        return {words_.data() + index * stride_, stride_};
    }
    [[nodiscard]] constexpr std::span<const Word> row(std::size_t index) const noexcept {
        return {words_.data() + index * stride_, stride_};
    }

    /// Inserts an empty row before the row `index`.
    constexpr void insert_row(std::size_t index) {
        words_.insert(words_.begin() + static_cast<std::ptrdiff_t>(index * stride_), stride_, 0);
        ++row_count_;
    }

    /// Returns the number of gaps in the word `word_index` of a row.
    [[nodiscard]] constexpr std::size_t count_gaps(std::size_t word_index) const noexcept {
        return word_index + 1 < stride_ ? word_bits : (rails_.value() - 1) % word_bits;
    }

    friend constexpr bool operator==(const RungGrid&, const RungGrid&) = default;

private:
    RailCount rails_;
    std::size_t row_count_;
    std::size_t stride_;
    std::vector<Word> words_;
};

[[nodiscard]] constexpr bool has_rung(std::span<const Word> row, std::size_t gap) noexcept {
    return ((row[gap / word_bits] >> (gap % word_bits)) & 1U) != 0;
}

constexpr void toggle_rung(std::span<Word> row, std::size_t gap) noexcept {
    row[gap / word_bits] ^= Word{1} << (gap % word_bits);
}

[[nodiscard]] constexpr ConnectionType get_connection(std::span<const Word> row,
                                                      std::size_t rail) noexcept {
    if (has_rung(row, rail)) {
        return ConnectionType::right;
    }
    return rail > 0 && has_rung(row, rail - 1) ? ConnectionType::left : ConnectionType::none;
}

/// Returns the rail on which a player leaves `row`. Branchless, because rungs are unpredictable.
[[nodiscard]] constexpr std::size_t traverse_row(std::span<const Word> row,
                                                 std::size_t rail) noexcept {
    const bool right = has_rung(row, rail);
    const bool left = rail > 0 && has_rung(row, rail - 1);
    return rail + static_cast<std::size_t>(right) - static_cast<std::size_t>(left);
}

constexpr void for_each_gap(std::span<const Word> row, std::invocable<std::size_t> auto visit) {
    for (std::size_t word = 0; word < row.size(); ++word) {
        for (Word rungs = row[word]; rungs != 0; rungs &= rungs - 1) {
            visit(word * word_bits + static_cast<std::size_t>(std::countr_zero(rungs)));
        }
    }
}

[[nodiscard]] constexpr bool is_empty_row(std::span<const Word> row) noexcept {
    Word rungs = 0;
    for (const Word word : row) {
        rungs |= word;
    }
    return rungs == 0;
}

/// Returns `off_the_ladder` unless `grid` has that row and gap.
[[nodiscard]] constexpr Verdict check_bounds(const RungGrid& grid, std::size_t row,
                                             Integer auto gap) noexcept {
    const Verdict fault = check_index(ErrorCode::off_the_ladder, row, grid.row_count());
    return fault ? fault : check_index(ErrorCode::off_the_ladder, gap, grid.rails().value() - 1);
}

/// Returns `off_the_ladder` or `rungs_touch` unless a rung can be added at that row and gap.
[[nodiscard]] constexpr Verdict check_free_gap(const RungGrid& grid, std::size_t row,
                                               Integer auto gap) noexcept {
    if (const Verdict fault = check_bounds(grid, row, gap)) {
        return fault;
    }
    const auto left = static_cast<std::size_t>(gap);
    if (traverse_row(grid.row(row), left) != left || has_rung(grid.row(row), left + 1)) {
        return Fault{ErrorCode::rungs_touch, saturate(gap)};
    }
    return {};
}

/// Adds a rung at each of `gaps`. Stops at the first invalid gap, and returns its fault.
[[nodiscard]] constexpr Verdict try_add_rungs(RungGrid& grid, std::size_t row,
                                              const IntegerRange auto& gaps) {
    for (const auto gap : gaps) {
        if (Verdict fault = check_free_gap(grid, row, gap)) {
            fault->item = row + 1;
            return fault;
        }
        toggle_rung(grid.row(row), static_cast<std::size_t>(gap));
    }
    return {};
}

} // namespace dari::inline DARI_ABI::detail
