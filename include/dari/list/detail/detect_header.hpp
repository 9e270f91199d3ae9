// Detects the header row of a table. The rows above it are titles.
#pragma once

#include <dari/list/detail/column_statistics.hpp>
#include <dari/list/detail/headings.hpp>
#include <dari/list/detail/options.hpp>
#include <dari/list/detail/row_statistics.hpp>
#include <dari/list/detail/table.hpp>
#include <dari/text/detail/words.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <variant>
#include <vector>

namespace dari::inline DARI_ABI::detail {

[[nodiscard]] inline HeadingRank get_best_heading_rank(const TableRow& row) {
    HeadingRank best{};
    for (const Cell& cell : row.cells.first((std::min)(row.cells.size(), max_analyzed_columns))) {
        best = (std::max)(best, rank_cell_as_heading(cell.text));
    }
    return best;
}

/// Returns true if `rows[0]` is all text, over a column of numbers, dates or addresses.
[[nodiscard]] inline bool is_text_over_values(std::span<const TableRow> rows) {
    const auto is_titled_values = [](const ColumnStatistics& column) {
        return column.is_mostly_values() && !column.heading.empty();
    };
    return !has_value_cell(rows[0]) &&
           std::ranges::any_of(analyze_columns(rows.data(), rows.subspan(1)), is_titled_values);
}

/// Returns the first row with a word for a name, unless a title row above it is as full.
[[nodiscard]] inline const TableRow* find_header_by_name_word(std::span<const TableRow> rows) {
    std::uint32_t max_filled_above = 0;
    for (std::size_t index = 0; index < sample_row_count && index + 1 < rows.size(); ++index) {
        const TableRow& row = rows[index];
        const HeadingRank min_rank = row.filled_count > 1 ? HeadingRank::prompt : HeadingRank::name;
        const bool starts_table =
            row.cells.size() > 1 && (index == 0 || rows[index + 1].cells.size() > 1);
        if (starts_table && get_best_heading_rank(row) >= min_rank &&
            (max_filled_above < row.filled_count || is_text_over_values(rows.subspan(index)))) {
            return &row;
        }
        max_filled_above = (std::max)(max_filled_above, row.filled_count);
    }
    return nullptr;
}

/// Returns the first full row, if it is text over values or has a word for a person over text.
[[nodiscard]] inline const TableRow* find_header_by_content(std::span<const TableRow> rows) {
    const std::span<const TableRow> sample = take_sample(rows.first(rows.size() - 1));
    std::uint32_t max_filled = 0;
    for (const TableRow& row : sample) {
        max_filled = (std::max)(max_filled, row.filled_count);
    }
    const auto first_full = std::ranges::find_if(sample, [&](const TableRow& row) {
        return row.filled_count > 1 && 2 * row.filled_count > max_filled;
    });
    rows = rows.subspan(static_cast<std::size_t>(first_full - sample.begin()));
    if (first_full == sample.end() || rows[1].cells.size() < 2) {
        return nullptr;
    }
    const std::vector<ColumnStatistics> columns = analyze_columns(rows.data(), rows.subspan(1));
    const auto text = std::ranges::find_if(columns, &ColumnStatistics::is_varied_text);
    const bool heads_people =
        text != columns.end() && text->rank >= HeadingRank::person && !has_value_cell(rows[0]);
    return heads_people || is_text_over_values(rows) ? rows.data() : nullptr;
}

[[nodiscard]] inline const TableRow* find_table_header(std::span<const TableRow> rows) {
    const TableRow* const header = find_header_by_name_word(rows);
    return header != nullptr || rows.empty() ? header : find_header_by_content(rows);
}

/// Returns true if the first line of a plain list is a word for a name or a person. Quotation marks
/// make it a name, unless every line has them, as in an export.
[[nodiscard]] inline bool has_list_header(std::span<const TableRow> rows) {
    const auto is_quoted = [](const TableRow& row) { return row.as_one_cell().is_quoted; };
    return rows[0].filled_count == 1 &&
           rank_cell_as_heading(rows[0].as_one_cell().text) >= HeadingRank::person &&
           (!is_quoted(rows[0]) || std::ranges::all_of(rows, is_quoted));
}

/// Returns the columns of `row` called `heading`: exactly, or else ignoring spaces and a remark.
[[nodiscard]] inline std::vector<std::size_t> find_columns_by_heading(const TableRow& row,
                                                                      const std::string& heading) {
    const std::string key = fold_case_and_width(heading);
    const std::string word = extract_heading_word(key);
    std::vector<std::size_t> exact;
    std::vector<std::size_t> approximate;
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
        const std::string cell_key = fold_case_and_width(row[column].unescape());
        if (cell_key == key) {
            exact.push_back(column);
        } else if (!word.empty() && extract_heading_word(cell_key) == word) {
            approximate.push_back(column);
        }
    }
    return exact.empty() ? approximate : exact;
}

/// Returns the first heading that `options` selects a column by, or null.
[[nodiscard]] inline const std::string* find_selected_heading(const ResolvedOptions& options) {
    const auto* const joined =
        options.columns ? std::get_if<JoinedColumns>(&*options.columns) : nullptr;
    for (std::size_t index = 0; joined != nullptr && index < joined->columns.size(); ++index) {
        if (const auto* const heading = std::get_if<std::string>(&joined->columns[index])) {
            return heading;
        }
    }
    return nullptr;
}

/// Returns the header of `table`, or null. If `options` excludes the first lines, the block that
/// the selected lines belong to is searched first.
[[nodiscard]] inline const TableRow* detect_header(const Table& table,
                                                   const ResolvedOptions& options) {
    const std::span<const TableRow> rows = table.rows;
    std::span<const TableRow> block = rows;
    for (std::size_t index = 0; index < rows.size() && options.excludes_line(rows[index].line);
         ++index) {
        block = rows[index].follows_blank ? rows.subspan(index) : block;
    }
    if (const std::string* const heading = find_selected_heading(options)) {
        const bool is_table = compute_row_statistics(table).is_mostly_divided();
        for (const std::span<const TableRow> sample : {take_sample(block), take_sample(rows)}) {
            const auto header = std::ranges::find_if(sample, [&](const TableRow& row) {
                return (row.cells.size() > 1 || !is_table) &&
                       !find_columns_by_heading(row, *heading).empty();
            });
            if (header != sample.end()) {
                return &*header;
            }
        }
    }
    if (rows.size() < 2 || !table.dialect.separator.is_tabular()) {
        return nullptr;
    }
    const TableRow* header = find_table_header(block);
    if (header == nullptr && block.size() < rows.size()) {
        header = find_table_header(rows);
    }
    if (header == nullptr && has_list_header(rows)) {
        header = rows.data();
    }
    // A selected line is the header only if it is needed to find the column.
    const bool is_selected =
        header != nullptr && options.lines && options.lines->contains(header->line);
    return is_selected && (header->filled_count == 1 || options.columns) ? nullptr : header;
}

} // namespace dari::inline DARI_ABI::detail
