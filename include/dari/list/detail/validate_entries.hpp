// Phase 7: normalizes each entry, and reports those that cannot be names.
#pragma once

#include <dari/error.hpp>
#include <dari/list/detail/diagnostic.hpp>
#include <dari/list/detail/document.hpp>
#include <dari/list/detail/extract_entries.hpp>
#include <dari/list/detail/options.hpp>
#include <dari/list/reading.hpp>
#include <dari/text/label.hpp>
#include <dari/version.hpp>

#include <cstddef>
#include <span>
#include <vector>

namespace dari::inline DARI_ABI::detail {

/// Sets the `cell` of each entry that may play. One that `options` names as absent becomes
/// `left_out`, and an invalid one `unread`. Returns the errors of the invalid ones.
[[nodiscard]] inline std::vector<Diagnostic> validate_entries(Document& document,
                                                              std::span<Entry> entries,
                                                              const ResolvedOptions& options,
                                                              NameLimit limit) {
    std::vector<Diagnostic> errors;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        Entry& entry = entries[index];
        if (entry.standing != Standing::plays) {
            continue;
        }
        const NormalizedCell& cell = document.normalize(entry.text, index);
        const auto named = options.plays_by_key.find(cell.key());
        if (named != options.plays_by_key.end() && !named->second) {
            entry.standing = Standing::left_out;
            continue;
        }
        Verdict fault = check_label(cell.view(), to_length_limit(limit));
        if (entry.error || cell.fault() != nullptr) {
            fault = entry.error ? Fault{*entry.error} : *cell.fault();
        }
        entry.cell = entry.error ? nullptr : &cell;
        if (fault) {
            entry.standing = Standing::unread;
            errors.push_back({.entry_index = index, .error = &document.store(*fault)});
        }
    }
    return errors;
}

} // namespace dari::inline DARI_ABI::detail
