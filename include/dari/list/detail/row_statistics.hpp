// How the rows of a table are filled.
#pragma once

#include <dari/list/detail/options.hpp>
#include <dari/list/detail/table.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <cstddef>

namespace dari::inline DARI_ABI::detail {

struct RowStatistics {
    std::size_t row_count = 0;
    std::size_t divided_count = 0; ///< The number of rows with text in several cells.
    std::size_t max_width = 0;
    bool is_one_column = true; ///< Every row has text in the same single cell.
    bool is_rectangular = true;
    bool is_spaced = false;   ///< A space follows the first delimiter of the first row.
    bool is_one_line = false; ///< There is one row, or one that is wrapped after commas.

    [[nodiscard]] bool is_mostly_divided() const noexcept { return 2 * divided_count > row_count; }
};

/// Measures the rows of `table` below `header_line` that `options` does not exclude.
[[nodiscard]] inline RowStatistics compute_row_statistics(const Table& table,
                                                          const ResolvedOptions& options = {},
                                                          std::size_t header_line = 0) {
    RowStatistics result;
    const TableRow* previous = nullptr;
    bool is_wrapped = table.dialect.separator.is_informal();
    for (const TableRow& row : table.rows) {
        if (row.line <= header_line || options.excludes_line(row.line)) {
            continue;
        }
        if (previous == nullptr) {
            previous = &row;
            result.is_spaced = row[1].follows_space;
        } else {
            is_wrapped = is_wrapped && previous->cells.back().text.empty();
        }
        const bool is_divided = row.is_divided();
        ++result.row_count;
        result.divided_count += is_divided ? 1U : 0U;
        result.max_width = (std::max)(result.max_width, row.cells.size());
        result.is_one_column &= !is_divided && row.first_filled == previous->first_filled;
        result.is_rectangular &= row.cells.size() == previous->cells.size();
        previous = &row;
    }
    const bool looks_typed = !result.is_rectangular || result.is_spaced;
    result.is_one_line = result.row_count == 1 ? !table.has_empty_rows
                                               : is_wrapped && looks_typed && !result.is_one_column;
    return result;
}

} // namespace dari::inline DARI_ABI::detail
