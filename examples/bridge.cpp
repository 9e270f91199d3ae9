// The bridge's specification, on stdin and stdout. Usage: bridge [SEED]
#include <dari/bridge_console.hpp>

#include <iostream>

using namespace dari;

int main(int argc, char** argv) try {
    // Inject the randomness here: any standard engine, a lambda, or ScriptedCoins{1, 0, 0}.
    auto coins = (argc > 1 ? parse_seed(argv[1]) : Seed::fresh()).engine();

    Console console{std::cin, std::cout, korean};
    console.print_line(korean.greeting() + '\n');
    const BridgeLength length = console.ask(korean.ask_length, parse_number<BridgeLength>);
    console.print_line();

    const Bridge bridge{length, coins};
    BridgeGame game{bridge};
    while (game.status() == BridgeStatus::playing) {
        const Side side = console.ask(korean.ask_move, parse_side);
        const BridgeStatus status = game.move(side);
        console.print_line(bridge_map(game));
        if (status == BridgeStatus::fallen && console.ask(korean.ask_retry, parse_retry)) {
            game.retry();
        }
    }

    console.print_line(korean.final_map() + '\n' + bridge_map(game));
    console.print_line(game.status() == BridgeStatus::crossed ? korean.crossed() : korean.fell());
    console.print_line(korean.attempts({{"count", game.attempts()}}));
} catch (const Error& error) { // Such as the end of the input.
    std::cout << "[ERROR] " << korean.describe(error) << '\n';
    return 1;
}
