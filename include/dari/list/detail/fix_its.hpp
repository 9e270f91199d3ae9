// The fix-its: changes to the options that resolve the diagnostics of a reading.
#pragma once

#include <dari/error.hpp>
#include <dari/list/detail/analyze.hpp>
#include <dari/list/detail/candidate.hpp>
#include <dari/list/detail/detect_layout.hpp>
#include <dari/list/detail/diagnostic.hpp>
#include <dari/list/detail/extract_entries.hpp>
#include <dari/list/detail/extract_tickets.hpp>
#include <dari/list/detail/options.hpp>
#include <dari/list/detail/separator.hpp>
#include <dari/version.hpp>

#include <cstddef>
#include <vector>

namespace dari::inline DARI_ABI::detail {

[[nodiscard]] constexpr bool omits_finding(FixPolicy policy, Finding finding) noexcept {
    return (finding == Finding::not_a_player && policy > FixPolicy::keep_all) ||
           (finding == Finding::unusual_name && policy == FixPolicy::omit_unusual_too);
}

/// Sets the option that suppresses `rule` without changing the entries of `analysis`. Returns true
/// if the lines must be selected too.
[[nodiscard]] inline bool suppress_rule(ResolvedOptions& options, const LintRule& rule,
                                        const Analysis& analysis) {
    const Layout& layout = analysis.layout;
    const Separator& current = analysis.table->dialect.separator;
    if (intersects(rule.suppressed_by, OptionMask::lines)) {
        return true;
    }
    if (intersects(rule.suppressed_by, OptionMask::lines_and_columns)) {
        const std::size_t column = std::get<OnePerRow>(layout.source).columns.front();
        options.columns = options.columns.value_or(JoinedColumns{{column}});
        return true;
    }
    if (intersects(rule.suppressed_by, OptionMask::columns)) {
        options.columns = CellRange{};
    } else if (layout.is<OnePerLine>()) {
        options.separator = Separator{"none"};
    } else { // Unlike `,`, the keyword `comma` keeps brackets whole.
        options.separator = current.is_only(",") ? Separator{"comma"} : current;
    }
    return false;
}

/// Resolves `ticket_suffix` or `ticket_column`.
inline void resolve_ticket_diagnostic(ResolvedOptions& options, ErrorCode code,
                                      const Layout& layout, FixPolicy policy) {
    if (code == ErrorCode::ticket_suffix) {
        options.tickets =
            policy == FixPolicy::as_written ? TicketSource::none : TicketSource::suffix;
    } else if (policy == FixPolicy::as_written) {
        options.columns = JoinedColumns{{std::get<OnePerRow>(layout.source).columns.front()}};
    } else {
        select_ticket_column(options, layout, detect_ticket_column(layout).value());
    }
}

/// Updates `options` so that the diagnostics of `analysis` are resolved under `policy`. With
/// `includes_suppressed`, it also omits the lines that only their selection has kept from being
/// flagged. Returns false if an error cannot be fixed, or if no line is left.
[[nodiscard]] inline bool apply_fix_its(ResolvedOptions& options, const Analysis& analysis,
                                        FixPolicy policy, bool includes_suppressed) {
    std::vector<bool> is_selected(analysis.table->rows.size());
    for (std::size_t index = 0; index < is_selected.size(); ++index) {
        const std::size_t line = analysis.table->rows[index].line;
        is_selected[index] = line > analysis.layout.header_line() && !options.excludes_line(line);
    }
    bool selects_lines = false;
    for (const Diagnostic& diagnostic : analysis.diagnostics) {
        const Entry& entry = analysis.entries[diagnostic.entry_index];
        if (diagnostic.rule == nullptr) { // An error. Selecting a row without a name skips it.
            if (entry.item > 0 || entry.error == ErrorCode::ticket_count) {
                return false;
            }
            is_selected[entry.row_index] = entry.error == ErrorCode::no_name;
            selects_lines = true;
        } else if (omits_finding(policy, diagnostic.rule->finding) &&
                   (includes_suppressed || !diagnostic.is_suppressed)) {
            is_selected[entry.row_index] = false;
            selects_lines = true;
        } else if (!diagnostic.is_suppressed &&
                   intersects(diagnostic.rule->suppressed_by, OptionMask::tickets)) {
            resolve_ticket_diagnostic(options, diagnostic.rule->code, analysis.layout, policy);
        } else if (!diagnostic.is_suppressed) {
            selects_lines |= suppress_rule(options, *diagnostic.rule, analysis);
        }
    }
    if (selects_lines) {
        options.lines = select_lines(*analysis.table,
                                     [&](std::size_t index) -> bool { return is_selected[index]; });
    }
    return !selects_lines || options.lines;
}

} // namespace dari::inline DARI_ABI::detail
