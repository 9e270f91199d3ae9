// A bridge game as text.
#pragma once

#include <dari/bridge/bridge.hpp>
#include <dari/bridge/game.hpp>
#include <dari/version.hpp>

#include <string>

namespace dari::inline DARI_ABI {

/// Returns the current attempt as two lines, upper tiles first, such as `[ O |   ]`. `O` is a tile
/// that held, `X` one that broke, and a space one that was not chosen.
[[nodiscard]] inline std::string bridge_map(const BridgeGame& game) {
    std::string map;
    for (const Side side : {Side::up, Side::down}) {
        const char* separator = " ";
        map += '[';
        for (const Step step : game.steps()) {
            const char mark = step.held ? 'O' : 'X';
            map.append(separator) += step.side == side ? mark : ' ';
            separator = " | ";
        }
        map += " ]\n";
    }
    return map;
}

} // namespace dari::inline DARI_ABI
