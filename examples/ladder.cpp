// The ladder's specification, on stdin and stdout. Usage: ladder [SEED]
#include <dari/ladder_console.hpp>

#include <iostream>
#include <string_view>

using namespace dari;

namespace {
/// Returns the rail on which `position` ends. Ladder::destination does the same in one call.
Position descend(const Ladder& ladder, Position position) {
    for (const Row& row : ladder.rows()) {
        const ConnectionType connection = row.connection(position); // left, right or none
        position = apply(connection, position);
    }
    return position;
}
} // namespace

int main(int argc, char** argv) try {
    // Inject a generator here: fair, folded, classic, or your own function of the same arguments.
    const Generator auto generate = fair;
    auto engine = (argc > 1 ? parse_seed(argv[1]) : Seed::fresh()).engine();

    Console console{std::cin, std::cout, korean};
    const Participants players = console.ask_list(
        korean.ask_names, [](std::string_view line) { return parse_dialogue_players(line); });
    console.print_line();
    const ExecuteResults results = console.ask_list(korean.ask_results, [&](std::string_view line) {
        const ExecuteResults parsed = ExecuteResults::parse_exactly(line, players.size());
        return ExecuteResults::for_players(players.size(), parsed, {}); // Checks the count.
    });
    console.print_line();
    const Draw draw = console.ask(korean.ask_height, [&](std::string_view line) -> Draw {
        return generate(players.size(), parse_number<LadderHeight>(line), engine);
    });

    const LadderGame game{players, results, draw};
    const ExecuteResults bottom = game.bottom_results(); // A low ladder shuffles their order.
    console.print_line('\n' + korean.picture() + '\n');
    write_picture(std::cout, game);
    console.print_line();

    const auto parse = [&](std::string_view line) { return parse_selection(line, players); };
    while (const auto selection = console.try_ask(korean.ask_player, parse)) {
        console.print_line('\n' + korean.results());
        if (!selection->player) { // The answer was "all".
            write_assignments(std::cout, game);
            break;
        }
        console.print_line(bottom[descend(draw.ladder(), *selection->player)].text() + '\n');
    }
} catch (const Error& error) { // Such as the end of the input.
    std::cout << "[ERROR] " << korean.describe(error) << '\n';
    return 1;
}
