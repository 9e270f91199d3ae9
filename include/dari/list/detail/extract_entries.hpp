// Phase 5: extracts one entry per name, and per row that has none.
#pragma once

#include <dari/error.hpp>
#include <dari/list/detail/detect_layout.hpp>
#include <dari/list/detail/document.hpp>
#include <dari/list/detail/options.hpp>
#include <dari/list/detail/table.hpp>
#include <dari/list/detail/tokenize.hpp>
#include <dari/list/reading.hpp>
#include <dari/text/detail/strings.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace dari::inline DARI_ABI::detail {

struct Entry {
    std::string_view text;                ///< As in the input, but unquoted and without its marker.
    const NormalizedCell* cell = nullptr; ///< Set by `validate_entries` if the entry may play.
    std::uint32_t row_index = 0;
    std::uint32_t item = 0; ///< The 1-based column, or 0 if the entry is its whole row.
    std::uint16_t ticket_count = 1;
    std::optional<ErrorCode> error{};
    Standing standing = Standing::plays;
    bool is_quoted = false;
    bool lacks_marker = false; ///< The other entries have a marker, and this one has not.
};

/// Returns true if `header` is that of `write_csv`, which guards cells with an apostrophe.
[[nodiscard]] inline bool is_dari_csv_header(const TableRow* header) {
    return header != nullptr && header->cells.size() == 2 && (*header)[0].text == "player" &&
           (*header)[1].text == "result";
}

/// Returns the `text` of a cell under `header`, without the apostrophe that `write_csv` added.
[[nodiscard]] inline std::string_view remove_csv_guard(std::string_view text,
                                                       const TableRow* header) {
    return text.substr(text.starts_with('\'') && is_dari_csv_header(header) ? 1 : 0);
}

class EntryExtractor {
public:
    EntryExtractor(Document& document, const Table& table, const Layout& layout,
                   const ResolvedOptions& options)
        : document_{&document}, table_{&table}, layout_{&layout}, options_{&options} {}

    [[nodiscard]] std::vector<Entry> run() && {
        entries_.reserve(table_->rows.size());
        for (const TableRow& row : table_->rows) {
            if (const std::optional<Standing> standing = get_skip_reason(row)) {
                add_entry(row, {row.text}).standing = *standing;
            } else {
                std::visit([&](const auto& source) { add_names(row, source); }, layout_->source);
            }
        }
        if (const auto* const stacked = std::get_if<StackedColumns>(&layout_->source)) {
            add_stacked_columns(*stacked);
        }
        mark_spare_rows();
        return std::move(entries_);
    }

private:
    [[nodiscard]] std::optional<Standing> get_skip_reason(const TableRow& row) const {
        if (row.line <= layout_->header_line()) {
            return &row == layout_->header ? Standing::header : Standing::title;
        }
        return options_->excludes_line(row.line) ? std::optional{Standing::left_out} : std::nullopt;
    }

    /// Returns the text of `cell`. A tab or a line break inside quotation marks becomes a space.
    [[nodiscard]] std::string_view decode_cell(const Cell& cell) const {
        std::string_view text = cell.text;
        if (cell.is_quoted && text.find_first_of("\"\t\r\n") < text.size()) {
            std::string decoded = cell.unescape();
            std::ranges::replace_if(
                decoded, [](char byte) { return byte == '\t' || byte == '\r' || byte == '\n'; },
                ' ');
            text = document_->store(std::move(decoded));
        }
        return remove_csv_guard(text, layout_->header);
    }

    Entry& add_entry(const TableRow& row, const Cell& cell, std::size_t item = 0) {
        require_entry_capacity(entries_.size());
        return entries_.emplace_back(
            Entry{.text = decode_cell(cell),
                  .row_index = static_cast<std::uint32_t>(&row - table_->rows.data()),
                  .item = static_cast<std::uint32_t>(item),
                  .error = cell.error,
                  .is_quoted = cell.is_quoted});
    }

    void add_names(const TableRow& row, OnePerLine /*source*/) {
        add_entry(row, row.as_one_cell());
    }

    void add_names(const TableRow& row, const OnePerRow& source) {
        Entry& entry = add_entry(row, row[source.columns.front()]);
        for (const std::size_t column : std::span{source.columns}.subspan(1)) {
            entry.text = document_->store(std::string{entry.text} + ' ' +
                                          std::string{decode_cell(row[column])});
            entry.error = entry.error ? entry.error : row[column].error;
        }
        if (std::ranges::any_of(source.columns,
                                [&](std::size_t column) { return row[column].text.empty(); })) {
            entry.text = row.text;
            entry.error = ErrorCode::no_name;
        }
    }

    void add_names(const TableRow& row, CellRange range) {
        for (std::size_t column = range.first; column <= range.last && column < row.cells.size();
             ++column) {
            if (!row[column].text.empty()) {
                add_entry(row, row[column], column + 1);
            }
        }
    }

    void add_names(const TableRow& row, UnknownColumn /*source*/) {
        add_entry(row, {row.text}).standing = Standing::unread;
    }

    /// These follow in `add_stacked_columns`, column by column.
    static void add_names(const TableRow& /*row*/, const StackedColumns& /*source*/) {}

    void add_stacked_columns(const StackedColumns& source) {
        for (const std::size_t column : source.columns) {
            for (const TableRow& row : table_->rows) {
                if (!get_skip_reason(row)) {
                    add_names(row, CellRange{column, column});
                }
            }
        }
    }

    /// A row without a name is no error if the user selected its line, or if it is at the end of a
    /// table and has only a number or a cell to the right of the names.
    void mark_spare_rows() {
        const auto* const source = std::get_if<OnePerRow>(&layout_->source);
        bool is_at_end = layout_->header != nullptr;
        for (auto entry = entries_.rbegin(); source != nullptr && entry != entries_.rend();
             ++entry) {
            const TableRow& row = table_->rows[entry->row_index];
            const bool lacks_name = entry->error == ErrorCode::no_name;
            is_at_end =
                is_at_end && lacks_name && row.filled_count == 1 &&
                (row.first_filled > source->columns.back() || is_number(row.as_one_cell().text));
            if (lacks_name && (is_at_end || options_->lines)) {
                entry->standing = Standing::spare;
            }
        }
    }

    Document* document_;
    const Table* table_;
    const Layout* layout_;
    const ResolvedOptions* options_;
    std::vector<Entry> entries_;
};

/// Returns the entries of `table`, in input order. Throws `too_many_lines`.
[[nodiscard]] inline std::vector<Entry> extract_entries(Document& document, const Table& table,
                                                        const Layout& layout,
                                                        const ResolvedOptions& options) {
    return EntryExtractor{document, table, layout, options}.run();
}

} // namespace dari::inline DARI_ABI::detail
