// The part of the ladder's dialogue after the draw: the picture, and the questions for results.
#pragma once

#include <dari/console/console.hpp>
#include <dari/console/ladder_answers.hpp>
#include <dari/console/ladder_options.hpp>
#include <dari/ladder/position.hpp>
#include <dari/lottery/covered_game.hpp>
#include <dari/lottery/ladder_game.hpp>
#include <dari/messages/korean.hpp>
#include <dari/messages/messages.hpp>
#include <dari/picture/ladder_text.hpp>
#include <dari/report/results.hpp>
#include <dari/text/clean.hpp>
#include <dari/version.hpp>

#include <istream>
#include <optional>
#include <ostream>
#include <string_view>
#include <utility>

namespace dari::inline DARI_ABI {
namespace detail {

inline void print_first_picture(std::ostream& out, const Picture& picture, bool is_reordered,
                                const LadderOptions& options, const Messages& messages) {
    if (options.fits && !options.fits(picture)) {
        return;
    }
    if (is_reordered) {
        print_line(options.notes != nullptr ? *options.notes : out, messages.reordered());
    }
    print_line(out, messages.picture() + '\n');
    picture.write(out);
    print_line(out);
}

} // namespace detail

/// Writes a heading, the picture of `game` and a blank line, after a note if the results are
/// reordered. Throws `unknown_name` for `options.trace`, and `write_failed`.
inline void show_ladder(std::ostream& out, const LadderGame& game,
                        const LadderOptions& options = {}, const Messages& messages = korean) {
    Picture picture{game};
    if (options.trace) {
        picture.mark(game.path_of(*options.trace), options.marker);
    }
    detail::print_first_picture(out, picture, game.draw().reordered(), options, messages);
}

namespace detail {

inline void print_next_picture(Console& console, const Picture& picture,
                               const LadderOptions& options, const Pause& pause = nullptr) {
    if (!options.fits || options.fits(picture)) {
        console.print_line();
        picture.write(console.out(), {}, pause);
    }
}

inline void print_all_results(Console& console, const LadderGame& game) {
    console.print_line('\n' + console.messages().results());
    write_assignments(console.out(), game);
}

/// Prints the result of each name that is entered, until `all` or the end of the input.
inline void run_result_queries(Console& console, const LadderGame& game,
                               const LadderOptions& options) {
    const Messages& messages = console.messages();
    show_ladder(console.out(), game, options, messages);
    const auto parse = [&](std::string_view line) { return parse_selection(line, game.players()); };
    while (const auto selection = console.try_ask(messages.ask_player, parse)) {
        if (!selection->player) {
            print_all_results(console, game);
            return;
        }
        const Position player = *selection->player;
        if (options.pause) {
            print_next_picture(console, Picture{game}.mark(game.path_of(player), options.marker),
                               options, options.pause);
        }
        console.print_line('\n' + messages.results() + '\n' + game.result_of(player) + '\n');
    }
}

/// Returns the default for `LadderOptions::stage`, which prints a new picture for each step.
[[nodiscard]] inline auto make_default_stage(Console& console, const LadderOptions& options) {
    return [&, is_complete = false](const CoveredGame& game, const Reveal* reveal) mutable {
        Picture picture{game};
        if (reveal == nullptr && game.next()) {
            print_first_picture(console.out(), picture, game.reordered(), options,
                                console.messages());
        } else if (!std::exchange(is_complete, !game.next())) {
            print_next_picture(
                console, reveal == nullptr ? picture : picture.mark(reveal->path, options.marker),
                options);
        }
    };
}

/// Reveals players until none is left, `all`, or the end of the input.
inline void run_reveal(Console& console, CoveredGame game, const LadderOptions& options) {
    const Messages& messages = console.messages();
    const auto render = options.stage ? options.stage : make_default_stage(console, options);
    // An empty line selects the next player. `all` selects a covered player of that name, if any.
    const auto parse = [&](std::string_view line) {
        const std::optional<Position> player =
            clean(line).empty() ? game.next() : game.players().find(line);
        return player && !game.result_of(*player) ? PlayerSelection{player}
                                                  : parse_selection(line, game.players());
    };
    render(game, nullptr);
    console.print_line(messages.how_to_reveal());
    while (game.next()) {
        const auto selection = console.try_ask(messages.ask_player, parse);
        if (!selection) {
            return;
        }
        if (!selection->player) {
            break;
        }
        const Reveal reveal = game.reveal(*selection->player);
        render(game, &reveal);
        console.print_line('\n' + messages.results() + '\n' +
                           game.players()[*selection->player].text() + " : " + reveal.result +
                           (game.next() ? "\n" : ""));
    }
    const LadderGame& revealed = game.reveal_all();
    render(game, nullptr);
    print_all_results(console, revealed);
}

} // namespace detail

/// Covers `game` and reveals it by name, by an empty line for the next player, or by `all`. Returns
/// when everyone is revealed or the input ends. Throws `write_failed`.
inline void reveal_ladder(std::istream& in, std::ostream& out, LadderGame game,
                          const Messages& messages = korean, const LadderOptions& options = {}) {
    Console console{in, out, messages};
    detail::run_reveal(console, CoveredGame{std::move(game)}, options);
}

} // namespace dari::inline DARI_ABI
