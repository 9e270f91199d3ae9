// The rules at their simplest, sharing no code with the library.
#pragma once

#include <dari/dari.hpp>
#include <dari/print.hpp>

#include <cstddef>
#include <numeric>
#include <utility>
#include <vector>

namespace oracle {

using Numbers = std::vector<std::size_t>;
using Rows = std::vector<Numbers>;

inline Numbers iota(std::size_t size) {
    Numbers numbers(size);
    std::iota(numbers.begin(), numbers.end(), std::size_t{0});
    return numbers;
}

/// The specification's rule for one row, given a coin for each gap.
inline Numbers classic_row(const std::vector<int>& coins) {
    Numbers gaps;
    for (std::size_t gap = 0; gap < coins.size(); ++gap) {
        if (coins[gap] == 1 && (gaps.empty() || gaps.back() + 1 != gap)) {
            gaps.push_back(gap);
        }
    }
    return gaps;
}

inline bool is_legal(std::size_t rails, const Rows& rows) {
    for (const Numbers& gaps : rows) {
        for (std::size_t at = 0; at < gaps.size(); ++at) {
            if (gaps[at] + 1 >= rails || (at > 0 && gaps[at] < gaps[at - 1] + 2)) {
                return false;
            }
        }
    }
    return true;
}

inline Numbers destinations(std::size_t rails, const Rows& rows) {
    Numbers player_on = iota(rails);
    for (const Numbers& gaps : rows) {
        for (const std::size_t gap : gaps) {
            std::swap(player_on.at(gap), player_on.at(gap + 1));
        }
    }
    Numbers ends(rails);
    for (std::size_t rail = 0; rail < rails; ++rail) {
        ends[player_on[rail]] = rail;
    }
    return ends;
}

/// Positions as plain numbers.
inline Numbers to_numbers(const auto& positions) {
    Numbers numbers;
    for (const dari::Position position : positions) {
        numbers.push_back(position.index());
    }
    return numbers;
}

inline Rows to_rows(const dari::Ladder& ladder) {
    Rows rows;
    for (const dari::Row& row : ladder.rows()) {
        rows.push_back(row.gaps());
    }
    return rows;
}

/// Returns each player's result, by following the rungs to the bottom.
inline Numbers traced_outcome(const dari::Draw& draw) {
    const Numbers bottom = to_numbers(draw.bottom());
    Numbers outcome = destinations(bottom.size(), to_rows(draw.ladder()));
    for (std::size_t& rail : outcome) {
        rail = bottom[rail];
    }
    return outcome;
}

} // namespace oracle
