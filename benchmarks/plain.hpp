// The baseline: the classic rule as a competent programmer would first write it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <random>
#include <string>
#include <vector>

namespace plain {

using Ladder = std::vector<std::vector<bool>>;

inline Ladder draw(std::size_t players, std::size_t height, std::mt19937_64& engine) {
    std::bernoulli_distribution coin;
    Ladder ladder(height, std::vector<bool>(players - 1));
    for (std::vector<bool>& row : ladder) {
        for (std::size_t gap = 0; gap < row.size(); ++gap) {
            if (gap == 0 || !row[gap - 1]) {
                row[gap] = coin(engine);
            }
        }
    }
    return ladder;
}

inline std::vector<std::size_t> resolve(const Ladder& ladder) {
    std::vector<std::size_t> destinations(ladder.front().size() + 1);
    for (std::size_t player = 0; player < destinations.size(); ++player) {
        std::size_t rail = player;
        for (const std::vector<bool>& row : ladder) {
            if (rail < row.size() && row[rail]) {
                ++rail;
            } else if (rail > 0 && row[rail - 1]) {
                --rail;
            }
        }
        destinations[player] = rail;
    }
    return destinations;
}

inline std::string rows_text(const Ladder& ladder) {
    std::string text;
    for (const std::vector<bool>& row : ladder) {
        text += "    |";
        for (const bool rung : row) {
            text += rung ? "-----|" : "     |";
        }
        text += '\n';
    }
    return text;
}

/// A bare loop over a bit mask: how many of `moves` hold before the first fall.
inline unsigned cross(std::uint64_t bridge, std::uint64_t moves, unsigned length) {
    unsigned step = 0;
    while (step < length && ((bridge >> step) & 1U) == ((moves >> step) & 1U)) {
        ++step;
    }
    return step;
}

} // namespace plain
