// Phase 4: decides where in a Table the names are.
#pragma once

#include <dari/error.hpp>
#include <dari/list/detail/column_statistics.hpp>
#include <dari/list/detail/detect_header.hpp>
#include <dari/list/detail/options.hpp>
#include <dari/list/detail/rank_columns.hpp>
#include <dari/list/detail/row_statistics.hpp>
#include <dari/list/detail/table.hpp>
#include <dari/text/detail/strings.hpp>
#include <dari/text/parse.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

namespace dari::inline DARI_ABI::detail {

/// Each row is one name.
struct OnePerLine {};
/// Each row has one name, which is the cells at these indices joined with a space.
struct OnePerRow {
    std::vector<std::size_t> columns;
};
/// It is a table, and the column of names is not known.
struct UnknownColumn {
    ErrorCode cause;
};

using NameSource = std::variant<OnePerLine, OnePerRow, CellRange, StackedColumns, UnknownColumn>;

/// Holds pointers into its Table.
struct Layout {
    const TableRow* header = nullptr;
    NameSource source{};
    std::vector<ColumnStatistics> columns{}; ///< Empty unless the text is a table.
    std::optional<std::size_t> ticket_column{};

    template <typename Source>
    [[nodiscard]] bool is() const noexcept {
        return std::holds_alternative<Source>(source);
    }
    [[nodiscard]] std::size_t header_line() const noexcept {
        return header != nullptr ? header->line : 0;
    }
    [[nodiscard]] bool has_column_headings() const noexcept {
        return header != nullptr && header->filled_count > 1;
    }
};

/// Returns the source for `selection` in a table of `width` columns. `header` may be null.
[[nodiscard]] inline NameSource resolve_columns(const ColumnSelection& selection,
                                                const TableRow* header, std::size_t width) {
    constexpr UnknownColumn missing{ErrorCode::no_such_column};
    const auto exists = [&](std::size_t column) { return column < width; };
    if (const auto* const range = std::get_if<CellRange>(&selection)) {
        return exists(range->first) && range->first <= range->last ? NameSource{*range} : missing;
    }
    if (const auto* const stacked = std::get_if<StackedColumns>(&selection)) {
        return std::ranges::all_of(stacked->columns, exists) ? NameSource{*stacked} : missing;
    }
    OnePerRow row;
    for (const auto& column : std::get<JoinedColumns>(selection).columns) {
        const auto* const heading = std::get_if<std::string>(&column);
        const std::vector<std::size_t> matches =
            heading != nullptr
                ? find_columns_by_heading(header != nullptr ? *header : TableRow{}, *heading)
                : std::vector{std::get<std::size_t>(column)};
        if (matches.size() > 1) {
            return UnknownColumn{ErrorCode::choose_column};
        }
        if (matches.empty() || !exists(matches.front())) {
            return missing;
        }
        row.columns.push_back(matches.front());
    }
    return row;
}

/// Returns true if each of `rows` is its 1-based number and one other cell.
[[nodiscard]] inline bool is_numbered_list(std::span<const TableRow> rows) {
    return std::ranges::all_of(rows, [&](const TableRow& row) {
        return row.cells.size() == 2 && !starts_with_digit(row[1].text) &&
               parse_digits(row[0].text) == static_cast<std::size_t>(&row - rows.data()) + 1;
    });
}

/// Returns the source for a table in which the user has selected no column.
[[nodiscard]] inline NameSource detect_name_source(const std::vector<ColumnStatistics>& columns,
                                                   std::span<const TableRow> body,
                                                   bool has_header) {
    if (!has_header) {
        return is_numbered_list(body) ? NameSource{OnePerRow{{1}}}
                                      : UnknownColumn{ErrorCode::choose_column};
    }
    const std::optional<std::size_t> column = detect_name_column(columns);
    if (!column) {
        return UnknownColumn{ErrorCode::choose_column};
    }
    const bool is_empty =
        std::ranges::all_of(body, [&](const TableRow& row) { return row[*column].text.empty(); });
    return is_empty ? UnknownColumn{ErrorCode::empty_column} : NameSource{OnePerRow{{*column}}};
}

[[nodiscard]] inline Layout detect_layout(const Table& table, const ResolvedOptions& options) {
    Layout layout{detect_header(table, options)};
    const TableRow* const header = layout.header;
    const std::span<const TableRow> body{header != nullptr ? header + 1 : table.rows.data(),
                                         table.rows.data() + table.rows.size()};
    const RowStatistics rows = compute_row_statistics(table, options, layout.header_line());
    const bool has_table_header =
        layout.has_column_headings() ||
        (header != nullptr && header->cells.size() > 1 && !rows.is_one_column);
    const bool may_be_list =
        !options.columns && options.tickets != TicketSource::column && !has_table_header;
    if (table.rows.empty() || (may_be_list && rows.is_one_line)) {
        return {header, CellRange{}};
    }
    const bool is_sparse_table = rows.is_rectangular && rows.divided_count > 0;
    if (may_be_list && !rows.is_mostly_divided() && !is_sparse_table) {
        return {header, OnePerLine{}};
    }
    layout.columns =
        analyze_columns(has_table_header ? header : nullptr, body.empty() ? table.rows : body);
    const std::size_t width =
        (std::max)(rows.max_width, header != nullptr ? header->cells.size() : 0);
    if (options.tickets == TicketSource::column) {
        const NameSource tickets =
            resolve_columns(parse_column_selection({options.ticket_column}), header, width);
        const auto* const column = std::get_if<OnePerRow>(&tickets);
        if (column == nullptr) {
            layout.source = UnknownColumn{ErrorCode::no_such_column};
            return layout;
        }
        layout.ticket_column = column->columns.front();
    }
    if (options.columns) {
        layout.source = resolve_columns(*options.columns, header, width);
    } else if (rows.is_one_line && rows.row_count > 1) { // A wrapped list that contains a heading.
        layout.source = UnknownColumn{ErrorCode::choose_column};
    } else {
        layout.source = detect_name_source(layout.columns, body, has_table_header);
    }
    return layout;
}

} // namespace dari::inline DARI_ABI::detail
