// Reads a typed or pasted list of results.
#pragma once

#include <dari/error.hpp>
#include <dari/list/detail/result_entries.hpp>
#include <dari/list/detail/table.hpp>
#include <dari/lottery/execute_results.hpp>
#include <dari/text/clean.hpp>
#include <dari/text/detail/error_list.hpp>
#include <dari/text/label.hpp>
#include <dari/version.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace dari::inline DARI_ABI {

/// What the caller of `read_results` knows about the list.
struct ResultsOptions {
    /// The number of results, if it is known. `100,500원` is two results only if that yields it.
    std::optional<std::size_t> expected_count{};
    /// If true, `coffee x3`, `1-3`, `A;B` and `50,100` are read as written, unless that contradicts
    /// `expected_count`. Set it if a wrong number of results is caught later, as it is without a
    /// fill.
    bool is_literal = false;
    /// If true, `1-3` and `W1-W5` expand to each result in the range.
    bool ranges = false;
};

/// Reads results as a user types or pastes them: on one line, or one per line. Throws for what
/// could be misread (`split_number`, `count_in_result`, `number_range`, `semicolon_in_result`,
/// `results_heading`, `stray_separator`, `mixed_separators`, or `not_a_list` for a table), for
/// which `result_offers` has readings to choose from. Also throws the errors of
/// `ExecuteResults::parse`.
[[nodiscard]] inline ExecuteResults read_results(std::string_view text,
                                                 const ResultsOptions& options = {}) {
    using namespace detail;
    const Table table = tokenize_results(text);
    if (is_result_table(table)) {
        throw_error({ErrorCode::not_a_list});
    }
    const std::vector<ResultEntry> entries = extract_results(table, options.expected_count);
    const bool is_literal =
        options.is_literal && options.expected_count.value_or(entries.size()) == entries.size();
    ErrorList errors;
    std::vector<std::string> results;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const ResultEntry& entry = entries[index];
        const NormalizedText label = normalize_and_measure(entry.text);
        const bool is_expanded = options.ranges && entry.warning == ErrorCode::number_range;
        Verdict fault = entry.error ? Fault{*entry.error} : check_label(label, result_length_limit);
        if (!fault && entry.warning && !is_literal && !is_expanded) {
            fault = Fault{*entry.warning};
        }
        if (fault) {
            fault->item = index + 1;
            fault->line = table.rows.size() > 1 ? entry.place.line : 0;
            errors.add(*fault, excerpt(entry.error ? entry.text : label.text));
        }
        append_result(results, entry, options.ranges);
    }
    errors.throw_if_any();
    return ExecuteResults{results};
}

} // namespace dari::inline DARI_ABI
