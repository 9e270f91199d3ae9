// Extracts the entries of a list of results, and flags those that could be misread.
#pragma once

#include <dari/error.hpp>
#include <dari/list/detail/detect_dialect.hpp>
#include <dari/list/detail/features.hpp>
#include <dari/list/detail/lint_items.hpp>
#include <dari/list/detail/number_range.hpp>
#include <dari/list/detail/result_count.hpp>
#include <dari/list/detail/row_statistics.hpp>
#include <dari/list/detail/table.hpp>
#include <dari/list/detail/tokenize.hpp>
#include <dari/list/detail/word_lists.hpp>
#include <dari/list/reading.hpp>
#include <dari/text/clean.hpp>
#include <dari/text/detail/amounts.hpp>
#include <dari/text/detail/label_list.hpp>
#include <dari/text/detail/line_parser.hpp>
#include <dari/text/detail/strings.hpp>
#include <dari/text/detail/words.hpp>
#include <dari/text/split_list.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dari::inline DARI_ABI::detail {

struct ResultEntry {
    std::string text;
    ListPlace place{};
    bool is_quoted = false;
    std::optional<ErrorCode> error{};
    std::optional<ErrorCode> warning{}; ///< It is an error unless the list is read literally.
};

[[nodiscard]] inline ResultEntry make_result_entry(const Cell& cell, ListPlace place) {
    return {cell.unescape(), place, cell.is_quoted, cell.error};
}

[[nodiscard]] inline Table tokenize_results(std::string_view text) {
    validate_list_text(text);
    return tokenize(text, {detect_separator(text, false, {"tab"})});
}

/// Returns true if `row` has several cells, unless each comma is a thousands separator.
[[nodiscard]] inline bool has_several_results(const TableRow& row) {
    const auto is_digit_group = [](const Cell& before, const Cell& after) {
        return !before.is_quoted && !after.is_quoted && !after.follows_space &&
               is_digit(get_byte(before.text, before.text.size() - 1)) &&
               classify_comma("1", after.text) != ThousandsEvidence::none;
    };
    const bool is_amount =
        row.text.contains(',') &&
        std::ranges::adjacent_find(row.cells, std::not_fn(is_digit_group)) == row.cells.end();
    return row.filled_count > 1 && !is_amount;
}

[[nodiscard]] inline ItemSeparator get_item_separator(const Cell& cell, bool follows_comma) {
    const auto comma = cell.follows_space ? ItemSeparator::spaced_comma : ItemSeparator::bare_comma;
    return follows_comma ? comma : ItemSeparator::line_start;
}

/// Returns one entry per cell of `table`, with the parts of each amount joined.
[[nodiscard]] inline std::vector<ResultEntry>
extract_cell_results(const Table& table, std::optional<std::size_t> expected_count) {
    static constexpr CharacterSet tab{"\t"};
    const RowStatistics rows = compute_row_statistics(table);
    const bool has_commas =
        table.dialect.separator.is_informal() && (rows.row_count == 1 || rows.divided_count > 0);
    std::vector<ResultEntry> cells;
    std::vector<LineItem> items;
    for (const TableRow& row : table.rows) {
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            const Cell cell = row[column];
            const bool is_empty_item =
                has_commas && (column + 1 < row.cells.size() || cell.is_quoted);
            if (!cell.text.empty() || is_empty_item) {
                require_item_limit(cells.size() + 1);
                cells.push_back(make_result_entry(cell, {row.line, column + 1}));
                items.push_back({cells.back().text, cell.is_quoted,
                                 get_item_separator(cell, has_commas && column > 0)});
            }
        }
    }
    const ThousandsEvidence rejected = get_rejected_evidence(cells.size(), expected_count);
    std::vector<ResultEntry> entries;
    for (JoinedItem& item : join_amounts(std::move(items))) {
        ResultEntry& entry = entries.emplace_back(cells[item.first_index]);
        entry.text = std::move(item.text);
        if (item.ambiguity != ThousandsEvidence::none) {
            (item.ambiguity >= rejected ? entry.error : entry.warning) = ErrorCode::split_number;
        } else if (has_commas && !entry.is_quoted && has_inner_delimiter(entry.text, tab)) {
            entry.error = ErrorCode::mixed_separators;
        }
    }
    return entries;
}

/// Returns one entry per row of `table`.
[[nodiscard]] inline std::vector<ResultEntry> extract_line_results(const Table& table) {
    require_item_limit(table.rows.size());
    std::vector<ResultEntry> entries;
    for (const TableRow& row : table.rows) {
        ResultEntry& entry = entries.emplace_back(make_result_entry(row.as_one_cell(), {row.line}));
        if (has_several_results(row)) {
            entry.error = ErrorCode::stray_separator;
        } else if (entries.size() == 1 && !entry.is_quoted &&
                   !compute_features(entry.text).has_any(Feature::digit) &&
                   prize_words.contains(extract_letters(fold_case_and_width(entry.text)))) {
            entry.error = ErrorCode::results_heading;
        }
    }
    return entries;
}

/// Returns true if most rows of `table` have several results, or its cells are in different
/// columns.
[[nodiscard]] inline bool is_result_table(const Table& table) {
    const RowStatistics rows = compute_row_statistics(table);
    return !rows.is_one_line &&
           (2 * std::ranges::count_if(table.rows, has_several_results) > std::ssize(table.rows) ||
            (rows.divided_count == 0 && !rows.is_one_column));
}

/// Sets the warning of each entry that may denote several results.
inline void lint_results(std::vector<ResultEntry>& entries) {
    static constexpr CharacterSet semicolon{";"};
    // In `Team 1, Team 2` the numbers distinguish the results.
    const bool is_series = entries.size() > 1 && entries.front().text != entries.back().text &&
                           parse_counted_result(entries.front().text).result ==
                               parse_counted_result(entries.back().text).result;
    for (ResultEntry& entry : entries) {
        if (entry.is_quoted || entry.warning || normalize_and_measure(entry.text).fault) {
            continue;
        }
        if (parse_number_range(entry.text)) {
            entry.warning = ErrorCode::number_range;
        } else if (!is_series && parse_counted_result(entry.text).count > 1) {
            entry.warning = ErrorCode::count_in_result;
        } else if (has_inner_delimiter(entry.text, semicolon)) {
            entry.warning = ErrorCode::semicolon_in_result;
        }
    }
}

/// Returns the entries of `table`, which is one line or has one result per line.
[[nodiscard]] inline std::vector<ResultEntry>
extract_results(const Table& table, std::optional<std::size_t> expected_count = {}) {
    std::vector<ResultEntry> entries = compute_row_statistics(table).is_one_line
                                           ? extract_cell_results(table, expected_count)
                                           : extract_line_results(table);
    lint_results(entries);
    return entries;
}

/// Appends the text of `entry` to `results` or, if it is a range and `expands_ranges`, each
/// element.
inline void append_result(std::vector<std::string>& results, const ResultEntry& entry,
                          bool expands_ranges) {
    if (!expands_ranges || entry.warning != ErrorCode::number_range) {
        results.push_back(entry.text);
        return;
    }
    const NumberRange range = parse_number_range(entry.text).value();
    require_item_limit(range.size());
    require_item_limit(results.size() + range.size());
    for (std::size_t index = 0; index < range.size(); ++index) {
        results.push_back(range.format(index));
    }
}

} // namespace dari::inline DARI_ABI::detail
