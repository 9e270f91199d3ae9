// Phase 6, continued: reads each entry's number of tickets, from its suffix or from a column.
#pragma once

#include <dari/error.hpp>
#include <dari/ladder/sampling.hpp>
#include <dari/list/count.hpp>
#include <dari/list/detail/column_statistics.hpp>
#include <dari/list/detail/detect_header.hpp>
#include <dari/list/detail/detect_layout.hpp>
#include <dari/list/detail/document.hpp>
#include <dari/list/detail/extract_entries.hpp>
#include <dari/list/detail/options.hpp>
#include <dari/list/detail/table.hpp>
#include <dari/list/detail/word_lists.hpp>
#include <dari/list/reading.hpp>
#include <dari/text/detail/strings.hpp>
#include <dari/text/detail/words.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace dari::inline DARI_ABI::detail {

struct TicketSuffix {
    std::string_view name;
    std::string_view count; ///< It starts with a digit or a minus sign, and may be invalid.
};

/// Splits `name*3`, `name x3` or `이름x3`. The `x` of `Max3` is a part of the name.
[[nodiscard]] inline std::optional<TicketSuffix> split_ticket_suffix(std::string_view text) {
    static constexpr CharacterSet signs{"*xX\u00D7\uFF0A"};
    std::size_t offset = text.size();
    while (offset > 0 && signs.size_at(text, offset) == 0) {
        --offset;
    }
    if (offset == 0) {
        return std::nullopt;
    }
    const std::string_view name = text.substr(0, offset);
    std::string_view count = text.substr(offset + signs.size_at(text, offset));
    count.remove_prefix(measure_blank_prefix(count));
    const bool is_in_word = is_ascii_letter(get_byte(text, offset)) && !name.ends_with(' ') &&
                            static_cast<unsigned char>(get_byte(text, offset - 1)) < 0x80;
    const std::string number = fold_case_and_width(count);
    if (is_in_word || !consists_of(number, "0123456789.-") ||
        !std::ranges::any_of(number, is_digit)) {
        return std::nullopt;
    }
    return TicketSuffix{name.substr(0, name.find_last_not_of(' ') + 1), count};
}

/// Returns the whole number in `text`, which a spreadsheet may have written as `1,000` or `3.0`.
[[nodiscard]] inline std::optional<std::size_t> parse_ticket_count(std::string_view text) {
    constexpr std::size_t group_size = 4; // A comma and three digits.
    std::string number = fold_case_and_width(text);
    if (number.ends_with(".0")) {
        number.resize(number.size() - 2);
    }
    if (number.size() > group_size && number[number.size() - group_size] == ',') {
        number.erase(number.size() - group_size, 1);
    }
    return read_count(number);
}

/// Removes the suffix of `entry`, and returns its count. A quoted name precedes it: `"Lee, Ann"
/// *3`.
[[nodiscard]] inline std::string_view take_ticket_suffix(Document& document, Entry& entry) {
    const std::optional<TicketSuffix> suffix = split_ticket_suffix(entry.text);
    if (!suffix) {
        return "1";
    }
    entry.text = suffix->name;
    if (!entry.is_quoted && entry.text.size() > 2 && entry.text.starts_with('"') &&
        entry.text.ends_with('"')) {
        entry.text = document.store(unescape_quotes(entry.text.substr(1, entry.text.size() - 2)));
        entry.is_quoted = true;
    }
    return suffix->count;
}

/// Sets the `ticket_count` of each entry that may play. One with no ticket becomes `no_tickets`,
/// and one with an invalid count gets the error `ticket_count`.
inline void extract_tickets(Document& document, std::span<Entry> entries, const Table& table,
                            const Layout& layout, const ResolvedOptions& options) {
    if (options.tickets != TicketSource::suffix && !layout.ticket_column) {
        return;
    }
    for (Entry& entry : entries) {
        if (entry.standing != Standing::plays || entry.error) {
            continue;
        }
        const std::string_view text = layout.ticket_column
                                          ? table.rows[entry.row_index][*layout.ticket_column].text
                                          : take_ticket_suffix(document, entry);
        const std::size_t count = parse_ticket_count(text).value_or(SIZE_MAX);
        if (count > max_tickets) {
            entry.error = ErrorCode::ticket_count;
        } else {
            entry.ticket_count = static_cast<std::uint16_t>(count);
            entry.standing = count == 0 ? Standing::no_tickets : Standing::plays;
        }
    }
}

/// Returns the index of a column whose heading means tickets and which has numbers, if any.
[[nodiscard]] inline std::optional<std::size_t> detect_ticket_column(const Layout& layout) {
    const auto column =
        std::ranges::find_if(layout.columns, [](const ColumnStatistics& statistics) {
            return statistics.value_count > 0 && ticket_words.matches_prefix(statistics.heading);
        });
    return column == layout.columns.end() ? std::nullopt : std::optional{column->index};
}

/// Sets `options` to take the tickets from `column`: by its heading, unless that could be misread.
inline void select_ticket_column(ResolvedOptions& options, const Layout& layout,
                                 std::size_t column) {
    const std::string& heading = layout.columns[column].heading;
    const bool is_unique = find_columns_by_heading(*layout.header, heading) == std::vector{column};
    options.tickets = TicketSource::column;
    options.ticket_column = is_unique ? heading : std::to_string(column + 1);
}

} // namespace dari::inline DARI_ABI::detail
