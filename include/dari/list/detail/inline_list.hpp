// Parses a line that is a list of its own, such as `Going: Ann, Bo and Cy (3)`.
#pragma once

#include <dari/list/detail/features.hpp>
#include <dari/list/detail/options.hpp>
#include <dari/list/detail/separator.hpp>
#include <dari/list/detail/table.hpp>
#include <dari/list/detail/tokenize.hpp>
#include <dari/list/detail/word_lists.hpp>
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

/// How to read the names of one line.
struct InlineList {
    Separator separator;
    CellRange cells;
    std::string_view label; ///< The text before the names, without its colon.
    std::size_t name_count = 0;
    bool is_space_separated = false;
};

/// A line, split into its label and the rest.
struct LabelledText {
    std::string_view label;
    std::string_view body;
    std::vector<std::string_view> tokens{}; ///< The separator tokens that delimit `body`.
};

/// Splits `label: body`, `label - body`, `[label] body`, or the JSON array `[body]`.
[[nodiscard]] inline LabelledText split_label(std::string_view line) {
    static const Separator colon{":"};
    for (std::size_t offset = line.size(); offset-- > 0;) {
        if (const std::size_t size = colon.size_at(line, offset)) {
            return {line.substr(0, offset), line.substr(offset + size), {":"}};
        }
    }
    if (const std::size_t dash = line.find(" - "); dash < line.size()) {
        return {line.substr(0, dash), line.substr(dash + 2), {"-"}};
    }
    const std::size_t close = line.find(']');
    if (!line.starts_with('[') || close == std::string_view::npos) {
        return {"", line};
    }
    return close + 1 == line.size()
               ? LabelledText{"", line.substr(1, close - 1), {"[", "]"}}
               : LabelledText{line.substr(0, close + 1), line.substr(close + 1), {"]"}};
}

[[nodiscard]] inline bool is_plain_name(std::string_view text) {
    const TextFeatures features = compute_features(text);
    return is_name_like(features) && !features.has_any(Feature::value);
}

[[nodiscard]] inline std::string_view trim_spaces(std::string_view text) {
    return text.substr(0, text.find_last_not_of(' ') + 1);
}

/// Cuts a remark, such as `(5명)` or `. See you`, from the last of `names`, and adds its delimiter.
inline void trim_last_remark(std::vector<std::string_view>& names, Separator& separator) {
    for (const std::string_view mark : {"(", "\uFF08", ".", "\u3002", "!", "~"}) {
        const std::size_t offset = names.back().find(mark);
        const bool ends_sentence =
            mark != "." || !is_ascii_letter(get_byte(names.back(), offset + 1));
        const auto has_mark = [&](std::string_view name) { return name.contains(mark); };
        if (offset > 0 && ends_sentence && std::ranges::count_if(names, has_mark) == 1 &&
            has_mark(names.back())) {
            names.back() = trim_spaces(names.back().substr(0, offset));
            separator.add(mark);
        }
    }
}

/// If the inner `names` are single words, cuts the words before the first and after the last, as in
/// `오늘은 은지, 슬기, 나래 총 3명`. A Latin item that may be a full name is kept.
inline void trim_outer_words(std::vector<std::string_view>& names, Separator& separator,
                             bool has_label) {
    const auto has_space = [](std::string_view name) { return name.contains(' '); };
    const auto has_extra_words = [&](std::string_view name) {
        const TextFeatures features = compute_features(name);
        return has_space(name) &&
               (!features.has_any(Feature::narrow_script) || !is_name_like(features));
    };
    if (names.size() <= 2 || std::any_of(names.begin() + 1, names.end() - 1, has_space)) {
        return;
    }
    if (!has_label && has_extra_words(names.front())) {
        names.front().remove_prefix(names.front().rfind(' ') + 1);
        separator.add("space");
    }
    if (has_extra_words(names.back())) {
        names.back() = names.back().substr(0, names.back().find(' '));
        separator.add("space");
    }
}

/// Returns true for a word that a title or a count has, such as `오늘` or the `총` of `총 3명`.
[[nodiscard]] inline bool is_filler_word(std::string_view text) {
    const std::string key = fold_case_and_width(text);
    return event_words.contains(key) || list_words.contains(key) || key == "총";
}

/// Words are names only if all are CJK words of two to four characters, or all are capitalized.
[[nodiscard]] inline bool are_words_names(std::span<const std::string_view> words) {
    return std::ranges::all_of(words, [](std::string_view word) {
        const TextFeatures features = compute_features(word);
        const bool has_name_shape =
            features.has_any(Feature::narrow_script)
                ? !is_lower(word.front())
                : features.length > 1 && features.length <= max_cjk_name_length;
        return has_name_shape && is_plain_name(word) && !is_filler_word(word);
    });
}

/// Returns the range of the cells of `row` that overlap the views from `first` to `last`.
[[nodiscard]] inline CellRange find_cell_range(const TableRow& row, std::string_view first,
                                               std::string_view last) {
    const auto start = std::ranges::find_if(row.cells, [&](const Cell& cell) {
        return !cell.text.empty() && cell.text.data() + cell.text.size() > first.data();
    });
    const auto end = std::find_if(start, row.cells.end(), [&](const Cell& cell) {
        return !cell.text.empty() && cell.text.data() >= last.data() + last.size();
    });
    return {static_cast<std::size_t>(start - row.cells.begin()),
            end == row.cells.end() ? SIZE_MAX
                                   : static_cast<std::size_t>(end - row.cells.begin()) - 1};
}

/// Returns how to read `text`, the part of `row` after its marker, if it has two or more names.
[[nodiscard]] inline std::optional<InlineList> parse_inline_list(const TableRow& row,
                                                                 std::string_view text) {
    static const Separator list_delimiters{"comma",  ";",      "tab",    "/",  "|",
                                           "\u00B7", "\u30FB", "\u318D", "+",  "marks",
                                           "and",    "&",      "그리고", "및", "和"};
    const LabelledText parts = split_label(text);
    InlineList list{
        list_delimiters.select_matching(parts.body.substr(measure_blank_prefix(parts.body))),
        {},
        parts.label};
    list.is_space_separated = list.separator.tokens().empty();
    list.separator.add(list.is_space_separated ? "space" : "");

    std::vector<std::string_view> names;
    for (const Cell& cell : tokenize(parts.body, {list.separator}, 1).cells) {
        if (!cell.text.empty()) {
            names.push_back(trim_spaces(cell.text));
        }
    }
    if (names.size() < 2) {
        return std::nullopt;
    }
    trim_last_remark(names, list.separator);
    trim_outer_words(names, list.separator, !parts.label.empty());
    while (!names.empty() && (!is_plain_name(names.back()) || is_filler_word(names.back()))) {
        names.pop_back();
    }
    names.erase(names.begin(), std::ranges::find_if_not(names, is_filler_word));
    const auto name_count = static_cast<std::size_t>(std::ranges::count_if(names, is_plain_name));
    const bool is_mostly_names = 4 * name_count >= 3 * names.size();
    if (name_count < 2 || !is_mostly_names ||
        (list.is_space_separated && !are_words_names(names))) {
        return std::nullopt;
    }
    for (const std::string_view token : parts.tokens) {
        list.separator.add(token);
    }
    list.cells = find_cell_range(tokenize(row.text, {list.separator}, 1).rows.at(0), names.front(),
                                 names.back());
    list.name_count = name_count;
    return list;
}

} // namespace dari::inline DARI_ABI::detail
