// Reads a table of players and results, such as the CSV of an earlier draw.
#pragma once

#include <dari/list/detail/column_statistics.hpp>
#include <dari/list/detail/document.hpp>
#include <dari/list/detail/extract_entries.hpp>
#include <dari/list/detail/table.hpp>
#include <dari/lottery/detail/result_index.hpp>
#include <dari/lottery/ladder_game.hpp>
#include <dari/lottery/request.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace dari::inline DARI_ABI {

/// Returns the rows of a table as assignments, for `exclude_assignments`. The two columns are those
/// whose cells are most often players and results of `request`. A first row without a player is the
/// header. Throws `not_utf8`, an error of a limit, or one of `request.all_results()`.
[[nodiscard]] inline std::vector<Assignment> read_assignments(std::string_view text,
                                                              const Request& request) {
    using namespace detail;
    Document document{text};
    const std::span<const TableRow> rows = document.get_table({}).rows;
    if (rows.empty()) {
        return {};
    }
    const auto get_text = [&](const TableRow& row, std::size_t column) {
        return std::string{remove_csv_guard(row[column].unescape(), rows.data())};
    };
    const ResultIndex results{request.all_results()};
    std::vector<std::size_t> player_counts(max_analyzed_columns);
    std::vector<std::size_t> result_counts(max_analyzed_columns);
    for (const TableRow& row : rows) {
        for (std::size_t column = 0; column < (std::min)(row.cells.size(), max_analyzed_columns);
             ++column) {
            const std::string cell = get_text(row, column);
            player_counts[column] += std::size_t{request.players.find(cell).has_value()};
            result_counts[column] += std::size_t{results.find(cell).has_value()};
        }
    }
    // In a gift exchange both columns have players, and the giver is first.
    const std::size_t max_count = *std::ranges::max_element(player_counts);
    const auto players = std::ranges::find_if(
        player_counts, [&](std::size_t count) { return 2 * count >= max_count; });
    const auto player_column = static_cast<std::size_t>(players - player_counts.begin());
    // The search starts after the players, so that a column of row numbers loses a tie.
    std::size_t result_column = (player_column + 1) % max_analyzed_columns;
    for (std::size_t offset = 2; offset < max_analyzed_columns; ++offset) {
        const std::size_t column = (player_column + offset) % max_analyzed_columns;
        result_column =
            result_counts[column] > result_counts[result_column] ? column : result_column;
    }

    const bool has_header = is_dari_csv_header(rows.data()) ||
                            !request.players.find(get_text(rows.front(), player_column));
    std::vector<Assignment> assignments;
    for (const TableRow& row : rows.subspan(has_header ? 1 : 0)) {
        assignments.push_back({get_text(row, player_column), get_text(row, result_column)});
    }
    return assignments;
}

} // namespace dari::inline DARI_ABI
