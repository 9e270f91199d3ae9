// The ladder's dialogue, from its first question.
#pragma once

#include <dari/console/console.hpp>
#include <dari/console/ladder_answers.hpp>
#include <dari/console/ladder_options.hpp>
#include <dari/console/show_ladder.hpp>
#include <dari/error.hpp>
#include <dari/ladder/draw.hpp>
#include <dari/ladder/fair.hpp>
#include <dari/ladder/size.hpp>
#include <dari/lottery/covered_game.hpp>
#include <dari/lottery/execute_results.hpp>
#include <dari/lottery/ladder_game.hpp>
#include <dari/lottery/request.hpp>
#include <dari/messages/korean.hpp>
#include <dari/messages/messages.hpp>
#include <dari/random/coins.hpp>
#include <dari/report/notes.hpp>
#include <dari/text/parse.hpp>
#include <dari/version.hpp>

#include <istream>
#include <ostream>
#include <string_view>
#include <type_traits>
#include <utility>

namespace dari::inline DARI_ABI {
namespace detail {

/// Asks each question that `options` does not answer, and returns a valid request.
[[nodiscard]] inline Request ask_request(Console& console, const LadderOptions& options) {
    const Messages& messages = console.messages();
    Request request = console.ask_list(messages.ask_names, [&](std::string_view line) {
        Request candidate{parse_dialogue_players(line, options.name_limit), options.results,
                          options.fill, options.height};
        require(options.asks_for_results() ? check_size(candidate.players.size(), candidate.rows())
                                           : candidate.check());
        if (options.trace) {
            static_cast<void>(candidate.players.position_of(*options.trace));
        }
        return candidate;
    });
    console.print_line();

    const RailCount rails = request.players.size();
    if (options.asks_for_results()) {
        request.results = console.ask_list(messages.ask_results, [&](std::string_view line) {
            ExecuteResults results = ExecuteResults::parse_exactly(line, rails.value());
            require(ExecuteResults::check(rails, results, options.fill));
            return results;
        });
        console.print_line();
    }
    if (!options.height) {
        request.height = console.ask(messages.ask_height, [&](std::string_view line) {
            const auto height = parse_number<LadderHeight>(line);
            require(check_size(rails, height));
            return height;
        });
        console.print_line();
    }
    return request;
}

} // namespace detail

/// Plays the specification's dialogue once, on the draw `generator(rails, height, engine)`. An
/// invalid answer gets an error and the same question. Throws an error of
/// `options.require_playable()` before the first question, and `write_failed`.
template <CoinSource E, Generator<std::remove_reference_t<E>> G = Fair>
Ending play_ladder(std::istream& in, std::ostream& out, E&& engine,
                   const Messages& messages = korean, const LadderOptions& options = {},
                   G generator = {}) {
    options.require_playable();
    Console console{in, out, messages};
    return console.run([&] {
        LadderGame game = detail::ask_request(console, options).game([&](auto rails, auto height) {
            return generator(rails, height, engine);
        });
        if (options.fill && options.notes != nullptr) {
            *options.notes << results_note(game.results(), messages) << '\n';
        }
        if (options.hide) {
            detail::run_reveal(console, CoveredGame{std::move(game)}, options);
        } else {
            detail::run_result_queries(console, game, options);
        }
    });
}

} // namespace dari::inline DARI_ABI
