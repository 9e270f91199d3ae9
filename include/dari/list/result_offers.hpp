// The readings of a list of results that `read_results` rejects.
#pragma once

#include <dari/error.hpp>
#include <dari/list/count.hpp>
#include <dari/list/detail/column_statistics.hpp>
#include <dari/list/detail/features.hpp>
#include <dari/list/detail/result_count.hpp>
#include <dari/list/detail/result_entries.hpp>
#include <dari/list/detail/table.hpp>
#include <dari/list/detail/word_lists.hpp>
#include <dari/lottery/execute_results.hpp>
#include <dari/text/detail/line_parser.hpp>
#include <dari/text/detail/words.hpp>
#include <dari/try_invoke.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace dari::inline DARI_ABI {

/// Results with a count for each. `results.repeated(counts)` expands them.
struct CountedResults {
    ExecuteResults results;          ///< The results, without their counts.
    std::vector<ResultCount> counts; ///< One count per result.

    /// Compares both members.
    friend bool operator==(const CountedResults&, const CountedResults&) = default;
};

namespace detail {

/// Returns `entries`, without a heading, with their counts and ranges applied unless `is_literal`.
[[nodiscard]] inline CountedResults count_results(const std::vector<ResultEntry>& entries,
                                                  bool is_literal) {
    std::vector<std::string> results;
    std::vector<ResultCount> counts;
    for (const ResultEntry& entry : entries) {
        if (entry.error == ErrorCode::results_heading) {
            continue;
        }
        require(entry.error && entry.error != ErrorCode::stray_separator
                    ? Verdict{Fault{*entry.error}}
                    : Verdict{});
        if (!is_literal && entry.warning == ErrorCode::count_in_result) {
            const CountedResult counted = parse_counted_result(entry.text);
            results.push_back(counted.result);
            counts.emplace_back(counted.count);
        } else {
            append_result(results, entry, !is_literal);
            counts.resize(results.size(), ResultCount{1});
        }
    }
    return {ExecuteResults{results}, counts};
}

/// Reads a table that has a column of results, and perhaps one of counts.
[[nodiscard]] inline CountedResults count_table_results(const Table& table) {
    const auto is_count = [](const Cell& cell) { return read_count(cell.text) > 0U; };
    const auto is_prize_heading = [](const Cell& cell) {
        return prize_words.contains(extract_letters(fold_case_and_width(cell.text)));
    };
    std::span<const TableRow> rows = table.rows;
    const TableRow& first = rows.front();
    const bool has_header = first.has_cell(is_prize_heading) ||
                            (!first.has_cell(is_count) && rows.back().has_cell(is_count));
    rows = rows.subspan(has_header ? 1 : 0);

    // The last column of numbers has the counts, as the first may number the rows. The column with
    // the longest text has the results, as the others are codes or ranks.
    std::optional<std::size_t> count_column;
    std::size_t result_column = 0;
    std::size_t max_size = 0;
    for (std::size_t column = 0; column < (std::min)(first.cells.size(), max_analyzed_columns);
         ++column) {
        std::size_t size = has_header && is_prize_heading(first[column]) ? max_list_bytes : 0;
        for (const TableRow& row : rows) {
            size += row[column].text.size();
        }
        if (std::ranges::all_of(rows, [&](const TableRow& row) { return is_count(row[column]); })) {
            count_column = column;
        } else if (size > max_size) {
            max_size = size;
            result_column = column;
        }
    }
    std::vector<std::string> results;
    std::vector<ResultCount> counts;
    for (const TableRow& row : rows) {
        results.push_back(row[result_column].unescape());
        counts.emplace_back(count_column ? read_count(row[*count_column].text).value_or(1) : 1);
    }
    return {ExecuteResults{results}, counts};
}

} // namespace detail

/// Returns up to three readings of `text`, the likeliest first: with the counts or ranges in its
/// items applied, as written, as a table, or cell by cell. They are guesses, so let the user
/// choose. It throws nothing, and returns none for text that has no valid reading.
[[nodiscard]] inline std::vector<CountedResults> result_offers(std::string_view text) {
    using namespace detail;
    constexpr std::size_t max_offers = 3;
    std::vector<CountedResults> offers;
    const auto add = [&](std::invocable auto read) {
        const auto offer = try_invoke(read);
        if (offer && offers.size() < max_offers &&
            std::ranges::find(offers, *offer) == offers.end()) {
            offers.push_back(*offer);
        }
    };
    const auto table = try_invoke(tokenize_results, text);
    const auto entries = table.and_then(
        [](const Table& rows) { return try_invoke([&] { return extract_results(rows); }); });
    if (!entries || entries->empty()) {
        return offers;
    }
    if (is_result_table(*table)) {
        add([&] { return count_table_results(*table); });
    }
    const bool is_literal_first = std::ranges::all_of(*entries, [](const ResultEntry& entry) {
        return entry.warning != ErrorCode::number_range &&
               (entry.warning != ErrorCode::count_in_result ||
                parse_counted_result(entry.text).may_be_model_name);
    });
    for (const bool is_literal : {is_literal_first, !is_literal_first}) {
        add([&] { return count_results(*entries, is_literal); });
    }
    add([&] { return count_results(extract_cell_results(*table, std::nullopt), true); });
    return offers;
}

/// Returns the likeliest of `result_offers(text)` that has a count above 1, or else the likeliest,
/// or `nullopt` if there is none.
[[nodiscard]] inline std::optional<CountedResults> offer_counts(std::string_view text) {
    const std::vector<CountedResults> offers = result_offers(text);
    const auto counted = std::ranges::find_if(
        offers, [](const CountedResults& offer) { return (std::ranges::max)(offer.counts) > 1; });
    return offers.empty() ? std::nullopt
                          : std::optional{counted != offers.end() ? *counted : offers.front()};
}

} // namespace dari::inline DARI_ABI
