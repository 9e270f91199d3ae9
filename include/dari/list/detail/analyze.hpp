// The pipeline of the reader: from a text and options to entries with diagnostics.
#pragma once

#include <dari/error.hpp>
#include <dari/list/detail/detect_layout.hpp>
#include <dari/list/detail/diagnostic.hpp>
#include <dari/list/detail/document.hpp>
#include <dari/list/detail/extract_entries.hpp>
#include <dari/list/detail/extract_tickets.hpp>
#include <dari/list/detail/lint_context.hpp>
#include <dari/list/detail/lint_rules.hpp>
#include <dari/list/detail/options.hpp>
#include <dari/list/detail/strip_markers.hpp>
#include <dari/list/detail/table.hpp>
#include <dari/list/detail/validate_entries.hpp>
#include <dari/text/label.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <cstddef>
#include <vector>

namespace dari::inline DARI_ABI::detail {

/// Holds pointers into its Document.
struct Analysis {
    const Table* table = nullptr;
    Layout layout{};
    std::vector<Entry> entries{};
    std::vector<Diagnostic> diagnostics{}; ///< In the order of the entries, lint before errors.
    std::size_t marker_count = 0;          ///< The number of list markers that were removed.

    [[nodiscard]] const TableRow& get_row(std::size_t entry_index) const {
        return table->rows[entries[entry_index].row_index];
    }
    [[nodiscard]] bool reports(ErrorCode code) const {
        return std::ranges::any_of(diagnostics, [&](const Diagnostic& diagnostic) {
            return diagnostic.code() == code && !diagnostic.is_suppressed;
        });
    }
};

/// Runs every phase from `detect_dialect` to `lint_entries`. Throws only for text that is not UTF-8
/// or exceeds a limit.
[[nodiscard]] inline Analysis analyze_list(Document& document, const ResolvedOptions& options,
                                           NameLimit limit) {
    const Table& table = document.get_table(options);
    Analysis analysis{&table, detect_layout(table, options)};
    const Layout& layout = analysis.layout;
    std::vector<Entry>& entries = analysis.entries;
    entries = extract_entries(document, table, layout, options);
    if (layout.is<OnePerLine>() || layout.header == nullptr) {
        analysis.marker_count = strip_markers(entries);
    }
    extract_tickets(document, entries, table, layout, options);
    const std::vector<Diagnostic> errors = validate_entries(document, entries, options, limit);
    analysis.diagnostics =
        lint_entries(entries, compute_list_statistics(entries, table, layout), options);
    const auto first_error =
        analysis.diagnostics.insert(analysis.diagnostics.end(), errors.begin(), errors.end());
    std::ranges::inplace_merge(analysis.diagnostics, first_error, {}, &Diagnostic::entry_index);
    return analysis;
}

} // namespace dari::inline DARI_ABI::detail
