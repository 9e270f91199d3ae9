// Phase 8: flags the entries that may not be players. A rule never changes who plays.
#pragma once

#include <dari/error.hpp>
#include <dari/list/detail/detect_layout.hpp>
#include <dari/list/detail/diagnostic.hpp>
#include <dari/list/detail/extract_entries.hpp>
#include <dari/list/detail/lint_context.hpp>
#include <dari/list/detail/lint_items.hpp>
#include <dari/list/detail/lint_lines.hpp>
#include <dari/list/detail/lint_rows.hpp>
#include <dari/list/detail/options.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace dari::inline DARI_ABI::detail {

/// The first rule that matches an entry and is not suppressed is reported.
inline constexpr auto lint_rules = [] {
    using enum ErrorCode;
    using enum Scope;
    using enum OptionMask;
    using enum Finding;
    constexpr Scope any_entry = row | line | item;
    constexpr Scope edge_item = first_item | last_item;
    constexpr OptionMask by_line = lines | quotes;
    constexpr OptionMask by_split = separator | quotes;
    constexpr OptionMask by_cells = separator | columns | quotes;
    // clang-format off
    return std::to_array<LintRule>({
        // code            scope        matches                     suppressed_by      finding
        {stray_header,     row,         is_repeated_header,         lines,             not_a_player},
        {ticket_column,    top_row,     has_ticket_column,          columns | tickets, misread},
        {ticket_suffix,    any_entry,   has_ticket_suffix,          tickets | quotes,  misread},
        {title_or_player,  top_row,     is_transposed,              lines,             not_a_player},
        {first_row,        top_row,     may_be_header,              lines,             unusual_name},
        {long_row,         row,         is_longer_than_header,      lines_and_columns, misread},
        {swallowed_rows,   row,         has_rows_inside_quotes,     lines,             misread},
        {ditto_mark,       row,         has_ditto_mark,             lines,             misread},
        {open_bracket,     row,         is_split_inside_brackets,   by_split,          misread},
        {not_a_name,       row,         lacks_required_cells,       lines,             not_a_player},
        {not_a_name,       row,         has_text_in_number_column,  lines,             not_a_player},
        {not_a_name,       row,         has_value_as_name,          lines,             not_a_player},

        {title_or_player,  line,        is_repeated_header,         by_line,           not_a_player},
        {unmarked_line,    row | line,  lacks_marker,               by_line,           not_a_player},
        {framed_lines,     row | line,  has_common_frame,           by_split,          misread},
        {stray_separator,  line,        has_multiple_names,         by_split,          misread},
        {not_a_name,       row | line,  is_rare_total,              by_line,           not_a_player},
        {not_a_name,       row | line,  is_error_value,             by_line,           not_a_player},
        {not_a_name,       row | line,  is_banner_or_time,          by_line,           not_a_player},
        {not_a_name,       row | line,  is_long_sentence,           by_line,           not_a_player},
        {not_a_name,       row | line,  is_group_heading,           by_line,           not_a_player},
        {not_a_name,       row | line,  marks_absence,              by_line,           not_a_player},

        {not_a_name,       title_line,  is_set_off_by_blank_line,   by_line,           not_a_player},
        {not_a_name,       title_line,  is_parallel_heading,        by_line,           not_a_player},
        {not_a_name,       title_line,  is_label_or_sentence,       by_line,           not_a_player},
        {not_a_name,       title_line,  is_word_for_people,         by_line,           not_a_player},
        {not_a_name,       title_line,  has_list_word,              by_line,           not_a_player},
        {not_a_name,       title_line,  names_an_event,             by_line,           not_a_player},
        {not_a_name,       title_line,  is_only_value,              by_line,           not_a_player},
        {not_a_name,       title_line,  lacks_common_format,        by_line,           not_a_player},
        {not_a_name,       title_line,  has_fewer_words_than_names, by_line,           not_a_player},
        {not_a_name,       title_line,  is_only_phrase,             by_line,           not_a_player},

        {not_a_name,       title_line,  is_long_after_blank_line,   by_line,           not_a_player},
        {not_a_name,       last_line,   is_closing_remark,          by_line,           not_a_player},
        {not_a_name,       last_line,   is_much_longer_than_names,  by_line,           not_a_player},
        {not_a_name,       title_line,  is_longer_than_names,       by_line,           unusual_name},
        {not_a_name,       last_line,   is_only_long_phrase,        by_line,           not_a_player},

        {number_range,     line | item, is_long_range,              by_split | ranges, misread},
        {unmarked_line,    item,        lacks_marker,               by_cells,          misread},
        {mixed_separators, item,        has_other_delimiter,        by_split,          misread},
        {stray_header,     first_item,  is_header_without_rows,     by_cells,          misread},
        {caption_in_line,  edge_item,   is_rare_total,              by_cells,          misread},
        {caption_in_line,  edge_item,   has_caption,                by_cells,          misread},
        {caption_in_line,  item,        marks_absence,              by_cells,          misread},
        {caption_in_line,  first_item,  has_rare_frame,             by_cells,          misread},
        {caption_in_line,  first_item,  has_leading_words,          by_cells,          misread},
        {caption_in_line,  last_item,   ends_with_period,           by_cells,          misread},
        {caption_in_line,  last_item,   has_trailing_words,         by_cells,          misread},
        {caption_in_line,  last_item,   has_conjunction,            by_cells,          misread},
    });
    // clang-format on
}();

/// Returns the ways in which `options`, or the entry itself, states that it is meant as written.
[[nodiscard]] inline OptionMask get_option_mask(const EntryContext& context,
                                                const ResolvedOptions& options) {
    using enum OptionMask;
    // A program that quotes every line does not mean anything by it.
    const bool is_export =
        context.entry.item == 0 && (context.list.quoted_count == context.list.all.size ||
                                    context.list.layout->is<OnePerRow>());
    return flag_if(options.lines.has_value(), lines) |
           flag_if(options.separator.has_value(), separator) |
           flag_if(options.columns.has_value(), columns) |
           flag_if(options.lines && options.columns, lines_and_columns) |
           flag_if(options.expands_ranges, ranges) |
           flag_if(options.tickets != TicketSource::unspecified, tickets) |
           flag_if(context.entry.is_quoted && !is_export, quotes) |
           flag_if(options.plays_by_key.contains(context.key), name);
}

/// Returns the scopes of an entry. `edges` has `title_line` or `last_line` if every entry between
/// it and that end of the list is flagged.
[[nodiscard]] inline Scope get_scope(const EntryContext& context, Scope edges) {
    using enum Scope;
    const Layout& layout = *context.list.layout;
    if (layout.is<OnePerRow>()) {
        return row | flag_if(context.rank == 0, top_row);
    }
    if (layout.is<OnePerLine>()) {
        const bool may_be_title =
            intersects(edges, title_line) ? layout.header == nullptr : context.starts_block();
        return line | flag_if(may_be_title, title_line) |
               flag_if(intersects(edges, last_line), last_line);
    }
    return item | flag_if(context.rank == 0, first_item) |
           flag_if(context.rank > 0 && context.is_last(), last_item);
}

/// Returns the index of the first rule from `first` on that applies to `scope` and matches, or the
/// size of the table. The fold lets the compiler inline each predicate.
template <std::size_t... Index>
[[nodiscard]] std::size_t find_matching_rule(const EntryContext& context, Scope scope,
                                             std::size_t first,
                                             std::index_sequence<Index...> /*indices*/) {
    std::size_t index = lint_rules.size();
    static_cast<void>(((Index >= first && intersects(lint_rules[Index].scope, scope) &&
                        lint_rules[Index].matches(context) && (index = Index, true)) ||
                       ...));
    return index;
}

/// Returns the first rule that matches and is not suppressed, or else the first that matches.
[[nodiscard]] inline std::optional<Diagnostic> lint_entry(const EntryContext& context, Scope edges,
                                                          const ResolvedOptions& options) {
    const Scope scope = get_scope(context, edges);
    const auto find_rule = [&](std::size_t first) {
        return find_matching_rule(context, scope, first,
                                  std::make_index_sequence<lint_rules.size()>{});
    };
    std::optional<Diagnostic> diagnostic;
    for (std::size_t index = find_rule(0); index < lint_rules.size();
         index = find_rule(index + 1)) {
        const LintRule& rule = lint_rules[index];
        const OptionMask mask = get_option_mask(context, options);
        if (!intersects(rule.suppressed_by | OptionMask::name, mask)) {
            return Diagnostic{.rule = &rule};
        }
        if (!diagnostic && !intersects(OptionMask::quotes | OptionMask::name, mask)) {
            diagnostic = Diagnostic{.rule = &rule, .is_suppressed = true};
        }
    }
    return diagnostic;
}

/// Returns at most one diagnostic per entry, in input order.
[[nodiscard]] inline std::vector<Diagnostic> lint_entries(std::span<const Entry> entries,
                                                          const ListStatistics& list,
                                                          const ResolvedOptions& options) {
    constexpr std::size_t max_edge_lines = 50; // More flagged lines than this are the list itself.
    const auto append_if_flagged = [&](std::vector<Diagnostic>& output, std::size_t rank,
                                       Scope edges) {
        const EntryContext context{list, rank};
        std::optional<Diagnostic> diagnostic = lint_entry(context, edges, options);
        if (diagnostic) {
            diagnostic->entry_index = static_cast<std::size_t>(&context.entry - entries.data());
            output.push_back(*diagnostic);
        }
        return diagnostic.has_value();
    };
    std::vector<Diagnostic> diagnostics;
    std::vector<Diagnostic> trailing;
    std::size_t first = 0;
    std::size_t end = list.all.size;
    for (bool is_edge = true; is_edge && first < (std::min)(end, max_edge_lines); ++first) {
        is_edge = append_if_flagged(diagnostics, first, Scope::title_line);
    }
    for (bool is_edge = true; is_edge && first < end && trailing.size() < max_edge_lines; --end) {
        is_edge = append_if_flagged(trailing, end - 1, Scope::last_line);
    }
    for (; first < end; ++first) {
        append_if_flagged(diagnostics, first, Scope::none);
    }
    diagnostics.insert(diagnostics.end(), trailing.rbegin(), trailing.rend());
    return diagnostics;
}

} // namespace dari::inline DARI_ABI::detail
