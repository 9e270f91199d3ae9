// The predicates of the lint rules for the rows of a table. lint_rules.hpp has their table.
#pragma once

#include <dari/list/detail/column_statistics.hpp>
#include <dari/list/detail/detect_layout.hpp>
#include <dari/list/detail/extract_tickets.hpp>
#include <dari/list/detail/features.hpp>
#include <dari/list/detail/lint_context.hpp>
#include <dari/list/detail/table.hpp>
#include <dari/list/detail/tokenize.hpp>
#include <dari/text/detail/strings.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

namespace dari::inline DARI_ABI::detail {

[[nodiscard]] inline const std::vector<std::size_t>& get_name_columns(const EntryContext& context) {
    return std::get<OnePerRow>(context.list.layout->source).columns;
}

/// The names may run across the header: the table is wide, or its rows and not its columns have
/// cells of one type.
[[nodiscard]] inline bool is_transposed(const EntryContext& context) {
    const Layout& layout = *context.list.layout;
    if (layout.header == nullptr || layout.header->filled_count <= 2 ||
        get_name_columns(context).front() != 0 ||
        std::ranges::any_of(layout.columns, &ColumnStatistics::is_mostly_values)) {
        return false;
    }
    const auto is_numeric = [](const Cell& cell) {
        return !cell.text.empty() && is_number(cell.text);
    };
    return layout.header->filled_count > 2 * context.list.all.size ||
           std::ranges::all_of(context.row.cells.subspan(1), is_numeric);
}

[[nodiscard]] inline bool has_ticket_column(const EntryContext& context) {
    return detect_ticket_column(*context.list.layout).has_value();
}

/// The first row of a table without a known header has only text.
[[nodiscard]] inline bool may_be_header(const EntryContext& context) {
    return context.entry.row_index == 0 && context.list.table->dialect.separator.is_tabular() &&
           !has_value_cell(context.row);
}

/// An unquoted delimiter in a cell makes the row longer than the header, and may shift the name.
[[nodiscard]] inline bool is_longer_than_header(const EntryContext& context) {
    const TableRow* const header = context.list.layout->header;
    const std::span<const Cell> cells = context.row.cells;
    if (header == nullptr || cells.size() <= header->cells.size()) {
        return false;
    }
    const auto is_filled = [](const Cell& cell) { return !cell.text.empty(); };
    const TableRow& reference = context.rank > 0 ? header[1] : context.next().row;
    const bool may_be_split_name = reference.cells.size() != cells.size() &&
                                   is_filled(context.row[get_name_columns(context).back() + 1]);
    return may_be_split_name || std::ranges::any_of(cells.subspan(header->cells.size()), is_filled);
}

/// Most lines inside a quoted cell have the delimiters of a row, with no space after the first.
[[nodiscard]] inline bool has_rows_inside_quotes(const EntryContext& context) {
    static constexpr CharacterSet delimiters{",\t;"};
    const TableRow& row = context.row;
    if (row.quoted_line_count == 0 || row.cells.size() < 2) {
        return false;
    }
    std::size_t row_like_count = 0;
    for (std::string_view rest = row.text.substr(line_breaks.find_in(row.text)); !rest.empty();) {
        rest.remove_prefix(line_breaks.size_at(rest, 0));
        const std::string_view line = rest.substr(0, line_breaks.find_in(rest));
        const std::size_t delimiter = delimiters.find_in(line);
        const bool is_inside_quotes = delimiter < line.find('"') && delimiter + 1 < line.size();
        row_like_count += std::size_t{is_inside_quotes && line[delimiter + 1] != ' ' &&
                                      delimiters.count_in(line) + 1 >= row.cells.size()};
        rest.remove_prefix(line.size());
    }
    return 2 * row_like_count > row.quoted_line_count;
}

[[nodiscard]] inline bool has_ditto_mark(const EntryContext& context) {
    return context.row.has_cell([](const Cell& cell) { return cell.is_ditto; });
}

/// A bracket opens in the name and closes in the next cell.
[[nodiscard]] inline bool is_split_inside_brackets(const EntryContext& context) {
    return opening_brackets.count_in(context.key) > closing_brackets.count_in(context.key) &&
           closing_brackets.count_in(context.row[get_name_columns(context).back() + 1].text) > 0;
}

/// The row has only its name, where the others have a chat's fields or a value.
[[nodiscard]] inline bool lacks_required_cells(const EntryContext& context) {
    const ListStatistics& list = context.list;
    if (context.row.filled_count > 1 || list.divided_count == 0) {
        return false;
    }
    const auto is_required = [](const ColumnStatistics& column) { // Two thirds of the rows have it.
        return column.value_count > 1 && 3 * column.value_count >= 2 * column.row_count;
    };
    return !list.table->dialect.separator.is_tabular() || context.has_rare(Feature::label) ||
           (context.row.first_filled == 0 &&
            std::ranges::any_of(list.layout->columns, is_required));
}

/// Three quarters of the other rows start with a number, and this one starts with other text.
[[nodiscard]] inline bool has_text_in_number_column(const EntryContext& context) {
    const ListStatistics& list = context.list;
    return list.numbered_count > 1 && 4 * list.numbered_count >= 3 * (list.all.size - 1) &&
           !context.row[0].text.empty() && !starts_with_number(context.row);
}

/// The name is a number, among names that have no digits or after a word for a total.
[[nodiscard]] inline bool has_value_as_name(const EntryContext& context) {
    using enum Feature;
    if (context.row[get_name_columns(context).front()].text.starts_with('\'')) {
        return false; // A spreadsheet's mark for text.
    }
    return (context.has_rare(value) && context.list.all[digit] == context.list.all[value]) ||
           (context.features.has_any(value) &&
            compute_features(context.row[context.row.first_filled].text).has_any(total));
}

} // namespace dari::inline DARI_ABI::detail
