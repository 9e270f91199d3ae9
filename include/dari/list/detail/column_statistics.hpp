// What the first rows of a table have in each column.
#pragma once

#include <dari/list/detail/features.hpp>
#include <dari/list/detail/headings.hpp>
#include <dari/list/detail/table.hpp>
#include <dari/text/detail/string_index.hpp>
#include <dari/text/detail/words.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <vector>

namespace dari::inline DARI_ABI::detail {

/// Wider tables are read, but their later columns are not candidates for the names.
inline constexpr std::size_t max_analyzed_columns = 200;

struct ColumnStatistics {
    std::size_t index = 0;
    std::string heading{}; ///< The letters of its header cell, in lower case.
    HeadingRank rank{};    ///< `none` if the cells contradict the heading.
    std::size_t row_count = 0;
    std::size_t filled_count = 0;
    std::size_t value_count = 0;
    std::size_t address_count = 0;
    std::size_t prose_count = 0;
    std::size_t distinct_count = 0;
    bool has_timestamps = false;
    bool is_narrow = false;

    [[nodiscard]] bool is_mostly_values() const noexcept { return 2 * value_count > filled_count; }
    [[nodiscard]] bool is_text() const noexcept {
        return !is_mostly_values() && 2 * filled_count > row_count;
    }
    [[nodiscard]] bool is_varied_text() const noexcept {
        return is_text() && 2 * distinct_count > row_count;
    }
    /// Up to a third of the cells may look like prose, because nicknames do.
    [[nodiscard]] bool is_name_like() const noexcept {
        return is_text() && 3 * prose_count <= filled_count;
    }
};

[[nodiscard]] inline ColumnStatistics
analyze_column(std::size_t index, const std::string& heading_key, std::span<const TableRow> rows) {
    ColumnStatistics column{index, extract_letters(heading_key), rank_heading(heading_key)};
    StringIndex keys;
    for (const TableRow& row : rows) {
        const std::string key = fold_case_and_width(row[index].text);
        const TextFeatures features = compute_features(key, row[index].text);
        column.row_count += std::size_t{row.filled_count > 1 || !key.empty()};
        column.filled_count += std::size_t{!row[index].text.empty()};
        column.value_count += std::size_t{features.has_any(Feature::value)};
        column.address_count += std::size_t{features.has_any(Feature::address)};
        column.prose_count += std::size_t{features.is_prose()};
        column.distinct_count += std::size_t{!key.empty() && keys.insert(key).second};
        column.has_timestamps |= features.has_any(Feature::timestamp);
        column.is_narrow |= features.has_any(Feature::narrow_script);
    }
    if ((column.filled_count == 0 || column.is_mostly_values()) &&
        column.rank < HeadingRank::prompt) {
        column.rank = HeadingRank::none;
    }
    return column;
}

/// Returns the statistics of each column of `header` or, if that is null, of the widest row.
[[nodiscard]] inline std::vector<ColumnStatistics> analyze_columns(const TableRow* header,
                                                                   std::span<const TableRow> rows) {
    rows = take_sample(rows);
    std::size_t width = 0;
    for (const TableRow& row : header != nullptr ? std::span{header, 1} : rows) {
        width = (std::max)(width, row.cells.size());
    }
    std::vector<ColumnStatistics> columns;
    for (std::size_t index = 0; index < (std::min)(width, max_analyzed_columns); ++index) {
        const std::string heading =
            header != nullptr ? fold_case_and_width((*header)[index].text) : "";
        columns.push_back(analyze_column(index, heading, rows));
    }
    return columns;
}

[[nodiscard]] inline bool has_value_cell(const TableRow& row) {
    return std::ranges::any_of(
        row.cells.first((std::min)(row.cells.size(), max_analyzed_columns)),
        [](const Cell& cell) { return compute_features(cell.text).has_any(Feature::value); });
}

} // namespace dari::inline DARI_ABI::detail
