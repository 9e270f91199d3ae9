// The strict parser: splits one line at commas and tabs, honours quotation marks, and guesses
// nothing.
#pragma once

#include <dari/bounded.hpp>
#include <dari/error.hpp>
#include <dari/text/clean.hpp>
#include <dari/text/detail/label_list.hpp>
#include <dari/text/detail/strings.hpp>
#include <dari/text/detail/unicode.hpp>
#include <dari/version.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace dari::inline DARI_ABI {

/// The maximum length in bytes of a list or a table.
inline constexpr std::size_t max_list_bytes = std::size_t{16} << 20U;

namespace detail {

/// What separates an item from the previous one.
enum class ItemSeparator : std::uint8_t {
    bare_comma,   ///< A comma with no space after it.
    spaced_comma, ///< A comma with a space after it, or a tab.
    line_start,   ///< The item is the first of its line.
};

struct LineItem {
    std::string text; ///< Without leading space or enclosing quotation marks, and not yet cleaned.
    bool is_quoted = false;
    ItemSeparator separator = ItemSeparator::line_start;
};

class LineParser {
public:
    /// `multiline_code` is the error for a line break that does not follow a comma.
    LineParser(std::string_view input, ErrorCode multiline_code)
        : rest_{input}, multiline_code_{multiline_code} {
        require(check_range(ErrorCode::text_too_long, input.size(), 0, max_list_bytes));
    }

    /// Returns the items. A trailing comma adds none, and tabs next to a separator are part of it.
    [[nodiscard]] std::vector<LineItem> parse() && {
        std::vector<LineItem> items;
        skip_white_space();
        for (auto separator = ItemSeparator::line_start; !rest_.empty();
             separator = pop_separator()) {
            require_item_limit(items.size() + 1);
            items.push_back(pop_item(items.size() + 1));
            items.back().separator = separator;
        }
        return items;
    }

private:
    static constexpr CharacterSet delimiters{
        ",\uFF0C\uFE50\u3001\uFF64\uFE51\u060C\t\n\r\xC2\x85\u2028\u2029"};

    /// Removes and returns the leading spaces, tabs, line breaks and byte order marks.
    std::string_view skip_white_space() {
        const std::string_view skipped = rest_.substr(0, measure_prefix(rest_, [](CodePoint point) {
                                                          using enum CodePointKind;
                                                          const CodePointKind kind = point.kind();
                                                          return kind == space || kind == tab ||
                                                                 kind == line_break ||
                                                                 point.value == U'\uFEFF';
                                                      }));
        rest_.remove_prefix(skipped.size());
        return skipped;
    }

    /// Removes the separator after an item. A line may continue after a comma, but the last line of
    /// a continued list must not end in one: that is a table with an empty column.
    ItemSeparator pop_separator() {
        const std::size_t blank_size = measure_blank_prefix(rest_);
        const std::size_t comma_size = commas.size_at(rest_, blank_size);
        rest_.remove_prefix(comma_size > 0 ? blank_size + comma_size : 0);
        const std::string_view space = skip_white_space();
        const bool has_line_break = line_breaks.count_in(space) > 0;
        const bool is_invalid =
            rest_.empty() ? comma_size > 0 && is_continued_ : comma_size == 0 && has_line_break;
        if (is_invalid) {
            throw_error({multiline_code_});
        }
        if (has_line_break) {
            is_continued_ = true;
            return ItemSeparator::line_start;
        }
        return space.empty() ? ItemSeparator::bare_comma : ItemSeparator::spaced_comma;
    }

    /// Removes the next item, up to its delimiter. `number` is its 1-based index, for errors.
    [[nodiscard]] LineItem pop_item(std::size_t number) {
        const std::size_t end = delimiters.find_in(rest_);
        const std::size_t start = measure_invisible_prefix(rest_.substr(0, end));
        const CharacterSet& marks = get_byte(rest_, start) == '"' ? straight_quote : curly_quotes;
        const std::size_t mark_size = marks.size_at(rest_, start);
        if (mark_size == 0) {
            return {pop_prefix(end)};
        }
        std::size_t close = marks.find_in(rest_, start + mark_size);
        while (marks.size_at(rest_, close + mark_size) > 0) { // A doubled mark is an escape.
            close = marks.find_in(rest_, close + 2 * mark_size);
        }
        if (close == rest_.size()) {
            throw_error({.code = ErrorCode::unclosed_quote, .item = number}, excerpt(rest_));
        }
        const std::size_t quoted_end = delimiters.find_in(rest_, close + mark_size);
        const std::string_view suffix = rest_.substr(0, quoted_end).substr(close + mark_size);
        if (measure_invisible_prefix(suffix) == suffix.size()) {
            const std::string_view text = rest_.substr(0, close).substr(start + mark_size);
            rest_.remove_prefix(quoted_end);
            return {.text = unescape_quotes(text), .is_quoted = true};
        }
        if (quoted_end != end) { // Otherwise the marks enclose no delimiter, and are plain text.
            throw_error({.code = ErrorCode::text_after_quote, .item = number});
        }
        return {pop_prefix(end)};
    }

    [[nodiscard]] std::string pop_prefix(std::size_t size) {
        std::string prefix{rest_.substr(0, size)};
        rest_.remove_prefix(size);
        return prefix;
    }

    std::string_view rest_;
    ErrorCode multiline_code_;
    bool is_continued_ = false;
};

} // namespace detail
} // namespace dari::inline DARI_ABI
