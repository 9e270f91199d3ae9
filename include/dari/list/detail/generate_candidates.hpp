// Orders the candidates of every generator.
#pragma once

#include <dari/error.hpp>
#include <dari/list/detail/analyze.hpp>
#include <dari/list/detail/candidate.hpp>
#include <dari/list/detail/detect_layout.hpp>
#include <dari/list/detail/diagnostic.hpp>
#include <dari/list/detail/frame_candidates.hpp>
#include <dari/list/detail/options.hpp>
#include <dari/list/detail/periods.hpp>
#include <dari/list/detail/row_statistics.hpp>
#include <dari/list/detail/section_candidates.hpp>
#include <dari/list/detail/separator.hpp>
#include <dari/list/detail/table_candidates.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <optional>
#include <vector>

namespace dari::inline DARI_ABI::detail {

/// Returns true if a program wrote the table: it has headings, or is rectangular and without
/// spaces.
[[nodiscard]] inline bool is_exported_table(const Analysis& analysis) {
    const RowStatistics rows = compute_row_statistics(*analysis.table);
    return analysis.layout.is<UnknownColumn>() && analysis.table->dialect.separator.is_export() &&
           rows.is_rectangular && !rows.is_spaced;
}

/// Returns the candidates other than the list as it was read, the likeliest first.
[[nodiscard]] inline std::vector<Candidate> generate_candidates(const CandidateSource& source) {
    const Analysis& analysis = source.analysis();
    std::vector<Candidate> candidates;
    const auto append = [&](const std::vector<Candidate>& more) {
        candidates.insert(candidates.end(), more.begin(), more.end());
    };
    if (analysis.reports(ErrorCode::stray_header) && analysis.layout.is<CellRange>()) {
        return {}; // A header without rows has no players.
    }
    const auto is_about_tickets = [](const Diagnostic& diagnostic) {
        return diagnostic.code() == ErrorCode::ticket_suffix;
    };
    if (!analysis.diagnostics.empty() &&
        std::ranges::all_of(analysis.diagnostics, is_about_tickets)) {
        candidates.push_back(source.make_candidate());
    }
    // A lone short range, such as `1-3`, is not flagged, but is too few players.
    if (analysis.reports(ErrorCode::number_range) || analysis.entries.size() == 1) {
        candidates.emplace_back(source.make_candidate()).options.expands_ranges = true;
    }
    if (analysis.reports(ErrorCode::mixed_separators)) { // `Lee, Ann; Kim, Bo`
        candidates.emplace_back(source.make_candidate()).options.separator =
            Separator{";", "tab"}.select_matching(analysis.table->rows.front().text);
    }
    for (const std::optional<Candidate>& comments :
         {generate_byline_candidate(source), generate_period_candidate(source)}) {
        if (comments) {
            candidates.push_back(*comments);
        }
    }
    if (has_inverted_names(analysis, source.make_candidate().options)) {
        candidates.emplace_back(source.make_candidate()).options.separator = Separator{"none"};
    }
    // No notice is as long as a chat log.
    const bool is_long_log =
        source.lines().size() > period_sample_size && has_frame(source.lines());
    const SectionCandidates sections = is_long_log || is_exported_table(analysis)
                                           ? SectionCandidates{}
                                           : generate_section_candidates(source);
    append(sections.likely);
    if (!sections.has_players_heading ||
        sections.likely.empty()) { // A notice's labels are no frame.
        append(generate_frame_candidates(source));
    }
    if (analysis.layout.is<UnknownColumn>()) {
        append(generate_column_candidates(source));
    } else if (analysis.layout.is<OnePerRow>()) {
        append(generate_row_candidates(source));
    }
    if (!analysis.reports(ErrorCode::framed_lines)) {
        candidates.push_back(source.make_candidate(FixPolicy::omit_unusual_too));
    }
    append(sections.possible);
    return candidates;
}

} // namespace dari::inline DARI_ABI::detail
