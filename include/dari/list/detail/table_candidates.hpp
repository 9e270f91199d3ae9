// Candidates for a table: other columns, other headers, and other handling of quotes.
#pragma once

#include <dari/error.hpp>
#include <dari/list/detail/analyze.hpp>
#include <dari/list/detail/candidate.hpp>
#include <dari/list/detail/column_statistics.hpp>
#include <dari/list/detail/detect_layout.hpp>
#include <dari/list/detail/diagnostic.hpp>
#include <dari/list/detail/extract_tickets.hpp>
#include <dari/list/detail/headings.hpp>
#include <dari/list/detail/options.hpp>
#include <dari/list/detail/rank_columns.hpp>
#include <dari/list/detail/row_statistics.hpp>
#include <dari/list/detail/table.hpp>
#include <dari/list/detail/word_lists.hpp>
#include <dari/list/line_set.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <variant>
#include <vector>

namespace dari::inline DARI_ABI::detail {

/// Returns true if repeated names are repeated submissions: the table has times or comments.
[[nodiscard]] inline bool is_submission_log(const Layout& layout) {
    return std::ranges::any_of(layout.columns, [](const ColumnStatistics& column) {
        return column.has_timestamps || (column.is_text() && !column.is_name_like());
    });
}

/// Returns the selections that combine the `best` column with others: a full name, or side-by-side
/// blocks with the same heading.
[[nodiscard]] inline std::vector<ColumnSelection>
combine_columns(std::span<const ColumnStatistics> ranked) {
    const ColumnStatistics& best = ranked.front();
    std::vector<ColumnSelection> selections;
    StackedColumns stacked{{best.index}};
    for (const ColumnStatistics& other : ranked.subspan(1)) {
        if (best.rank == HeadingRank::none || stacked.columns.size() == max_option_values) {
            break;
        }
        if (other.heading == best.heading) {
            stacked.columns.push_back(other.index);
        } else if (surname_words.contains(other.heading) != surname_words.contains(best.heading) &&
                   (other.rank > HeadingRank::none || is_name_part(other))) {
            // A Latin name has the surname last, and a CJK name has it first.
            const bool is_best_first = surname_words.contains(best.heading) != best.is_narrow;
            selections.emplace_back(is_best_first ? JoinedColumns{{best.index, other.index}}
                                                  : JoinedColumns{{other.index, best.index}});
        }
    }
    if (stacked.columns.size() > 1) {
        if (stacked.columns.back() + 1 ==
            best.index + stacked.columns.size()) { // Adjacent, so a row is a team.
            selections.emplace_back(CellRange{best.index, stacked.columns.back()});
        }
        selections.emplace_back(stacked);
    }
    return selections;
}

/// Returns true if the first row of a table without a known header is more likely a header than a
/// player: it has a known heading, or a width that no other row has.
[[nodiscard]] inline bool starts_with_likely_header(const Table& table) {
    const TableRow& first = table.rows.front();
    const auto has_same_width = [&](const TableRow& row) {
        return row.cells.size() == first.cells.size();
    };
    const auto rest = take_sample(std::span{table.rows}.subspan(1));
    const bool is_rest_rectangular = std::ranges::all_of(
        rest, [&](const TableRow& row) { return row.cells.size() == rest[0].cells.size(); });
    return std::ranges::any_of(
               first.cells.first((std::min)(first.cells.size(), max_analyzed_columns)),
               is_column_heading, &Cell::text) ||
           (rest.size() > 1 && is_rest_rectangular && std::ranges::none_of(rest, has_same_width));
}

/// Returns true if three or more columns are all distinct names, as in a seating chart.
[[nodiscard]] inline bool is_grid_of_names(const Layout& layout) {
    return layout.columns.size() > 2 &&
           std::ranges::all_of(layout.columns, [&](const ColumnStatistics& column) {
               return column.value_count + column.prose_count == 0 &&
                      column.distinct_count == column.filled_count &&
                      column.is_narrow == layout.columns.front().is_narrow &&
                      column.filled_count > 0;
           });
}

/// Returns true if the lines may be names with the surname first, as in `Lee, Ann`.
[[nodiscard]] inline bool has_inverted_names(const Analysis& analysis,
                                             const ResolvedOptions& options) {
    const Layout& layout = analysis.layout;
    const RowStatistics rows =
        compute_row_statistics(*analysis.table, options, layout.header_line());
    return layout.is<UnknownColumn>() && !layout.has_column_headings() && !options.separator &&
           rows.is_spaced && rows.max_width == 2 && layout.columns.back().is_narrow &&
           layout.columns.front().is_name_like();
}

/// Returns the candidates for a table whose column of names is not known.
[[nodiscard]] inline std::vector<Candidate>
generate_column_candidates(const CandidateSource& source) {
    constexpr std::size_t max_single_columns = 3;
    const Table& table = *source.analysis().table;
    const Layout& layout = source.analysis().layout;
    Candidate base = source.make_candidate();
    const std::optional<std::size_t> ticket_column = detect_ticket_column(layout);
    if (ticket_column && base.options.tickets == TicketSource::unspecified) {
        select_ticket_column(base.options, layout, *ticket_column);
    }
    const RowStatistics rows = compute_row_statistics(table, base.options, layout.header_line());
    const bool has_header = layout.has_column_headings();
    std::vector<Candidate> candidates;
    const auto add = [&](const ColumnSelection& columns, bool omits_first_row = false) {
        Candidate& candidate = candidates.emplace_back(base);
        candidate.options.columns = columns;
        if (omits_first_row && !base.options.lines) {
            candidate.options.lines =
                select_lines(table, [](std::size_t index) { return index > 0; });
        }
    };
    if (!has_header && is_grid_of_names(layout)) {
        add(CellRange{});
    }
    const std::vector<ColumnStatistics> ranked = rank_columns(layout.columns, false);
    for (const ColumnSelection& selection : combine_columns(ranked)) {
        add(selection);
    }
    const bool omits_first_row =
        !has_header && layout.header == nullptr && starts_with_likely_header(table);
    const auto add_column = [&](std::size_t rank, bool omits) {
        add(JoinedColumns{{ranked[rank].index}}, omits);
    };
    add_column(0, omits_first_row);
    if (layout.header == nullptr && (omits_first_row || !has_value_cell(table.rows.front()))) {
        add_column(0, !omits_first_row);
    }
    if (!has_header || rows.is_one_line || !rows.is_rectangular) {
        add(CellRange{});
    }
    for (std::size_t rank = 1; rank < (std::min)(ranked.size(), max_single_columns); ++rank) {
        add_column(rank, omits_first_row);
    }
    return candidates;
}

/// Returns the candidates for a table whose column of names is known.
[[nodiscard]] inline std::vector<Candidate> generate_row_candidates(const CandidateSource& source) {
    const Analysis& analysis = source.analysis();
    const TableRow* const header = analysis.layout.header;
    std::vector<Candidate> candidates;
    if (analysis.reports(ErrorCode::swallowed_rows)) {
        candidates.emplace_back(source.make_candidate()).options.ignores_quotes = true;
    }
    if (header == nullptr || analysis.diagnostics.empty()) {
        return candidates;
    }
    const auto second_header =
        std::ranges::find_if(analysis.diagnostics, [&](const Diagnostic& diagnostic) {
            return diagnostic.code() == ErrorCode::stray_header &&
                   analysis.get_row(diagnostic.entry_index).follows_blank;
        });
    if (second_header != analysis.diagnostics.end()) {
        const LineSet::Range below{analysis.get_row(second_header->entry_index).line + 1};
        candidates.emplace_back(source.make_candidate()).options.lines = LineSet{{below}};
    }
    const TableRow& flagged = analysis.get_row(analysis.diagnostics.front().entry_index);
    const bool may_be_transposed =
        std::get<OnePerRow>(analysis.layout.source).columns.front() == 0 &&
        header->filled_count > 2 && &flagged == header + 1 && flagged.filled_count > 2;
    if (may_be_transposed) {
        Candidate& candidate = candidates.emplace_back(source.make_candidate());
        candidate.options.columns = CellRange{1};
        candidate.options.lines = LineSet{{{header->line, header->line}}};
    }
    return candidates;
}

/// Returns the selection that prefixes each name with a column that distinguishes namesakes, if
/// any.
[[nodiscard]] inline std::optional<ColumnSelection>
find_distinguishing_columns(const Layout& layout) {
    const auto* const source = std::get_if<OnePerRow>(&layout.source);
    if (source == nullptr || source->columns.size() != 1 || layout.header == nullptr) {
        return std::nullopt;
    }
    const std::size_t names = source->columns.front();
    const auto other = std::ranges::find_if(layout.columns, [&](const ColumnStatistics& column) {
        return column.index != names && !column.has_timestamps && column.prose_count == 0 &&
               column.filled_count == column.row_count && column.distinct_count > 1;
    });
    return other == layout.columns.end()
               ? std::nullopt
               : std::optional<ColumnSelection>{JoinedColumns{{other->index, names}}};
}

} // namespace dari::inline DARI_ABI::detail
