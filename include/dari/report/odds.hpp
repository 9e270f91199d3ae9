// The odds as plain text.
#pragma once

#include <dari/bounded.hpp>
#include <dari/error.hpp>
#include <dari/ladder/odds.hpp>
#include <dari/ladder/position.hpp>
#include <dari/lottery/execute_results.hpp>
#include <dari/lottery/participants.hpp>
#include <dari/text/writer.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdio>
#include <ostream>
#include <string>
#include <vector>

namespace dari::inline DARI_ABI {
namespace detail {

/// Returns six significant digits. macOS before 13.3 has no `std::to_chars` for a double.
[[nodiscard]] inline std::string format_double(double value) {
    std::array<char, 32> buffer{};
    static_cast<void>(std::snprintf(buffer.data(), buffer.size(), "%g", value));
    std::string text = buffer.data();
    std::replace(text.begin(), text.end(), ',', '.'); // Some locales write a decimal comma.
    return text;
}

} // namespace detail

/// Writes one line per player, such as `mina : 당첨 (25%), 꽝 (75%)`, with equal results summed.
/// Throws `result_count` or `size_mismatch` if the sizes differ, and `write_failed`.
inline void write_odds(std::ostream& stream, const Participants& players,
                       const ExecuteResults& results, const Odds& odds) {
    const std::size_t size = players.size();
    detail::require(results.check(size));
    detail::require(detail::check_same_size(odds.size(), size));
    for (const std::vector<double>& probabilities : odds) {
        detail::require(detail::check_same_size(probabilities.size(), size));
    }

    const detail::DistinctLabels distinct{results};
    const std::vector<Position>& labels = distinct.first_positions;
    Writer out{stream};
    for (std::size_t player = 0; player < size; ++player) {
        std::vector<double> percents(labels.size());
        for (std::size_t result = 0; result < size; ++result) {
            percents[distinct.label_indices[result]] += 100 * odds[player][result];
        }
        out << players[Position{player}].text();
        for (std::size_t label = 0; label < labels.size(); ++label) {
            out << (label == 0 ? " : " : ", ") << results[labels[label]].text() << " ("
                << detail::format_double(percents[label]) << "%)";
        }
        out << "\n";
    }
    out.flush();
}

} // namespace dari::inline DARI_ABI
