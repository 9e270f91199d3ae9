// The predicates of the lint rules for lines. lint_rules.hpp has their table.
#pragma once

#include <dari/list/detail/detect_layout.hpp>
#include <dari/list/detail/extract_tickets.hpp>
#include <dari/list/detail/features.hpp>
#include <dari/list/detail/headings.hpp>
#include <dari/list/detail/lint_context.hpp>
#include <dari/list/detail/number_range.hpp>
#include <dari/list/detail/word_lists.hpp>
#include <dari/text/detail/strings.hpp>
#include <dari/text/detail/unicode.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace dari::inline DARI_ABI::detail {

/// Returns false for a row of a table whose other cells show that it is a player's.
[[nodiscard]] inline bool has_no_other_cells(const EntryContext& context) {
    return !context.list.layout->is<OnePerRow>() || context.row.filled_count == 1;
}

// Any line

[[nodiscard]] inline bool lacks_marker(const EntryContext& context) {
    return context.entry.lacks_marker;
}

[[nodiscard]] inline bool has_common_frame(const EntryContext& context) {
    return context.features.has_any(Feature::framed) && !context.has_rare(Feature::framed);
}

[[nodiscard]] inline bool has_multiple_names(const EntryContext& context) {
    const bool are_names_phrases = context.list.body[Feature::lowercase_word] > 0;
    return context.row.is_divided() ||
           (context.features.has_any(Feature::multiple_names) && !are_names_phrases);
}

[[nodiscard]] inline bool is_rare_total(const EntryContext& context) {
    return context.has_rare(Feature::total);
}

[[nodiscard]] inline bool is_error_value(const EntryContext& context) {
    return context.has_rare(Feature::value) && context.key.starts_with('#');
}

[[nodiscard]] inline bool is_banner_or_time(const EntryContext& context) {
    return context.has_rare(Feature::banner, Feature::timestamp) && has_no_other_cells(context);
}

/// A nickname of one or two words may end as a sentence does.
[[nodiscard]] inline bool is_long_sentence(const EntryContext& context) {
    return context.has_rare(Feature::sentence) && context.features.word_count > 2 &&
           has_no_other_cells(context);
}

[[nodiscard]] inline bool marks_absence(const EntryContext& context) {
    return context.has_rare(Feature::absence);
}

/// `2모둠` above its members, or `개발팀` in a list that starts with a group and has few of them.
[[nodiscard]] inline bool is_group_heading(const EntryContext& context) {
    using enum Feature;
    if (!context.has_rare(group) || context.next().features.has_any(group) ||
        !has_no_other_cells(context)) {
        return false;
    }
    const FeatureStatistics& all = context.list.all;
    const bool has_two_members_per_group = 3 * all[group] <= all.size + 1;
    return context.features.has_any(digit) ||
           (EntryContext{context.list, 0}.features.has_any(group) && has_two_members_per_group);
}

/// `1-20` or `A01-A20`, but not a short range, which may be a class such as `1-3`.
[[nodiscard]] inline bool is_long_range(const EntryContext& context) {
    constexpr std::size_t min_size = 5;
    const bool may_be_range =
        context.features.has_any(Feature::digit) && context.features.word_count == 1;
    const auto range = may_be_range ? parse_number_range(context.key) : std::nullopt;
    return range && range->size() >= min_size;
}

[[nodiscard]] inline bool has_ticket_suffix(const EntryContext& context) {
    return context.features.has_any(Feature::digit) &&
           context.features.word_count <= max_name_words + 1 && is_digit(context.key.back()) &&
           split_ticket_suffix(context.key);
}

/// A copy of the header, or a word for names near the top of the list or after a blank line.
[[nodiscard]] inline bool is_repeated_header(const EntryContext& context) {
    constexpr std::size_t max_title_lines = 4;
    constexpr std::size_t max_header_rows = 2;
    const Layout& layout = *context.list.layout;
    const auto* const source = std::get_if<OnePerRow>(&layout.source);
    const std::size_t column =
        source != nullptr ? source->columns.front() : context.row.first_filled;
    if (layout.header != nullptr && (*layout.header)[column].text == context.row[column].text) {
        return true;
    }
    const bool may_start_table =
        source != nullptr && (context.rank < max_header_rows || context.row.follows_blank);
    return (context.rank < max_title_lines || context.row.follows_blank) &&
           !context.features.has_any(Feature::digit) &&
           rank_heading(context.key) >=
               (may_start_table ? HeadingRank::person : HeadingRank::prompt);
}

// The first lines of a list or of a block

[[nodiscard]] inline bool is_set_off_by_blank_line(const EntryContext& context) {
    return context.rank == 0 && context.list.all.size > 2 && context.next().starts_block();
}

/// Every block starts with a line that ends as the first line does: `A조` and `B조`.
[[nodiscard]] inline bool is_parallel_heading(const EntryContext& context) {
    const ListStatistics& list = context.list;
    return list.block_count > 0 && list.parallel_heading_count == list.block_count &&
           2 * list.block_count < list.all.size && (context.rank == 0 || context.starts_block());
}

[[nodiscard]] inline bool is_label_or_sentence(const EntryContext& context) {
    return context.has_rare(Feature::label, Feature::sentence);
}

[[nodiscard]] inline bool is_word_for_people(const EntryContext& context) {
    const std::string word = extract_heading_word(context.key);
    return !context.features.has_any(Feature::digit) &&
           (rank_heading(context.key) > HeadingRank::none || person_words.matches_suffix(word) ||
            person_suffixes.matches_suffix(word));
}

[[nodiscard]] inline bool has_list_word(const EntryContext& context) {
    const std::string word = extract_heading_word(context.key);
    return list_words.matches_suffix(word) || list_words.matches_anywhere(context.key) ||
           attendance_words.contains(word) ||
           (!context.features.has_any(Feature::narrow_script) && states_attendance(context.key));
}

[[nodiscard]] inline bool is_only_value(const EntryContext& context) {
    return context.has_unique(Feature::value);
}

[[nodiscard]] inline bool lacks_common_format(const EntryContext& context) {
    return context.lacks_common(Feature::handle) ||
           (context.lacks_common(Feature::value) && !context.features.has_any(Feature::digit));
}

/// `남궁민수` or `김하늘별`, or a foreign name in katakana.
[[nodiscard]] inline bool is_long_cjk_name(const EntryContext& context) {
    const auto is_katakana = [](CodePoint point) {
        return point.is_in(0x30A0, 0x30FF) || point.value == U' ';
    };
    return (context.features.length == max_cjk_name_length &&
            distinctive_surnames.matches_prefix(context.key)) ||
           measure_prefix(context.key, is_katakana) == context.key.size();
}

/// Every word is capitalized or a particle, and one has what an English title lacks: it is a
/// particle or an initial, or has a hyphen or an accent. Other languages write titles in lower
/// case.
[[nodiscard]] inline bool is_long_latin_name(const EntryContext& context) {
    const std::vector<std::string_view> words = split_at(context.entry.cell->text(), ' ');
    const auto is_capitalized = [](std::string_view word) {
        return !is_lower(get_byte(word, 0)) || name_particles.contains(word);
    };
    const auto is_typical = [](std::string_view word) {
        const TextScan scan{word, word};
        const bool has_accent =
            scan.is_narrow && !scan.has_punctuation() && scan.length < word.size();
        const bool is_double_name =
            word.contains('-') && !is_lower(get_byte(word, word.find('-') + 1));
        return name_particles.contains(word) || word.ends_with('.') ||
               (is_double_name && word != "-") || has_accent;
    };
    return context.features.has_any(Feature::narrow_script) &&
           !context.features.has_any(Feature::digit) &&
           std::ranges::all_of(words, is_capitalized) && std::ranges::any_of(words, is_typical);
}

[[nodiscard]] inline bool is_longer_than_names(const EntryContext& context) {
    return exceeds_body(context, 1) && !is_long_cjk_name(context) && !is_long_latin_name(context);
}

[[nodiscard]] inline bool is_long_after_blank_line(const EntryContext& context) {
    return context.rank > 0 && context.starts_block() && is_longer_than_names(context);
}

[[nodiscard]] inline bool has_fewer_words_than_names(const EntryContext& context) {
    return context.list.body.size > 2 &&
           context.features.word_count < context.list.body.min_word_count;
}

[[nodiscard]] inline bool is_only_phrase(const EntryContext& context) {
    return context.has_unique(Feature::lowercase_word) ||
           (context.has_unique(Feature::digit) && context.features.word_count > 1);
}

/// `Secret Santa` or `오늘 점심`. One word that is no longer than the others may be a name.
[[nodiscard]] inline bool names_an_event(const EntryContext& context) {
    const bool is_phrase =
        context.features.word_count > 1 && context.list.body[Feature::lowercase_word] == 0;
    return (is_phrase || is_longer_than_names(context)) &&
           event_words.matches_anywhere(context.key);
}

// The last lines

[[nodiscard]] inline bool is_closing_remark(const EntryContext& context) {
    return context.has_rare(Feature::label, Feature::sentence, Feature::framed);
}

[[nodiscard]] inline bool is_much_longer_than_names(const EntryContext& context) {
    return exceeds_body(context, remark_word_margin) && !is_long_cjk_name(context) &&
           !is_long_latin_name(context);
}

[[nodiscard]] inline bool is_only_long_phrase(const EntryContext& context) {
    return context.features.word_count > 2 && context.has_unique(Feature::lowercase_word);
}

} // namespace dari::inline DARI_ABI::detail
