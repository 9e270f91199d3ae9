// What a lint rule sees: one entry, and the statistics of its list.
#pragma once

#include <dari/list/detail/detect_layout.hpp>
#include <dari/list/detail/extract_entries.hpp>
#include <dari/list/detail/features.hpp>
#include <dari/list/detail/table.hpp>
#include <dari/text/detail/strings.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

namespace dari::inline DARI_ABI::detail {

/// The features of a set of entries.
struct FeatureStatistics {
    std::size_t size = 0;
    std::array<std::size_t, feature_count> counts{};
    std::size_t min_word_count = SIZE_MAX;
    std::size_t max_word_count = 0;
    std::size_t max_length = 0;

    void add(const TextFeatures& features) {
        ++size;
        for (unsigned mask = features.mask; mask != 0; mask &= mask - 1) {
            ++counts[static_cast<std::size_t>(std::countr_zero(mask))];
        }
        min_word_count = std::min<std::size_t>(min_word_count, features.word_count);
        max_word_count = std::max<std::size_t>(max_word_count, features.word_count);
        max_length = std::max<std::size_t>(max_length, features.length);
    }
    [[nodiscard]] std::size_t operator[](Feature feature) const {
        return counts[std::to_underlying(feature)];
    }
};

/// List-wide statistics for the lint rules. Holds pointers to the table, the layout and the
/// entries.
struct ListStatistics {
    const Table* table = nullptr;
    const Layout* layout = nullptr;
    std::vector<const Entry*> entries{}; ///< Those with features, in input order.
    FeatureStatistics all{};
    FeatureStatistics body{};       ///< Without the first entries, and without likely remarks.
    std::size_t divided_count = 0;  ///< The number of entries whose row has several filled cells.
    std::size_t numbered_count = 0; ///< The number whose row starts with a digit.
    std::size_t quoted_count = 0;
    std::size_t block_count = 0; ///< The number that follow a blank line, except the first entry.
    std::size_t parallel_heading_count = 0; ///< Those among them that end as the first entry does.
};

/// One entry of a list. Holds a reference to `list`.
struct EntryContext {
    EntryContext(const ListStatistics& statistics, std::size_t entry_rank)
        : list{statistics}, rank{entry_rank}, entry{*list.entries[rank]},
          row{list.table->rows[entry.row_index]}, features{entry.cell->features},
          key{entry.cell->key()} {}

    [[nodiscard]] bool is_last() const { return rank + 1 == list.entries.size(); }
    /// Returns the next entry, or this one if it is the last.
    [[nodiscard]] EntryContext next() const { return {list, is_last() ? rank : rank + 1}; }

    /// Returns true if the entry has one of `any`, and at most half of the list has that feature.
    [[nodiscard]] bool has_rare(std::same_as<Feature> auto... any) const {
        return ((features.has_any(any) && 2 * list.all[any] <= list.all.size) || ...);
    }
    /// Returns true if the entry has `feature`, and no entry of the body has it.
    [[nodiscard]] bool has_unique(Feature feature) const {
        return features.has_any(feature) && list.body.size > 0 && list.body[feature] == 0;
    }
    /// Returns true if the entry lacks `feature`, and at least half of the list has it.
    [[nodiscard]] bool lacks_common(Feature feature) const {
        return !features.has_any(feature) && list.all[feature] > 1 &&
               2 * list.all[feature] >= list.all.size;
    }
    /// Returns true if a blank line precedes the entry, in a list that is not double-spaced.
    [[nodiscard]] bool starts_block() const {
        return entry.item == 0 && row.follows_blank && 2 * list.block_count < list.all.size;
    }

    // NOLINTBEGIN(*-avoid-const-or-ref-data-members)
    const ListStatistics& list;
    std::size_t rank; ///< The index in `list.entries`.
    const Entry& entry;
    const TableRow& row;
    // NOLINTEND(*-avoid-const-or-ref-data-members)
    TextFeatures features;
    std::string_view key;
};

/// The number of extra words by which a last line must exceed the body to be a remark.
inline constexpr std::size_t remark_word_margin = 3;

/// Returns true if the entry exceeds the body's maximum word count by `margin` or, for CJK text,
/// its maximum length.
[[nodiscard]] inline bool exceeds_body(const EntryContext& context, std::size_t margin) {
    constexpr std::size_t usual_cjk_length = 3;
    constexpr std::size_t max_uniform_length = 7; // A longer body is not made of plain names.
    const FeatureStatistics& body = context.list.body;
    if (body.size < (margin < remark_word_margin ? 2U : 1U)) {
        return false;
    }
    if (body[Feature::narrow_script] > 0 || context.features.has_any(Feature::narrow_script)) {
        return context.features.word_count > body.max_word_count + margin; // Such names vary more.
    }
    const std::size_t slack = body.max_length <= usual_cjk_length && margin == 1 ? 0 : margin;
    return context.features.word_count >= body.max_word_count + margin ||
           (body.max_length <= max_uniform_length &&
            context.features.length > (std::max)(body.max_length + slack, usual_cjk_length));
}

[[nodiscard]] inline bool starts_with_number(const TableRow& row) {
    return measure_digit_prefix(row[0].text) > 0;
}

inline void count_row_features(ListStatistics& list, const Entry& entry) {
    constexpr std::size_t syllable_bytes = 3;
    const TableRow& row = list.table->rows[entry.row_index];
    list.divided_count += std::size_t{row.filled_count > 1};
    list.numbered_count += std::size_t{row.cells.size() > 1 && starts_with_number(row)};
    if (row.follows_blank && &entry != list.entries.front()) {
        const std::string_view first = list.entries.front()->cell->key();
        ++list.block_count;
        list.parallel_heading_count += std::size_t{entry.cell->key().ends_with(
            first.substr((std::max)(first.size(), syllable_bytes) - syllable_bytes))};
    }
}

[[nodiscard]] inline bool is_in_body(const EntryContext& context) {
    using enum Feature;
    constexpr std::size_t min_size_with_blocks = 4;
    const bool is_remark = context.is_last() && exceeds_body(context, remark_word_margin);
    const bool may_be_heading =
        context.starts_block() && context.list.all.size >= min_size_with_blocks;
    return !context.has_rare(total, banner, timestamp, label, sentence) && !is_remark &&
           !may_be_heading;
}

[[nodiscard]] inline ListStatistics
compute_list_statistics(std::span<const Entry> entries, const Table& table, const Layout& layout) {
    constexpr std::size_t max_title_lines = 3;
    const bool has_rows = layout.is<OnePerLine>() || layout.is<OnePerRow>();
    ListStatistics list{&table, &layout};
    list.entries.reserve(entries.size());
    for (const Entry& entry : entries) {
        if (entry.cell != nullptr && entry.cell->fault() == nullptr &&
            entry.cell->features.word_count > 0) {
            list.entries.push_back(&entry);
            list.all.add(entry.cell->features);
            list.quoted_count += std::size_t{entry.is_quoted};
            if (has_rows) {
                count_row_features(list, entry);
            }
        }
    }
    // Up to a third of a short list may be titles.
    const std::size_t title_count =
        has_rows ? std::clamp<std::size_t>(list.all.size / 3, 1, max_title_lines) : 1;
    for (std::size_t rank = title_count; rank < list.all.size; ++rank) {
        if (const EntryContext context{list, rank}; is_in_body(context)) {
            list.body.add(context.features);
        }
    }
    return list;
}

} // namespace dari::inline DARI_ABI::detail
