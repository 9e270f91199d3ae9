// The bridge, for the page: it replays the moves so far, and returns what the player may see.
#pragma once

#include "values.hpp"

#include <dari/text.hpp>

#include <cstddef>
#include <optional>
#include <string>

namespace web {

/// U and D step. R retries, and then steps on each tile that is known to hold.
inline void apply_move(dari::BridgeGame& game, char move) {
    if (move != 'R') {
        game.move(move == 'U' ? dari::Side::up : dari::Side::down);
        return;
    }
    game.retry();
    while (const std::optional<dari::Side> side = game.known(game.steps().size())) {
        game.move(*side);
    }
}

inline val cross(const val& fields, const std::string& moves) {
    return to_result([&] {
        const auto length = dari::parse_number<dari::BridgeLength>(get_string(fields, "bridge"));
        dari::BridgeGame game{
            dari::Bridge{length, dari::parse_seed(get_string(fields, "seed")).engine()}};
        for (const char move : moves) {
            apply_move(game, move);
        }
        std::string known;
        while (const std::optional<dari::Side> side = game.known(known.size())) {
            known += side == dari::Side::up ? 'U' : 'D';
        }
        return make_object({{"length", val{length.value()}},
                            {"attempts", val{static_cast<double>(game.attempts())}},
                            {"fallen", val{game.status() == dari::BridgeStatus::fallen}},
                            {"crossed", val{game.status() == dari::BridgeStatus::crossed}},
                            {"steps", val{game.steps().size()}},
                            {"known", val{known}},
                            {"map", val{dari::bridge_map(game)}},
                            {"meanAttempts", val{dari::mean_attempts(length)}},
                            {"chance", val{dari::chance_to_cross(length, game.attempts())}}});
    });
}

} // namespace web
