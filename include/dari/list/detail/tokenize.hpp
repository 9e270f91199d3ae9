// Phase 3: splits a text into a Table, as CSV but tolerant of what people type.
#pragma once

#include <dari/bounded.hpp>
#include <dari/error.hpp>
#include <dari/list/detail/separator.hpp>
#include <dari/list/detail/table.hpp>
#include <dari/text/detail/label_list.hpp>
#include <dari/text/detail/line_parser.hpp>
#include <dari/text/detail/strings.hpp>
#include <dari/text/detail/unicode.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

namespace dari::inline DARI_ABI::detail {

inline constexpr CharacterSet opening_brackets{"([{\uFF08"};
inline constexpr CharacterSet closing_brackets{")]}\uFF09"};

/// The maximum number of rows or items in a list, including those that do not play.
inline constexpr std::size_t max_entries = 200'000;
inline constexpr std::size_t max_table_cells = 4'000'000;

/// Throws `too_many_lines` unless another entry fits after `count`.
inline void require_entry_capacity(std::size_t count) {
    require(check_range(ErrorCode::too_many_lines, count + 1, 0, max_entries));
}

/// Throws `text_too_long` above `max_list_bytes`, or `not_utf8`. No later phase then can.
inline void validate_list_text(std::string_view text) {
    require(check_range(ErrorCode::text_too_long, text.size(), 0, max_list_bytes));
    while (!text.empty()) {
        static_cast<void>(pop_code_point_value(text));
    }
}

class Tokenizer {
public:
    Tokenizer(std::string_view text, Dialect dialect) : table_{std::move(dialect)}, rest_{text} {
        for (std::size_t byte = 0; byte < may_end_cell_.size(); ++byte) {
            may_end_cell_[byte] = row_ends_->may_start(static_cast<char>(byte)) ||
                                  table_.dialect.separator.may_start(static_cast<char>(byte));
        }
    }

    [[nodiscard]] Table run(std::size_t max_rows) && {
        for (bool follows_blank = false; !rest_.empty() && table_.rows.size() < max_rows;) {
            TableRow row = read_row();
            if (row.filled_count > 0 && !is_markup(row)) {
                row.follows_blank = std::exchange(follows_blank, false);
                require_entry_capacity(table_.rows.size());
                table_.rows.push_back(row);
                if (table_.rows.size() == 1 && max_rows > sample_row_count) {
                    reserve_rows();
                }
            } else {
                follows_blank = follows_blank || row.filled_count == 0;
                table_.has_empty_rows |= row.filled_count == 0 && row.cells.size() > 1;
                table_.cells.resize(table_.cells.size() - row.cells.size());
            }
        }
        const Cell* first_cell = table_.cells.data(); // The vector may have been reallocated.
        for (TableRow& row : table_.rows) {
            row.cells = {first_cell, row.cells.size()};
            first_cell += row.cells.size();
        }
        return std::move(table_);
    }

private:
    /// In a program's export, the other line breaks are part of a cell.
    static constexpr CharacterSet export_line_breaks{"\n\r"};

    /// The end of a cell: a delimiter, a line break, or the end of the text.
    struct Boundary {
        std::size_t offset = 0;
        std::size_t size = 0;
        bool is_delimiter = false;
    };

    /// Reserves a row per line, with as many cells as the first row has.
    void reserve_rows() {
        constexpr std::size_t max_reserved_columns = 16;
        const auto line_count = static_cast<std::size_t>(std::ranges::count(rest_, '\n'));
        const std::size_t row_count = (std::min)(line_count + 2, max_entries);
        table_.rows.reserve(row_count);
        table_.cells.reserve(
            (std::min)(row_count * (std::min)(table_.cells.size(), max_reserved_columns),
                       rest_.size()));
    }

    /// Returns true for a code fence, a Markdown table's `|---|`, or Excel's `sep=` line.
    [[nodiscard]] static bool is_markup(const TableRow& row) noexcept {
        static constexpr CharacterSet markup_starts{"`sS|-: "};
        if (!markup_starts.may_start(row.cells[row.first_filled].text.front())) {
            return false;
        }
        const Cell first = row[0];
        const bool is_fence = first.text.starts_with("```") &&
                              consists_of(first.text.substr(3), "abcdefghijklmnopqrstuvwxyz");
        const bool names_delimiter =
            row.cells.size() > 1 && (first.text == "sep=" || first.text == "SEP=");
        const bool is_rule =
            consists_of(row.text, "|-: ") && row.text.contains('|') && row.text.contains("--");
        return is_rule ||
               (row.filled_count == 1 && !first.is_quoted && (is_fence || names_delimiter));
    }

    [[nodiscard]] TableRow read_row() {
        std::vector<Cell>& cells = table_.cells;
        const char* const start = rest_.data();
        TableRow row{{}, {}, line_};
        for (Boundary boundary{.is_delimiter = true}; boundary.is_delimiter;) {
            require_item_limit(row.cells.size());
            require(check_range(ErrorCode::table_too_large, cells.size() + 1, 0, max_table_cells));
            boundary = read_cell(cells.emplace_back());
            if (row.filled_count == 0) {
                row.first_filled = static_cast<std::uint16_t>(row.cells.size());
            }
            row.filled_count += cells.back().text.empty() ? 0U : 1U;
            row.cells = {&cells.back() - row.cells.size(), row.cells.size() + 1};
            row.text = {start, rest_.data() + boundary.offset};
            rest_.remove_prefix(boundary.offset + boundary.size);
        }
        row.quoted_line_count = line_ - row.line;
        ++line_;
        return row;
    }

    /// Returns the first offset from `offset` on at which a cell may end, or else the size.
    [[nodiscard]] std::size_t skip_plain_bytes(std::size_t offset) const {
        const std::string_view text = rest_;
        while (offset < text.size() && !may_end_cell_[static_cast<unsigned char>(text[offset])]) {
            ++offset;
        }
        return offset;
    }

    [[nodiscard]] Boundary find_boundary(std::size_t offset) const {
        const Separator& separator = table_.dialect.separator;
        for (; (offset = skip_plain_bytes(offset)) < rest_.size(); ++offset) {
            if (const std::size_t size = row_ends_->size_at(rest_, offset)) {
                return {offset,
                        rest_[offset] == '\r' && get_byte(rest_, offset + 1) == '\n' ? 2 : size};
            }
            if (const std::size_t size = separator.size_at(rest_, offset)) {
                return {offset, size, true};
            }
        }
        return {offset};
    }

    /// A comma inside brackets is text if a person typed it, which a space after it also indicates.
    [[nodiscard]] bool may_be_inside_brackets(Boundary boundary) const {
        return boundary.is_delimiter && commas.size_at(rest_, boundary.offset) > 0 &&
               (is_informal_ || rest_.substr(boundary.offset, 2) == ", ") &&
               !table_.dialect.separator.contains("[");
    }

    Boundary read_cell(Cell& cell) {
        Boundary boundary = find_boundary(0);
        const std::string_view unquoted = rest_.substr(0, boundary.offset);
        const std::size_t start = measure_invisible_prefix(unquoted);
        const bool has_quote = get_byte(unquoted, start) == '"' ||
                               (!is_export_ && curly_quotes.size_at(unquoted, start) > 0);
        cell.follows_space = start > 0;
        if (has_quote && !table_.dialect.ignores_quotes) {
            boundary = read_quoted_cell(cell, start, boundary);
        } else if (may_be_inside_brackets(boundary)) {
            boundary =
                find_boundary((std::max)(boundary.offset, find_closing_bracket(boundary.offset)));
        }
        if (!cell.is_quoted) {
            cell.text = rest_.substr(0, boundary.offset);
        }
        cell.text.remove_prefix(
            cell.follows_space || cell.is_quoted ? measure_blank_prefix(cell.text) : 0);
        return boundary;
    }

    /// If brackets are open at `offset`, returns where they close on the same line, or else 0.
    [[nodiscard]] std::size_t find_closing_bracket(std::size_t offset) const noexcept {
        constexpr std::size_t max_distance = 400; // The bytes of the longest name.
        if (opening_brackets.count_in(rest_.substr(0, offset)) == 0) {
            return 0;
        }
        std::size_t depth = 0;
        for (std::size_t end = 0;
             end < offset + max_distance && line_breaks.size_at(rest_, end) == 0; ++end) {
            depth += opening_brackets.size_at(rest_, end) > 0 ? 1U : 0U;
            depth -= depth > 0 && closing_brackets.size_at(rest_, end) > 0 ? 1U : 0U;
            if (depth == 0 && end >= offset) {
                return end > offset ? end : 0;
            }
        }
        return 0;
    }

    /// Reads a cell with a quotation mark at `start`. If the mark is plain text, the cell ends at
    /// `unquoted_end`. Only straight marks may enclose line breaks.
    Boundary read_quoted_cell(Cell& cell, std::size_t start, Boundary unquoted_end) {
        const CharacterSet& marks = rest_[start] == '"' ? straight_quote : curly_quotes;
        const std::size_t mark_size = marks.size_at(rest_, start);
        const bool may_span_lines = mark_size == 1 && is_tabular_;
        std::size_t close = start + mark_size;
        std::uint32_t break_count = 0;
        while (marks.size_at(rest_, close) == 0 || marks.size_at(rest_, close + mark_size) > 0) {
            break_count +=
                row_ends_->size_at(rest_, close) > 0 && rest_.substr(close, 2) != "\r\n" ? 1U : 0U;
            if (close == rest_.size() || (break_count > 0 && !may_span_lines)) {
                cell.error = ErrorCode::unclosed_quote;
                return unquoted_end;
            }
            close += marks.size_at(rest_, close) > 0 ? 2 * mark_size : 1;
        }
        const Boundary end = find_boundary(close + mark_size);
        const std::string_view suffix = rest_.substr(0, end.offset).substr(close + mark_size);
        if (measure_invisible_prefix(suffix) < suffix.size()) {
            // `"행복"한사람` and `"Fir, Cy" <cy@example.com>` are names as written.
            if (end.offset == unquoted_end.offset ||
                (break_count == 0 && suffix.starts_with(' '))) {
                return end;
            }
            cell.error = ErrorCode::text_after_quote;
            return unquoted_end;
        }
        const bool are_marks_alone = unquoted_end.offset == start + mark_size &&
                                     find_boundary(close - 1).offset == close - 1;
        if (is_export_ && break_count > 0 && are_marks_alone) {
            cell.error = ErrorCode::unclosed_quote;
            cell.is_ditto = true;
            return unquoted_end;
        }
        cell.text = rest_.substr(0, close).substr(start + mark_size);
        cell.is_quoted = true;
        line_ += break_count;
        return end;
    }

    Table table_;
    std::string_view rest_;
    bool is_export_ = table_.dialect.separator.is_export();
    bool is_informal_ = table_.dialect.separator.is_informal();
    bool is_tabular_ = table_.dialect.separator.is_tabular();
    const CharacterSet* row_ends_ = is_export_ ? &export_line_breaks : &line_breaks;
    std::array<bool, 256> may_end_cell_{}; ///< By the first byte of a delimiter or a line break.
    std::uint32_t line_ = 1;
};

/// Returns the first `max_rows` rows of `text`, without blank rows and markup. Throws `not_utf8`,
/// `too_many_lines`, `too_many_items` or `table_too_large`.
[[nodiscard]] inline Table tokenize(std::string_view text, Dialect dialect,
                                    std::size_t max_rows = SIZE_MAX) {
    return Tokenizer{text, std::move(dialect)}.run(max_rows);
}

} // namespace dari::inline DARI_ABI::detail
