// A possible reading of a list, and the lines from which candidates are generated.
#pragma once

#include <dari/error.hpp>
#include <dari/list/detail/analyze.hpp>
#include <dari/list/detail/diagnostic.hpp>
#include <dari/list/detail/document.hpp>
#include <dari/list/detail/features.hpp>
#include <dari/list/detail/markers.hpp>
#include <dari/list/detail/options.hpp>
#include <dari/list/detail/table.hpp>
#include <dari/list/line_set.hpp>
#include <dari/version.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dari::inline DARI_ABI::detail {

/// Which flagged lines the fix-its omit. They keep the others. Only `as_written` takes no
/// tickets from the text.
enum class FixPolicy : std::uint8_t { as_written, keep_all, omit_non_players, omit_unusual_too };

struct Candidate {
    ResolvedOptions options;
    FixPolicy policy = FixPolicy::omit_non_players;
    std::string heading{};
    bool is_log = false; ///< A repeated name is the same author again, and never a namesake.
};

/// Returns the lines of the rows that satisfy `is_selected(row_index)`, or `nullopt` if none does.
[[nodiscard]] std::optional<LineSet> select_lines(const Table& table,
                                                  std::predicate<std::size_t> auto is_selected) {
    std::vector<LineSet::Range> ranges;
    bool is_in_range = false;
    for (std::size_t index = 0; index < table.rows.size(); ++index) {
        const bool was_in_range = std::exchange(is_in_range, is_selected(index));
        const std::size_t line = table.rows[index].line;
        if (is_in_range && was_in_range) {
            ranges.back().last = line;
        } else if (is_in_range) {
            ranges.push_back({line, line});
        }
    }
    if (is_in_range) {
        ranges.back().last = SIZE_MAX;
    }
    return ranges.empty() ? std::nullopt : std::optional{LineSet{std::move(ranges)}};
}

/// A row of the text, taken as one line.
struct SourceLine {
    const TableRow* row = nullptr;
    const NormalizedCell* cell = nullptr; ///< The line without its marker.
    std::string_view marker_style;
    bool is_flagged = false; ///< A lint rule reports that it is no player.

    [[nodiscard]] const TextFeatures& features() const noexcept { return cell->features; }
};

[[nodiscard]] inline bool is_framed(const SourceLine& line) {
    return line.features().has_any(Feature::framed);
}

/// What the generators of candidates share. Holds pointers to its arguments.
class CandidateSource {
public:
    /// `analysis` is the reading of `document` with the user's `options`.
    CandidateSource(Document& document, const Analysis& analysis, const ResolvedOptions& options)
        : analysis_{&analysis}, options_{&options} {
        const std::vector<TableRow>& rows = analysis.table->rows;
        std::vector<bool> is_flagged(rows.size());
        for (const Diagnostic& diagnostic : analysis.diagnostics) {
            if (diagnostic.rule != nullptr && diagnostic.rule->finding == Finding::not_a_player &&
                diagnostic.rule->code != ErrorCode::unmarked_line) {
                is_flagged[analysis.entries[diagnostic.entry_index].row_index] = true;
            }
        }
        // The user, or a header, may have settled how lines are split.
        const bool may_resplit =
            !options.separator && !options.columns && !analysis.layout.has_column_headings();
        for (std::size_t index = 0; may_resplit && index < rows.size(); ++index) {
            if (!options.excludes_line(rows[index].line)) {
                const Cell cell = rows[index].as_one_cell();
                const ListMarker marker = cell.is_quoted ? ListMarker{} : parse_marker(cell.text);
                const std::string_view text =
                    marker.style.empty() ? cell.text : skip_marker(cell.text, marker);
                lines_.push_back(
                    {&rows[index], &document.normalize(text, index), marker.style,
                     is_flagged[index] || rows[index].line <= analysis.layout.header_line()});
            }
        }
    }

    [[nodiscard]] const Analysis& analysis() const noexcept { return *analysis_; }
    /// Returns no lines if they may not be split in another way.
    [[nodiscard]] std::span<const SourceLine> lines() const noexcept { return lines_; }

    /// Returns a candidate with the user's options.
    [[nodiscard]] Candidate make_candidate(FixPolicy policy = FixPolicy::omit_non_players) const {
        return {*options_, policy};
    }

    /// Returns the lines that satisfy `is_selected(index)`, for an index into `lines()`.
    [[nodiscard]] std::optional<LineSet>
    select(std::predicate<std::size_t> auto is_selected) const {
        const Table& table = *analysis_->table;
        std::size_t next = 0;
        return select_lines(table, [&](std::size_t row_index) {
            const bool is_line = next < lines_.size() && lines_[next].row == &table.rows[row_index];
            next += std::size_t{is_line};
            return is_line && is_selected(next - 1);
        });
    }

private:
    const Analysis* analysis_;
    const ResolvedOptions* options_;
    std::vector<SourceLine> lines_;
};

} // namespace dari::inline DARI_ABI::detail
