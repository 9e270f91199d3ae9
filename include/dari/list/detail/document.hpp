// The text of a list, with the caches that all of its readings share.
#pragma once

#include <dari/error.hpp>
#include <dari/list/detail/detect_dialect.hpp>
#include <dari/list/detail/features.hpp>
#include <dari/list/detail/options.hpp>
#include <dari/list/detail/separator.hpp>
#include <dari/list/detail/table.hpp>
#include <dari/list/detail/tokenize.hpp>
#include <dari/text/clean.hpp>
#include <dari/text/detail/words.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dari::inline DARI_ABI::detail {

/// The forms of a cell that normalization has changed or rejected.
struct ChangedForms {
    std::string text; ///< If `fault` is set, the excerpt for the error.
    std::string key;
    const Fault* fault = nullptr;
};

/// A cell after normalization. It points into the text and into the Document. A long list has many,
/// so one that is already normalized stores no second form.
struct NormalizedCell {
    std::string_view input;
    const ChangedForms* changed = nullptr;
    std::uint32_t length = 0;
    std::uint32_t width = 0;
    TextFeatures features{};

    [[nodiscard]] std::string_view text() const noexcept {
        return changed != nullptr ? changed->text : input;
    }
    [[nodiscard]] std::string_view key() const noexcept {
        return changed != nullptr ? changed->key : input;
    }
    /// Returns why it is not valid text, or null.
    [[nodiscard]] const Fault* fault() const noexcept {
        return changed != nullptr ? changed->fault : nullptr;
    }
    [[nodiscard]] NormalizedView view() const noexcept { return {text(), key(), length, width}; }
};

/// Holds a view of the text. Everything that it returns lives as long as it does.
class Document {
public:
    /// Throws `text_too_long` above `max_list_bytes`, or `not_utf8`.
    explicit Document(std::string_view text) : text_{text} { validate_list_text(text); }

    [[nodiscard]] std::string_view text() const noexcept { return text_; }

    /// Returns the table for `options`. Each dialect is tokenized once.
    [[nodiscard]] const Table& get_table(const ResolvedOptions& options) {
        const Dialect dialect = detect_dialect(text_, options);
        const auto cached = std::ranges::find(tables_, dialect, &Table::dialect);
        return cached != tables_.end() ? *cached : add_table(tokenize(text_, dialect));
    }

    /// Returns a view of a copy of `text`.
    [[nodiscard]] std::string_view store(std::string&& text) {
        return strings_.emplace_back(std::move(text));
    }

    /// Returns a copy of `fault`.
    [[nodiscard]] const Fault& store(const Fault& fault) { return faults_.emplace_back(fault); }

    /// Normalizes `input`, which must outlive the document. The last result for each `slot`, such
    /// as the index of a row, is reused if its input is equal.
    [[nodiscard]] const NormalizedCell& normalize(std::string_view input, std::size_t slot) {
        if (slot >= cell_by_slot_.size()) {
            cell_by_slot_.resize(2 * slot + 1);
        }
        const NormalizedCell*& cell = cell_by_slot_[slot];
        if (cell == nullptr || cell->input != input) {
            cell = &cells_.emplace_back(make_cell(input));
        }
        return *cell;
    }

private:
    const Table& add_table(Table table) {
        cell_by_slot_.resize((std::max)(cell_by_slot_.size(), table.rows.size()));
        return tables_.emplace_back(std::move(table));
    }

    [[nodiscard]] NormalizedCell make_cell(std::string_view input) {
        NormalizedCell cell{input};
        const bool may_be_own_key =
            input.size() <= max_text_bytes && std::ranges::none_of(input, is_upper);
        std::optional<NormalizedView> view =
            may_be_own_key ? measure_if_normalized(input) : std::nullopt;
        if (!view) {
            NormalizedText normalized = normalize_and_measure(input);
            view = normalized.view();
            cell.changed = &changed_forms_.emplace_back(
                ChangedForms{std::move(normalized.text), std::move(normalized.key),
                             normalized.fault ? &store(*normalized.fault) : nullptr});
        }
        cell.length = view->length;
        cell.width = view->width;
        // A row with tabs is no valid name, but has features.
        const bool is_short_and_valid = cell.fault() == nullptr && input.size() <= max_folded_bytes;
        cell.features =
            is_short_and_valid ? compute_features(cell.key(), input) : compute_features(input);
        return cell;
    }

    std::string_view text_;
    std::deque<Table> tables_;
    std::deque<std::string> strings_;
    std::deque<Fault> faults_;
    std::deque<ChangedForms> changed_forms_;
    std::deque<NormalizedCell> cells_;
    std::vector<const NormalizedCell*> cell_by_slot_;
};

} // namespace dari::inline DARI_ABI::detail
