// The predicates of the lint rules for the items of one line. lint_rules.hpp has their table.
#pragma once

#include <dari/list/detail/features.hpp>
#include <dari/list/detail/headings.hpp>
#include <dari/list/detail/lint_context.hpp>
#include <dari/list/detail/table.hpp>
#include <dari/list/detail/word_lists.hpp>
#include <dari/text/detail/strings.hpp>
#include <dari/text/label.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <cstddef>
#include <span>
#include <string_view>

namespace dari::inline DARI_ABI::detail {

/// Returns true if `text` has one of `delimiters`, with more text after it.
[[nodiscard]] inline bool has_inner_delimiter(std::string_view text,
                                              const CharacterSet& delimiters) {
    return delimiters.count_in(text.substr(0, text.find_last_not_of(" \t;,") + 1)) > 0;
}

[[nodiscard]] inline bool has_other_delimiter(const EntryContext& context) {
    static constexpr CharacterSet others{"\t;"};
    return has_inner_delimiter(context.entry.text, others) &&
           context.list.table->dialect.separator.is_informal();
}

/// A short item is a name whatever it looks like, such as `a:b`.
[[nodiscard]] inline bool is_long_item(const EntryContext& context) {
    return context.features.length > default_name_limit;
}

[[nodiscard]] inline bool has_caption(const EntryContext& context) {
    using enum Feature;
    const bool is_cjk_label =
        context.features.has_any(label) && !context.features.has_any(narrow_script);
    return context.has_rare(label, banner) && (is_long_item(context) || is_cjk_label);
}

[[nodiscard]] inline bool has_rare_frame(const EntryContext& context) {
    return is_long_item(context) && context.has_rare(Feature::framed);
}

/// `오늘은 은지`, before names of one word.
[[nodiscard]] inline bool has_leading_words(const EntryContext& context) {
    return is_long_item(context) && exceeds_body(context, 1) &&
           context.features.word_count > context.list.body.max_word_count;
}

/// The only line is the header of a table without rows: a heading of names, and another heading.
[[nodiscard]] inline bool is_header_without_rows(const EntryContext& context) {
    const std::span<const Cell> cells =
        context.row.cells.first((std::min)(context.row.cells.size(), sample_row_count));
    const auto heads_names = [](const Cell& cell) {
        return rank_cell_as_heading(cell.text) > HeadingRank::hint;
    };
    return context.list.table->rows.size() == 1 && std::ranges::any_of(cells, heads_names) &&
           std::ranges::count_if(cells, is_column_heading, &Cell::text) > 1;
}

[[nodiscard]] inline bool ends_with_period(const EntryContext& context) {
    return context.features.word_count == 1 &&
           (context.key.ends_with('.') || context.key.ends_with("\u3002"));
}

[[nodiscard]] inline bool has_trailing_words(const EntryContext& context) {
    return is_long_item(context) && context.features.word_count > 1 &&
           (context.has_rare(Feature::sentence, Feature::multiple_names) ||
            exceeds_body(context, remark_word_margin));
}

[[nodiscard]] inline bool has_conjunction(const EntryContext& context) {
    constexpr std::size_t min_length = 5; // Two names of two characters around 和.
    return context.features.length >= min_length &&
           (is_long_item(context) || !context.features.has_any(Feature::narrow_script)) &&
           conjunctions.matches_anywhere(context.key);
}

} // namespace dari::inline DARI_ABI::detail
