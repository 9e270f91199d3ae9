// Phase 2: detects the delimiter from the first rows.
#pragma once

#include <dari/list/detail/features.hpp>
#include <dari/list/detail/headings.hpp>
#include <dari/list/detail/markers.hpp>
#include <dari/list/detail/options.hpp>
#include <dari/list/detail/row_statistics.hpp>
#include <dari/list/detail/separator.hpp>
#include <dari/list/detail/table.hpp>
#include <dari/list/detail/tokenize.hpp>
#include <dari/text/detail/words.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>

namespace dari::inline DARI_ABI::detail {

/// How well a delimiter fits a text. Scores compare member by member.
struct DialectScore {
    /// The number of rows that are as wide as the first row with a heading of names.
    std::size_t consistent_row_count = 0;
    /// Without such a row: 2 per row that it divides, or 1 if it splits a quoted name.
    std::size_t division_score = 0;
    bool wins_tie = false; ///< Every row has it or, in a single line, it is the comma.

    friend auto operator<=>(DialectScore, DialectScore) = default;
};

[[nodiscard]] inline bool is_short_name_heading(const Cell& cell) {
    constexpr std::size_t max_words =
        2; // A longer one may be several cells under another delimiter.
    return rank_cell_as_heading(cell.text) >= HeadingRank::person &&
           compute_features(cell.text).word_count <= max_words;
}

/// A mail program writes `"a" <x>; "b" <y>`.
[[nodiscard]] inline bool splits_quoted_text(const Cell& cell) {
    return cell.error ||
           (!cell.is_quoted && (cell.text.ends_with('"') || cell.text.contains("; \"")));
}

[[nodiscard]] inline DialectScore score_dialect(const Table& sample) {
    const bool is_one_row = sample.rows.size() < 2;
    DialectScore score{.wins_tie = !is_one_row || sample.dialect.separator.is_informal()};
    std::size_t header_width = 0;
    for (const TableRow& row : sample.rows) {
        if (header_width == 0 && !is_one_row && row.cells.size() > 1 &&
            row.has_cell(is_short_name_heading)) {
            header_width = row.cells.size();
        }
        score.consistent_row_count += row.cells.size() == header_width ? 1U : 0U;
        score.division_score +=
            row.is_divided() ? 2 - std::size_t{row.has_cell(splits_quoted_text)} : 0;
        score.wins_tie &= row.is_divided() || (!is_one_row && row.cells.size() > row.filled_count);
    }
    return score.consistent_row_count > 0 ? DialectScore{score.consistent_row_count} : score;
}

[[nodiscard]] inline bool is_markdown_table(std::string_view text, const Table& sample) {
    const auto is_enclosed = [](const TableRow& row) {
        return row.text.size() > 2 && row.text.starts_with('|') && row.text.ends_with('|');
    };
    return std::ranges::any_of(sample.rows, is_enclosed) || text.contains("-|-") ||
           text.contains("- | -");
}

/// Returns false if `token` cannot be the delimiter. `sample` is split at every kind of comma.
[[nodiscard]] inline bool is_possible_delimiter(std::string_view token, std::string_view text,
                                                const Table& sample) {
    const RowStatistics rows = compute_row_statistics(sample);
    if (token == "|") {
        return is_markdown_table(text, sample);
    }
    if (token == "marks") {
        const std::string_view line = rows.row_count == 1 ? sample.rows[0].as_one_cell().text : "";
        return line.starts_with('@') || parse_marker(line).style == ListMarker::numbered;
    }
    if (token == ",") {
        return !rows.is_one_column && !rows.is_one_line;
    }
    return text.contains(token == "tab" ? "\t" : token);
}

/// Returns the separator of every kind of comma, unless one of `alternatives` fits `text` as well.
/// A later alternative wins a tie.
[[nodiscard]] inline Separator
detect_separator(std::string_view text, bool ignores_quotes,
                 std::initializer_list<std::string_view> alternatives) {
    const auto tokenize_sample = [&](std::string_view token) {
        return tokenize(text, {{token}, ignores_quotes}, sample_row_count);
    };
    const std::string first_line = fold_case_and_width(text.substr(0, text.find_first_of("\r\n")));
    const Table informal = tokenize_sample("comma");
    std::string_view best = "comma";
    DialectScore best_score = score_dialect(informal);
    for (const std::string_view token : alternatives) {
        if (first_line == std::string{"sep="}.append(token == "tab" ? "" : token)) {
            return {token};
        }
        const DialectScore score = is_possible_delimiter(token, text, informal)
                                       ? score_dialect(tokenize_sample(token))
                                       : DialectScore{};
        if (score >= best_score && score != DialectScore{}) {
            best = token;
            best_score = score;
        }
    }
    return {best};
}

[[nodiscard]] inline Dialect detect_dialect(std::string_view text, const ResolvedOptions& options) {
    if (options.separator) {
        return {*options.separator, options.ignores_quotes};
    }
    return {detect_separator(text, options.ignores_quotes, {"marks", ",", "tab", ";", "|"}),
            options.ignores_quotes};
}

} // namespace dari::inline DARI_ABI::detail
