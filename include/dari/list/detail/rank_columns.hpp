// Ranks the columns of a table by how likely they are to hold the names.
#pragma once

#include <dari/list/detail/column_statistics.hpp>
#include <dari/list/detail/headings.hpp>
#include <dari/list/detail/word_lists.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <optional>
#include <tuple>
#include <vector>

namespace dari::inline DARI_ABI::detail {

/// Returns `columns`, the likeliest first. In a log, names repeat more than they do in a roster.
[[nodiscard]] inline std::vector<ColumnStatistics>
rank_columns(std::vector<ColumnStatistics> columns, bool is_log) {
    std::ranges::stable_sort(columns, std::greater{}, [&](const ColumnStatistics& column) {
        const HeadingRank rank =
            column.rank == HeadingRank::hint ? HeadingRank::person : column.rank;
        const bool is_varied = column.is_varied_text() || (is_log && column.distinct_count > 1);
        return std::tuple{rank, is_varied && column.is_name_like(), column.address_count > 0,
                          column.is_text(), column.filled_count > 0};
    });
    return columns;
}

[[nodiscard]] inline bool is_name_part(const ColumnStatistics& column) {
    return surname_words.contains(column.heading) || given_name_words.contains(column.heading);
}

/// For two columns with headings of names: returns true unless `best` is clearly the one.
[[nodiscard]] inline bool has_competing_heading(const ColumnStatistics& other,
                                                const ColumnStatistics& best) {
    const bool is_best_weak = best.rank < HeadingRank::prompt ||
                              (best.rank < HeadingRank::name && other.index < best.index);
    const bool is_best_nickname =
        nickname_words.contains(best.heading) && !person_words.contains(other.heading);
    return other.rank >= best.rank || is_best_weak || is_best_nickname || is_name_part(other);
}

/// Returns true if `other` could hold the names as well as `best`.
[[nodiscard]] inline bool is_competing_column(const ColumnStatistics& other,
                                              const ColumnStatistics& best) {
    if (other.filled_count == 0) {
        return false;
    }
    const bool is_earlier_text = other.index < best.index && other.is_text();
    if (best.rank == HeadingRank::none) {
        return other.is_varied_text() || other.address_count > 0 || is_earlier_text;
    }
    if (other.rank == HeadingRank::none) {
        return (is_name_part(other) && is_name_part(best)) ||
               (best.rank < HeadingRank::prompt && is_earlier_text &&
                other.distinct_count == other.row_count);
    }
    return has_competing_heading(other, best);
}

/// Returns the index of the one column that holds the names, or `nullopt` if that is not certain.
[[nodiscard]] inline std::optional<std::size_t>
detect_name_column(const std::vector<ColumnStatistics>& columns) {
    const std::vector<ColumnStatistics> ranked = rank_columns(columns, false);
    const ColumnStatistics& best = ranked.at(0);
    const bool is_plausible =
        best.rank > HeadingRank::none || (best.is_varied_text() && best.prose_count == 0);
    const bool has_competitor =
        std::any_of(ranked.begin() + 1, ranked.end(), [&](const ColumnStatistics& other) {
            return is_competing_column(other, best);
        });
    return is_plausible && !has_competitor ? std::optional{best.index} : std::nullopt;
}

} // namespace dari::inline DARI_ABI::detail
