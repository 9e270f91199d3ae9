// Reads names from any list, from a typed line to a spreadsheet's export. docs/lists.md has the
// rules.
#pragma once

#include <dari/bounded.hpp>
#include <dari/error.hpp>
#include <dari/ladder/size.hpp>
#include <dari/list/answers.hpp>
#include <dari/list/detail/analyze.hpp>
#include <dari/list/detail/collect_players.hpp>
#include <dari/list/detail/column_statistics.hpp>
#include <dari/list/detail/detect_layout.hpp>
#include <dari/list/detail/diagnostic.hpp>
#include <dari/list/detail/document.hpp>
#include <dari/list/detail/extract_entries.hpp>
#include <dari/list/detail/options.hpp>
#include <dari/list/detail/table.hpp>
#include <dari/list/reading.hpp>
#include <dari/text/clean.hpp>
#include <dari/text/detail/name_list.hpp>
#include <dari/text/label.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace dari::inline DARI_ABI {
namespace detail {

/// Returns the first rows of a table, from its header or else from its fullest top row.
[[nodiscard]] inline std::vector<std::vector<std::string>> build_preview(const Table& table,
                                                                         const Layout& layout) {
    constexpr std::size_t max_rows = 4;
    const TableRow* row =
        layout.has_column_headings()
            ? layout.header
            : &*std::ranges::max_element(take_sample(table.rows), {}, &TableRow::filled_count);
    const std::size_t width = (std::min)(row->cells.size(), max_analyzed_columns);
    std::vector<std::vector<std::string>> preview;
    for (; preview.size() < max_rows && row <= &table.rows.back(); ++row) {
        for (auto& cells = preview.emplace_back(); cells.size() < width;) {
            cells.push_back(excerpt((*row)[cells.size()].unescape()));
        }
    }
    return preview;
}

/// Returns the first of `cells` with their numbers, as in `1 '번호', 2 '이름'`.
[[nodiscard]] inline std::string format_numbered_cells(const std::vector<std::string>& cells) {
    constexpr std::size_t max_cells_listed = 12;
    std::string text;
    for (std::size_t column = 0; column < (std::min)(cells.size(), max_cells_listed); ++column) {
        text += (column > 0 ? ", " : "") + std::to_string(column + 1) + " '" + cells[column] + "'";
    }
    return cells.size() > max_cells_listed ? text + ", ..." : text;
}

/// Returns the columns that the names come from. A header over a plain list counts as one.
[[nodiscard]] inline std::vector<Column> list_name_columns(const Layout& layout) {
    const TableRow header = layout.header != nullptr ? *layout.header : TableRow{};
    std::vector<std::size_t> indices;
    if (const auto* const row = std::get_if<OnePerRow>(&layout.source)) {
        indices = row->columns;
    } else if (const auto* const stacked = std::get_if<StackedColumns>(&layout.source)) {
        indices = stacked->columns;
    } else if (layout.has_column_headings() && layout.is<CellRange>()) {
        const CellRange range = std::get<CellRange>(layout.source);
        for (std::size_t index = range.first; index <= range.last && index < layout.columns.size();
             ++index) {
            indices.push_back(index);
        }
    } else if (layout.header != nullptr && !layout.is<UnknownColumn>()) {
        indices = {header.first_filled};
    }
    std::vector<Column> columns;
    columns.reserve(indices.size());
    for (const std::size_t index : indices) {
        columns.push_back({index + 1, excerpt(header[index].text)});
    }
    return columns;
}

[[nodiscard]] inline Reading::Entry export_entry(const Analysis& analysis, std::size_t index) {
    const Entry& entry = analysis.entries[index];
    const bool is_invalid_text = entry.cell != nullptr && entry.cell->fault() != nullptr;
    const bool plays = entry.standing == Standing::plays;
    const std::string_view text = is_invalid_text || plays ? entry.cell->text() : entry.text;
    return {plays ? std::string{text} : excerpt(text, Label::max_length),
            {analysis.get_row(index).line, entry.item},
            entry.standing};
}

[[nodiscard]] inline std::vector<Reading::Entry>
export_entries(const Analysis& analysis, const std::vector<Repeat>& repeats) {
    std::vector<Reading::Entry> entries;
    entries.reserve(analysis.entries.size());
    for (std::size_t index = 0; index < analysis.entries.size(); ++index) {
        entries.push_back(export_entry(analysis, index));
    }
    for (const auto [index, original_index] : repeats) {
        entries[index].standing = Standing::repeat;
        entries[index].twin = static_cast<std::uint32_t>(original_index);
    }
    return entries;
}

/// Returns the question for `fault` at the entry `index`. In a text of one line, `line` is 0.
[[nodiscard]] inline Reading::Question make_question(Fault fault, const Analysis& analysis,
                                                     std::size_t index) {
    const Reading::Entry entry = export_entry(analysis, index);
    const bool is_multiline =
        analysis.entries.front().row_index != analysis.entries.back().row_index;
    fault.item = index + 1;
    fault.line = is_multiline ? entry.place.line : 0;
    return {fault, excerpt(entry.text), index};
}

/// Adds one question per entry with a diagnostic, but only one for all framed lines.
inline void add_entry_questions(Reading& reading, const Analysis& analysis) {
    bool has_frame_question = false;
    std::optional<std::size_t> framed_index;
    for (const Diagnostic& diagnostic : analysis.diagnostics) {
        if (diagnostic.is_suppressed || diagnostic.entry_index == framed_index) {
            continue;
        }
        const bool is_frame = diagnostic.code() == ErrorCode::framed_lines;
        if (is_frame) {
            framed_index = diagnostic.entry_index;
        } else if (!reading.questions.empty() &&
                   reading.questions.back().entry == diagnostic.entry_index) {
            reading.questions.pop_back(); // An error supersedes a warning.
        }
        if (!is_frame || !std::exchange(has_frame_question, true)) {
            reading.questions.push_back(
                make_question(diagnostic.fault(), analysis, diagnostic.entry_index));
        }
    }
}

/// Adds one question for all of `repeats`, at the first.
inline void add_repeat_question(Reading& reading, const Analysis& analysis,
                                const std::vector<Repeat>& repeats) {
    const Fault original = make_question({}, analysis, repeats.front().original_index).fault;
    const Fault fault{.code = ErrorCode::duplicate_name,
                      .found = saturate(original.line > 0 ? original.line : original.item),
                      .count = repeats.size()};
    const std::size_t index = repeats.front().entry_index;
    reading.questions.insert(
        std::ranges::upper_bound(reading.questions, index, {}, &Reading::Question::entry),
        make_question(fault, analysis, index));
}

/// Adds the questions about the whole list. Too few names, or an unknown column, replace all
/// others.
inline void add_list_questions(Reading& reading, const Analysis& analysis,
                               const Verdict& collection_fault) {
    if (const auto* const unknown = std::get_if<UnknownColumn>(&analysis.layout.source)) {
        reading.questions = {{{unknown->cause}, format_numbered_cells(reading.preview.at(0))}};
        if (std::cmp_greater(
                std::ranges::count(analysis.entries, Standing::unread, &Entry::standing),
                RailCount::most)) {
            reading.questions.push_back(
                {{.code = ErrorCode::too_many_items, .most = RailCount::most}, ""});
        }
        return;
    }
    if (collection_fault) {
        reading.questions.insert(reading.questions.begin(), {*collection_fault, ""});
    }
    const auto invalid_count =
        std::ranges::count(analysis.entries, Standing::unread, &Entry::standing);
    const std::size_t name_count =
        reading.players.size() + reading.repeats + static_cast<std::size_t>(invalid_count);
    const Verdict too_few = check_player_count(reading.players.size());
    if (too_few && (reading.questions.empty() || name_count < RailCount::least)) {
        reading.questions = {{*too_few, ""}};
    }
}

/// Returns the reading, still without its `entries`. It moves the players out of `collection`.
[[nodiscard]] inline Reading build_reading(const Analysis& analysis, PlayerCollection& collection,
                                           const ResolvedOptions& options) {
    Reading reading{.columns = list_name_columns(analysis.layout),
                    .players = std::move(collection.players),
                    .repeats = collection.repeats.size(),
                    .markers = analysis.marker_count,
                    .ticket_counts = std::move(collection.ticket_counts)};
    for (const TableRow& row : analysis.table->rows) {
        reading.quoted_lines += row.quoted_line_count;
    }
    if (!analysis.layout.columns.empty()) {
        reading.preview = build_preview(*analysis.table, analysis.layout);
    }
    add_entry_questions(reading, analysis);
    if (!collection.repeats.empty() && !options.drops_repeats) {
        add_repeat_question(reading, analysis, collection.repeats);
    }
    add_list_questions(reading, analysis, collection.fault);
    return reading;
}

} // namespace detail

/// Reads a list of names or a table, guessing whatever `answers` leaves open. Anything invalid or
/// doubtful becomes one of the `questions`. Throws only `not_utf8`, `too_many_choices`, or, above a
/// limit, `text_too_long`, `too_many_lines`, `too_many_items` or `table_too_large`.
[[nodiscard]] inline Reading read_list(std::string_view text, const Answers& answers = {},
                                       NameLimit limit = roster_name_limit) {
    using namespace detail;
    const ResolvedOptions options = resolve_options(answers);
    Document document{text};
    const Analysis analysis = analyze_list(document, options, limit);
    PlayerCollection collection = collect_players(analysis.entries, options, limit);
    Reading reading = build_reading(analysis, collection, options);
    reading.entries = export_entries(analysis, collection.repeats);
    return reading;
}

} // namespace dari::inline DARI_ABI
