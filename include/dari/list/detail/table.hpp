// The output of the tokenizer: rows of cells, which are views into the text.
#pragma once

#include <dari/error.hpp>
#include <dari/list/detail/markers.hpp>
#include <dari/list/detail/separator.hpp>
#include <dari/text/detail/strings.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dari::inline DARI_ABI::detail {

/// The number of leading rows from which the dialect, the header and the columns are detected.
inline constexpr std::size_t sample_row_count = 20;

struct Cell {
    std::string_view text; ///< Without leading space, and without enclosing quotation marks.
    std::optional<ErrorCode> error{};
    bool is_quoted = false;
    bool follows_space = false;
    bool is_ditto = false; ///< A lone `"` with another one below it.

    /// Returns `text` with doubled quotation marks unescaped.
    [[nodiscard]] std::string unescape() const {
        return is_quoted ? unescape_quotes(text) : std::string{text};
    }
};

/// A row with at least one non-empty cell.
struct TableRow {
    std::span<const Cell> cells;
    std::string_view text;               ///< The whole row, as in the input.
    std::uint32_t line = 0;              ///< The 1-based line on which it starts.
    std::uint32_t quoted_line_count = 0; ///< The number of line breaks inside its quoted cells.
    std::uint32_t filled_count = 0;      ///< The number of non-empty cells.
    std::uint16_t first_filled = 0;      ///< The index of the first non-empty cell.
    bool follows_blank = false;

    /// Returns the cell at `column`, or an empty one past the end of the row.
    [[nodiscard]] Cell operator[](std::size_t column) const noexcept {
        return column < cells.size() ? cells[column] : Cell{};
    }
    [[nodiscard]] bool has_cell(std::predicate<const Cell&> auto predicate) const {
        return std::ranges::any_of(cells, predicate);
    }
    /// Returns true if several cells have text. A word processor's tab after a marker is ignored.
    [[nodiscard]] bool is_divided() const {
        const ListMarker marker =
            filled_count == 2 && first_filled == 0 ? parse_marker(text) : ListMarker{};
        return filled_count > 1 && (marker.style.empty() || marker.size < cells[0].text.size());
    }
    /// Returns the only non-empty cell, or else the whole row as one cell.
    [[nodiscard]] Cell as_one_cell() const {
        return filled_count == 1 ? cells[first_filled]
                                 : Cell{text.substr(measure_blank_prefix(text))};
    }
};

/// Holds views into the text. Move-only, because its rows point into `cells`.
struct Table {
    explicit Table(Dialect table_dialect) : dialect{std::move(table_dialect)} {}
    Table(Table&&) = default;
    Table& operator=(Table&&) = default;

    Dialect dialect;
    std::vector<Cell> cells;
    std::vector<TableRow> rows;
    bool has_empty_rows = false; ///< True if some line has delimiters and nothing else.
};

[[nodiscard]] inline std::span<const TableRow>
take_sample(std::span<const TableRow> rows) noexcept {
    return rows.first((std::min)(rows.size(), sample_row_count));
}

} // namespace dari::inline DARI_ABI::detail
