// The frozen codec that stores labels as one line, as in a link. Stored links depend on every rule
// here, so it shares no rule with the strict parser or with the reader in list/.
#pragma once

#include <dari/error.hpp>
#include <dari/text/clean.hpp>
#include <dari/text/detail/label_list.hpp>
#include <dari/text/detail/strings.hpp>
#include <dari/text/label.hpp>
#include <dari/version.hpp>

#include <cstddef>
#include <iterator>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dari::inline DARI_ABI {

namespace detail::codec {

inline constexpr CharacterSet separators{",\uFF0C\uFE50\u3001\uFF64\uFE51\u060C\t"};
inline constexpr CharacterSet line_ends{"\n\r\xC2\x85\u2028\u2029"};
inline constexpr CharacterSet straight_marks{"\""};
inline constexpr CharacterSet curly_marks{"\u201C\u201D"};
inline constexpr CharacterSet quotation_marks{"\"\u201C\u201D"};

/// Removes and returns the first item of `line`, up to its separator. Quotation marks that do not
/// enclose the whole item are text.
[[nodiscard]] inline std::string pop_item(std::string_view& line) {
    std::size_t end = separators.find_in(line);
    const std::size_t start = measure_invisible_prefix(line.substr(0, end));
    const CharacterSet& marks = line.substr(start).starts_with('"') ? straight_marks : curly_marks;
    std::string item{line.substr(0, end)};
    if (const std::size_t mark_size = marks.size_at(line, start)) {
        std::size_t close = marks.find_in(line, start + mark_size);
        while (marks.size_at(line, close + mark_size) > 0) { // A doubled mark is an escape.
            close = marks.find_in(line, close + 2 * mark_size);
        }
        if (close == line.size()) {
            throw_error({ErrorCode::unclosed_quote}, excerpt(line));
        }
        end = separators.find_in(line, close + mark_size);
        const std::string_view suffix = line.substr(close + mark_size, end - close - mark_size);
        item = measure_invisible_prefix(suffix) < suffix.size()
                   ? std::string{line.substr(0, end)}
                   : unescape_quotes(line.substr(start + mark_size, close - start - mark_size));
    }
    line.remove_prefix(end);
    return item;
}

[[nodiscard]] inline bool is_code_fence(std::string_view line) {
    return line.starts_with("```") && consists_of(line.substr(3), "abcdefghijklmnopqrstuvwxyz");
}

struct DecodedLine {
    std::vector<std::string> items;
    bool has_trailing_comma = false;
};

/// A tab next to another separator, or a trailing separator, adds no item.
[[nodiscard]] inline DecodedLine decode_line(std::string_view line) {
    DecodedLine decoded;
    for (line.remove_prefix(measure_blank_prefix(line)); !line.empty();
         line.remove_prefix(measure_blank_prefix(line))) {
        require_item_limit(decoded.items.size() + 1);
        decoded.items.push_back(pop_item(line));
        line.remove_prefix(measure_blank_prefix(line));
        decoded.has_trailing_comma = separators.size_at(line, 0) > 0;
        line.remove_prefix(separators.size_at(line, 0));
    }
    return decoded;
}

} // namespace detail::codec

/// Returns one line that `decode_labels` decodes to exactly `labels`, in this and every later
/// release. `labels` is a range of `Label` or `UserName`, such as `Participants`.
[[nodiscard]] std::string encode_labels(detail::LabelRange auto&& labels) {
    using namespace detail::codec;
    std::string line;
    for (std::string_view separator; const Label& label : labels) {
        const std::string& text = label.text();
        const bool needs_quotes =
            separators.count_in(text) > 0 || quotation_marks.count_in(text) > 0;
        line += std::exchange(separator, ",");
        line += needs_quotes ? detail::quote_text(text) : text;
    }
    return line;
}

/// Returns true if `text` has no line break, as is the case for the output of `encode_labels`.
[[nodiscard]] inline bool is_one_line(std::string_view text) {
    return detail::codec::line_ends.count_in(text) == 0;
}

/// Returns the items of a line from `encode_labels`, not yet cleaned. It also decodes the results
/// of a link of dari 1.1: wrapped after commas, or one per line. Throws `not_utf8`,
/// `unclosed_quote` or `too_many_items`.
[[nodiscard]] inline std::vector<std::string> decode_labels(std::string_view encoded) {
    using namespace detail::codec;
    std::vector<std::string> items;
    std::vector<std::string> lines;
    const bool is_multiline = !is_one_line(encoded);
    bool is_wrapped = true;
    for (bool is_continued = true; !encoded.empty();) {
        const std::string_view line = encoded.substr(0, line_ends.find_in(encoded));
        encoded.remove_prefix(line.size() + line_ends.size_at(encoded, line.size()));
        auto [line_items, has_trailing_comma] = decode_line(line);
        if (!line_items.empty() && !(is_multiline && is_code_fence(line))) {
            is_wrapped = is_wrapped && is_continued;
            is_continued = has_trailing_comma;
            lines.push_back(line_items.size() == 1 ? line_items[0] : std::string{line});
            items.insert(items.end(), std::move_iterator{line_items.begin()},
                         std::move_iterator{line_items.end()});
            detail::require_item_limit(items.size());
        }
    }
    return is_wrapped ? items : lines;
}

} // namespace dari::inline DARI_ABI
