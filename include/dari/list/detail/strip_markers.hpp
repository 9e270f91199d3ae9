// Phase 6: removes the numbers or bullets that a list has before its names.
#pragma once

#include <dari/list/detail/extract_entries.hpp>
#include <dari/list/detail/markers.hpp>
#include <dari/list/reading.hpp>
#include <dari/text/detail/strings.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

namespace dari::inline DARI_ABI::detail {

/// In one line, a symbol that touches a name is more likely a part of it.
[[nodiscard]] inline ListMarker find_entry_marker(const Entry& entry, bool is_multiline) {
    const ListMarker marker = entry.is_quoted || entry.standing != Standing::plays
                                  ? ListMarker{}
                                  : parse_marker(entry.text);
    const bool is_separate = is_multiline || marker.style == ListMarker::numbered ||
                             get_byte(entry.text, marker.size) == ' ';
    return is_separate ? marker : ListMarker{};
}

/// Returns the most frequent style, if it is frequent enough. A sequence has the empty style.
[[nodiscard]] inline std::optional<std::string_view>
detect_marker_style(std::span<const Entry> entries, bool is_multiline) {
    constexpr std::size_t max_entries_per_marker = 4; // A notice has many lines beside its list.
    std::map<std::string_view, std::size_t> count_by_style;
    std::size_t previous_ordinal = 0;
    for (const Entry& entry : entries) {
        const ListMarker marker = find_entry_marker(entry, is_multiline);
        if (!marker.style.empty() || marker.ordinal == previous_ordinal + 1 ||
            marker.ordinal == 1) {
            ++count_by_style[marker.style];
            previous_ordinal = marker.ordinal;
        }
    }
    const auto best =
        std::ranges::max_element(count_by_style, {}, [](const auto& pair) { return pair.second; });
    const std::size_t count = best == count_by_style.end() ? 0 : best->second;
    // Two markers may be a coincidence, so they must be half of the list.
    const std::size_t max_entry_count = count == 2 ? 2 * count : max_entries_per_marker * count;
    const auto entry_count = std::ranges::count(entries, Standing::plays, &Entry::standing);
    return count > 1 && std::cmp_less_equal(entry_count, max_entry_count)
               ? std::optional{best->first}
               : std::nullopt;
}

/// If `entries` has a style of marker, removes every marker that precedes a name, and sets
/// `lacks_marker` on the entries without that style. Returns the number of markers removed.
inline std::size_t strip_markers(std::span<Entry> entries) {
    const bool is_multiline =
        !entries.empty() && entries.front().row_index < entries.back().row_index;
    const std::optional<std::string_view> style = detect_marker_style(entries, is_multiline);
    if (!style) {
        return 0;
    }
    std::size_t stripped_count = 0;
    for (Entry& entry : entries) {
        const ListMarker marker = find_entry_marker(entry, is_multiline);
        const std::string_view name = marker.size > 0 ? skip_marker(entry.text, marker) : "";
        entry.lacks_marker = name.empty() || marker.style != *style;
        if (!name.empty()) {
            entry.text = name;
            ++stripped_count;
        }
    }
    for (Entry& entry : entries) { // Without any name, the markers are the names: `①`, `②`.
        entry.lacks_marker &= stripped_count > 0;
    }
    return stripped_count;
}

} // namespace dari::inline DARI_ABI::detail
