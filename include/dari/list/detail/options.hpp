// Phase 1: parses the strings in `Answers` into typed options.
#pragma once

#include <dari/bounded.hpp>
#include <dari/error.hpp>
#include <dari/list/answers.hpp>
#include <dari/list/detail/separator.hpp>
#include <dari/list/line_set.hpp>
#include <dari/text/clean.hpp>
#include <dari/text/detail/strings.hpp>
#include <dari/text/detail/words.hpp>
#include <dari/text/label.hpp>
#include <dari/text/parse.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace dari::inline DARI_ABI::detail {

/// The maximum number of separators, and of columns, in `Answers`. The work per cell grows with it.
inline constexpr std::size_t max_option_values = 32;

/// `2`, `이름` or `1,2`: each row has one name, which is these cells joined with a space.
struct JoinedColumns {
    std::vector<std::variant<std::size_t, std::string>> columns; ///< 0-based indices or headings.

    friend bool operator==(const JoinedColumns&, const JoinedColumns&) = default;
};

/// `2-` or `1-5`: each cell in this inclusive, 0-based range is a name, row by row.
struct CellRange {
    std::size_t first = 0;
    std::size_t last = SIZE_MAX;

    friend bool operator==(CellRange, CellRange) = default;
};

/// `2+4`: each cell of these 0-based columns is a name, column by column.
struct StackedColumns {
    std::vector<std::size_t> columns;

    friend bool operator==(const StackedColumns&, const StackedColumns&) = default;
};

using ColumnSelection = std::variant<JoinedColumns, CellRange, StackedColumns>;

enum class TicketSource : std::uint8_t { unspecified, none, suffix, repeats, column };

/// The keyword of each source before `column`.
inline constexpr auto ticket_keywords =
    std::to_array<std::string_view>({"", "none", "suffix", "repeats"});

/// Each optional is empty unless the user, or a candidate for an offer, has set it.
struct ResolvedOptions {
    std::optional<Separator> separator{};
    std::optional<ColumnSelection> columns{};
    std::optional<LineSet> lines{};
    bool ignores_quotes = false;
    bool expands_ranges = false;
    bool drops_repeats = false;
    bool numbers_repeats = false;
    TicketSource tickets{};
    std::string ticket_column{}; ///< A heading or a 1-based number.
    std::map<std::string, bool, std::less<>> plays_by_key{};

    [[nodiscard]] bool excludes_line(std::size_t line) const {
        return lines && !lines->contains(line);
    }

    friend bool operator==(const ResolvedOptions&, const ResolvedOptions&) = default;
};

/// Returns the 0-based index for a 1-based column `number`, or an index that no table has.
[[nodiscard]] inline std::size_t parse_column_number(std::string_view number) {
    return parse_digits(number).value_or(0) - 1;
}

[[nodiscard]] inline ColumnSelection
parse_column_selection(const std::vector<std::string>& choices) {
    const auto is_numeric = [](std::string_view key) { return consists_of(key, "0123456789+-~"); };
    const std::string key = fold_case_and_width(choices.front());
    const std::size_t dash = key.find_first_of("-~");
    if (choices.size() == 1 && is_numeric(key) && dash < key.size()) {
        const bool is_open = dash + 1 == key.size();
        const CellRange range{parse_column_number(key.substr(0, dash)),
                              is_open ? SIZE_MAX : parse_column_number(key.substr(dash + 1))};
        return is_open || range.last != SIZE_MAX ? range : CellRange{SIZE_MAX};
    }
    if (choices.size() == 1 && is_numeric(key) && key.contains('+')) {
        StackedColumns stacked;
        for (const std::string_view number : split_at(key, '+')) {
            stacked.columns.push_back(parse_column_number(number));
        }
        require(
            check_range(ErrorCode::too_many_choices, stacked.columns.size(), 0, max_option_values));
        return stacked;
    }
    JoinedColumns joined;
    for (const std::string& choice : choices) {
        if (const std::string number = fold_case_and_width(choice); is_numeric(number)) {
            joined.columns.emplace_back(parse_column_number(number));
        } else {
            joined.columns.emplace_back(choice);
        }
    }
    return joined;
}

/// Throws `too_many_choices`, or a text error for a separator.
[[nodiscard]] inline ResolvedOptions resolve_options(const Answers& answers) {
    ResolvedOptions options{.lines = answers.lines,
                            .ignores_quotes = answers.ignore_quotes,
                            .expands_ranges = answers.ranges,
                            .drops_repeats = answers.unique,
                            .numbers_repeats = answers.namesakes};
    const std::string separator = clean(answers.separator);
    const std::vector<std::string_view> tokens = split_at(separator, ' ');
    for (const std::size_t count : {tokens.size(), answers.columns.size()}) {
        require(check_range(ErrorCode::too_many_choices, count, 0, max_option_values));
    }
    if (!separator.empty()) {
        options.separator.emplace();
        for (const std::string_view token : tokens) {
            options.separator->add(Label{token}); // The label's limit bounds the length.
        }
    }
    if (!answers.columns.empty()) {
        options.columns = parse_column_selection(answers.columns);
    }
    const std::string tickets = clean(answers.tickets);
    options.tickets = static_cast<TicketSource>(std::ranges::find(ticket_keywords, tickets) -
                                                ticket_keywords.begin());
    options.ticket_column = options.tickets == TicketSource::column ? tickets : "";
    for (const auto& [name, plays] : answers.named) {
        options.plays_by_key[name_key(name)] = plays;
    }
    return options;
}

[[nodiscard]] inline std::vector<std::string>
format_column_selection(const ColumnSelection& selection) {
    const auto to_number = [](std::size_t index) { return std::to_string(index + 1); };
    if (const auto* const range = std::get_if<CellRange>(&selection)) {
        return {to_number(range->first) + '-' +
                (range->last == SIZE_MAX ? "" : to_number(range->last))};
    }
    if (const auto* const stacked = std::get_if<StackedColumns>(&selection)) {
        std::string text;
        for (const std::size_t column : stacked->columns) {
            text += (text.empty() ? "" : "+") + to_number(column);
        }
        return {text};
    }
    std::vector<std::string> choices;
    for (const auto& column : std::get<JoinedColumns>(selection).columns) {
        const auto* const heading = std::get_if<std::string>(&column);
        choices.push_back(heading != nullptr ? *heading : to_number(std::get<std::size_t>(column)));
    }
    return choices;
}

/// The inverse of `resolve_options`.
[[nodiscard]] inline Answers to_answers(const ResolvedOptions& options) {
    Answers answers{.lines = options.lines,
                    .unique = options.drops_repeats,
                    .ranges = options.expands_ranges,
                    .named = {options.plays_by_key.begin(), options.plays_by_key.end()},
                    .namesakes = options.numbers_repeats,
                    .ignore_quotes = options.ignores_quotes};
    answers.tickets = options.tickets == TicketSource::column
                          ? std::string_view{options.ticket_column}
                          : ticket_keywords.at(std::to_underlying(options.tickets));
    const Separator separator = options.separator.value_or(Separator{});
    for (const std::string& token : separator.tokens()) {
        answers.separator += (answers.separator.empty() ? "" : " ") + token;
    }
    if (options.columns) {
        answers.columns = format_column_selection(*options.columns);
    }
    return answers;
}

} // namespace dari::inline DARI_ABI::detail
