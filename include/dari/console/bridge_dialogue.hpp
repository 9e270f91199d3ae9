// The bridge's dialogue.
#pragma once

#include <dari/bridge/bridge.hpp>
#include <dari/bridge/game.hpp>
#include <dari/console/bridge_answers.hpp>
#include <dari/console/console.hpp>
#include <dari/messages/korean.hpp>
#include <dari/messages/messages.hpp>
#include <dari/picture/bridge_map.hpp>
#include <dari/random/coins.hpp>
#include <dari/text/parse.hpp>
#include <dari/version.hpp>

#include <istream>
#include <ostream>

namespace dari::inline DARI_ABI {

/// Plays the specification's dialogue once, on a bridge from `coins`. An invalid answer gets an
/// error and the same question. Throws `write_failed`.
Ending play_bridge(std::istream& in, std::ostream& out, CoinSource auto&& coins,
                   const Messages& messages = korean) {
    Console console{in, out, messages};
    return console.run([&] {
        console.print_line(messages.greeting() + '\n');
        BridgeGame game{
            Bridge{console.ask(messages.ask_length, parse_number<BridgeLength>), coins}};
        console.print_line();
        while (game.status() == BridgeStatus::playing) {
            game.move(console.ask(messages.ask_move, parse_side));
            console.print_line(bridge_map(game));
            if (game.status() == BridgeStatus::fallen &&
                console.ask(messages.ask_retry, parse_retry)) {
                game.retry();
            }
        }
        console.print_line(messages.final_map() + '\n' + bridge_map(game));
        console.print_line(game.status() == BridgeStatus::crossed ? messages.crossed()
                                                                  : messages.fell());
        console.print_line(messages.attempts({{"count", game.attempts()}}));
    });
}

} // namespace dari::inline DARI_ABI
