// The ladder: rails, rows of rungs, and the paths through them.
#pragma once

#include <dari/bounded.hpp>
#include <dari/detail/support.hpp>
#include <dari/error.hpp>
#include <dari/ladder/detail/bit_sliced_indices.hpp>
#include <dari/ladder/detail/rung_grid.hpp>
#include <dari/ladder/permutation.hpp>
#include <dari/ladder/position.hpp>
#include <dari/ladder/row.hpp>
#include <dari/ladder/rung.hpp>
#include <dari/ladder/size.hpp>
#include <dari/random/coins.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <initializer_list>
#include <ranges>
#include <span>
#include <utility>
#include <vector>

namespace dari::inline DARI_ABI {
namespace detail {

/// A range of rows, each a Row or a range of gaps.
template <typename T>
concept RowRange = SizedRange<T> && (IntegerRange<std::ranges::range_value_t<const T>> ||
                                     std::same_as<std::ranges::range_value_t<const T>, Row>);

} // namespace detail

/// Vertical rails, connected by rungs. A player starts at the top of a rail, descends, and crosses
/// every rung on the way. No two players end on the same rail. A ladder is editable; pass it to
/// `given` to draw on it.
class Ladder {
public:
    /// Returns the fault that `Ladder{rails, rows}` would throw. `rails` may be any integer.
    [[nodiscard]] static constexpr Verdict check(detail::AnyRailCount rails,
                                                 const detail::RowRange auto& rows) {
        if (const Verdict fault = LadderHeight::check(std::ranges::size(rows))) {
            return fault;
        }
        const LadderHeight height{std::ranges::size(rows)};
        const Verdict fault = check_size(rails, height);
        return fault ? fault : rails.and_then([&](RailCount count) {
            return Ladder{count, height}.try_assign_rows(rows);
        });
    }

    /// Creates a ladder without rungs. Throws `too_many_cells` above `max_cells`.
    constexpr Ladder(RailCount rails, LadderHeight height) : grid_{rails, height} {}
    Ladder(RailCount, detail::Integer auto) = delete; // Pass LadderHeight{n}.

    /// Creates a ladder from a sized range of rows, from the top. Each is a `Row` or a range of
    /// gaps. Throws `ladder_height`, `too_many_cells`, `off_the_ladder`, `rungs_touch`, or
    /// `size_mismatch` for a `Row` of another width. The fault's `item` is the 1-based row.
    constexpr Ladder(RailCount rails, const detail::RowRange auto& rows)
        : Ladder{rails, LadderHeight{std::ranges::size(rows)}} {
        detail::require(try_assign_rows(rows));
    }
    /// Creates a ladder from braced lists of gaps, as in `Ladder{4, {{0, 2}, {1}}}`. Throws
    /// `ladder_height`, `too_many_cells`, `off_the_ladder` or `rungs_touch`.
    template <detail::Integer T = int>
    constexpr Ladder(RailCount rails, std::initializer_list<std::initializer_list<T>> rows)
        : Ladder(rails, std::span{rows}) {}

    /// Returns the number of rails.
    [[nodiscard]] constexpr RailCount rails() const noexcept { return grid_.rails(); }
    /// Returns the number of rows.
    [[nodiscard]] constexpr LadderHeight height() const { return LadderHeight{grid_.row_count()}; }

    /// Returns the `Position` of each rail, from the left, as a random-access view that does not
    /// refer to the ladder.
    [[nodiscard]] constexpr auto positions(this const auto& self) {
        return detail::make_position_range(self.rails().value());
    }

    /// Returns a copy of the row `index`. Throws `off_the_ladder` unless `index < height()`.
    [[nodiscard]] constexpr Row row(std::size_t index) const {
        detail::require(detail::check_bounds(grid_, index, 0));
        Row row{rails()};
        copy_words(grid_.row(index), row.grid_.row(0));
        return row;
    }

    /// Returns a copy of every row, from the top.
    [[nodiscard]] constexpr std::vector<Row> rows() const {
        std::vector<Row> rows;
        rows.reserve(grid_.row_count());
        for (std::size_t index = 0; index < grid_.row_count(); ++index) {
            rows.push_back(row(index));
        }
        return rows;
    }

    /// Calls `visit(gap)` for each rung of `row`, from the left, without allocating. Does nothing
    /// if `row >= height()`.
    constexpr void for_each_gap(std::size_t row, std::invocable<std::size_t> auto visit) const {
        if (row < grid_.row_count()) {
            detail::for_each_gap(grid_.row(row), visit);
        }
    }

    /// Calls `visit(rung)` for each of `rungs()`, without allocating.
    constexpr void for_each_rung(std::invocable<Rung> auto visit) const {
        for (std::size_t row = 0; row < grid_.row_count(); ++row) {
            for_each_gap(row, [&](std::size_t gap) { visit(Rung{row, gap}); });
        }
    }

    /// Returns a copy of every rung, ordered by row and then by gap.
    [[nodiscard]] constexpr std::vector<Rung> rungs() const {
        std::vector<Rung> rungs;
        for_each_rung([&](Rung rung) { rungs.push_back(rung); });
        return rungs;
    }

    /// Returns `off_the_ladder` unless `start.index() < rails()`.
    [[nodiscard]] constexpr Verdict check(Position start) const noexcept {
        return detail::check_index(ErrorCode::off_the_ladder, start.index(), rails().value());
    }

    /// Returns the rail on which the player who starts at `start` ends. To find that player's
    /// result, index `LadderGame::bottom_results()` with it. Throws `off_the_ladder`.
    [[nodiscard]] constexpr Position destination(Position start) const {
        detail::require(check(start));
        std::size_t rail = start.index();
        for (std::size_t index = 0; index < grid_.row_count(); ++index) {
            rail = detail::traverse_row(grid_.row(index), rail);
        }
        return Position{rail};
    }

    /// Returns the `destination` of every rail. Much faster than one call per rail.
    [[nodiscard]] constexpr Permutation destinations() const {
        // Applying the rows bottom-up moves each rail's index to the player who ends on it.
        detail::BitSlicedIndices indices{rails(), [](std::size_t rail) { return rail; }};
        for (std::size_t index = grid_.row_count(); index-- > 0;) {
            indices.apply_row(grid_.row(index));
        }
        return indices.to_permutation();
    }

    /// Returns `height() + 1` positions: `start`, and then the player's rail after each row. Throws
    /// `off_the_ladder`.
    [[nodiscard]] constexpr std::vector<Position> path(Position start) const {
        detail::require(check(start));
        std::vector<Position> path(grid_.row_count() + 1, start);
        std::size_t rail = start.index();
        for (std::size_t index = 0; index < grid_.row_count(); ++index) {
            rail = detail::traverse_row(grid_.row(index), rail);
            path[index + 1] = Position{rail};
        }
        return path;
    }

    /// Returns true if the ladder has `rung`. Returns false for coordinates out of bounds.
    [[nodiscard]] constexpr bool has(Rung rung) const noexcept {
        return !detail::check_bounds(grid_, rung.row, rung.gap) &&
               detail::has_rung(grid_.row(rung.row), rung.gap);
    }

    /// Returns the fault that `add(rung)` would throw: `off_the_ladder` or `rungs_touch`.
    [[nodiscard]] constexpr Verdict check(Rung rung) const noexcept {
        return detail::check_free_gap(grid_, rung.row, rung.gap);
    }
    /// Returns true if `add(rung)` would succeed.
    [[nodiscard]] constexpr bool can_add(Rung rung) const noexcept { return !check(rung); }

    /// Adds `rung`. Throws `off_the_ladder`, or `rungs_touch` if its gap or an adjacent one has a
    /// rung.
    constexpr void add(Rung rung) {
        detail::require(check(rung));
        detail::toggle_rung(grid_.row(rung.row), rung.gap);
    }

    /// Returns the fault that `remove(rung)` would throw: `no_such_rung`.
    [[nodiscard]] constexpr Verdict check_remove(Rung rung) const noexcept {
        return has(rung) ? Verdict{} : Fault{ErrorCode::no_such_rung, detail::saturate(rung.gap)};
    }

    /// Removes `rung`. Throws `no_such_rung` unless `has(rung)`.
    constexpr void remove(Rung rung) {
        detail::require(check_remove(rung));
        detail::toggle_rung(grid_.row(rung.row), rung.gap);
    }

    /// Returns the fault that `insert(index, row)` would throw.
    [[nodiscard]] constexpr Verdict check(std::size_t index, const Row& row) const {
        const std::size_t row_count = grid_.row_count() + 1;
        for (const Verdict& fault :
             {detail::check_index(ErrorCode::off_the_ladder, index, row_count), check_width(row),
              LadderHeight::check(row_count)}) {
            if (fault) {
                return fault;
            }
        }
        return check_size(rails(), LadderHeight{row_count});
    }

    /// Inserts `row` before the row `index`, or at the bottom if `index == height()`. Throws
    /// `off_the_ladder`, `size_mismatch` for another width, `ladder_height` or `too_many_cells`.
    constexpr void insert(std::size_t index, const Row& row) {
        detail::require(check(index, row));
        const std::span<const detail::Word> words = row.words();
        grid_.insert_row(index);
        copy_words(words, grid_.row(index));
    }

    /// Adds `rung`. If it would touch another, inserts a row for it before `rung.row`. Throws
    /// `off_the_ladder`, `ladder_height` or `too_many_cells`.
    constexpr void add_or_insert(Rung rung) {
        const Verdict fault = check(rung);
        if (fault && fault->code == ErrorCode::rungs_touch) {
            insert(rung.row, Row{rails(), {rung.gap}});
        } else {
            add(rung);
        }
    }

    /// Compares the dimensions and the rungs.
    friend constexpr bool operator==(const Ladder&, const Ladder&) = default;

private:
    friend struct detail::Access;

    constexpr explicit Ladder(detail::RungGrid grid) noexcept : grid_{std::move(grid)} {}

    static constexpr void copy_words(std::span<const detail::Word> source,
                                     std::span<detail::Word> target) {
        std::copy(source.begin(), source.end(), target.begin());
    }

    [[nodiscard]] constexpr Verdict check_width(const Row& row) const noexcept {
        return detail::check_same_size(row.rails().value(), rails().value());
    }

    constexpr Verdict try_assign_row(std::size_t index, const detail::IntegerRange auto& gaps) {
        return detail::try_add_rungs(grid_, index, gaps);
    }
    constexpr Verdict try_assign_row(std::size_t index, const Row& row) {
        Verdict fault = check_width(row);
        if (fault) {
            fault->item = index + 1;
        } else {
            copy_words(row.words(), grid_.row(index));
        }
        return fault;
    }

    constexpr Verdict try_assign_rows(const detail::RowRange auto& rows) {
        for (std::size_t index = 0; const auto& row : rows) {
            if (const Verdict fault = try_assign_row(index++, row)) {
                return fault;
            }
        }
        return {};
    }

    detail::RungGrid grid_;
};

} // namespace dari::inline DARI_ABI
