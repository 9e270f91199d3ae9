// Saves and loads games in progress. A saved game contains the solution, so hide it from players.
#pragma once

#include <dari/bounded.hpp>
#include <dari/bridge/bridge.hpp>
#include <dari/bridge/game.hpp>
#include <dari/detail/support.hpp>
#include <dari/error.hpp>
#include <dari/json/detail/fields.hpp>
#include <dari/json/detail/ladder_fields.hpp>
#include <dari/json/source.hpp>
#include <dari/ladder/draw.hpp>
#include <dari/ladder/ladder.hpp>
#include <dari/ladder/permutation.hpp>
#include <dari/ladder/position.hpp>
#include <dari/lottery/covered_game.hpp>
#include <dari/lottery/detail/additions.hpp>
#include <dari/lottery/execute_results.hpp>
#include <dari/lottery/ladder_game.hpp>
#include <dari/lottery/participants.hpp>
#include <dari/text/writer.hpp>
#include <dari/version.hpp>

#include <cstddef>
#include <cstdint>
#include <ostream>
#include <string>
#include <utility>
#include <vector>

namespace dari::inline DARI_ABI {
namespace detail {

/// Each overload writes the fields after `version`.
inline void write_game_fields(Writer& out, const LadderGame& game) {
    const Draw& draw = game.draw();
    if (draw.promise()) {
        out << R"(, "generator": ")" << name_of(*draw.promise()) << "\"";
    }
    write_labels(out, "players", game.players());
    write_labels(out, "typed_results", game.results());
    if (draw.reordered()) {
        write_array(out, "bottom", draw.bottom(), [&](Position result) { out << result.index(); });
    }
    write_additions(out, draw.added());
    write_rows(out, draw.ladder());
}

inline void write_game_fields(Writer& out, CoveredGame game) {
    std::vector<std::size_t> revealed;
    for (Position player; player.index() < game.players().size(); ++player) {
        if (game.result_of(player)) {
            revealed.push_back(player.index());
        }
    }
    write_game_fields(out, game.reveal_all());
    write_array(out, "revealed", revealed, [&](std::size_t player) { out << player; });
}

/// The safe sides, and the moves of the current attempt, are each a string of U and D.
inline void write_game_fields(Writer& out, const BridgeGame& game) {
    const SavedBridgeGame saved = game.save();
    out << R"(, "bridge": ")";
    for (std::size_t step = 0; step < game.length().value(); ++step) {
        out << (saved.bridge.holds(step, Side::up) ? "U" : "D");
    }
    out << R"(", "steps": ")";
    for (const Step step : game.steps()) {
        out << (step.side == Side::up ? "U" : "D");
    }
    out << R"(", "known": )" << saved.known << R"(, "attempts": )" << saved.attempts;
}

void write_game(Writer&& out, const auto& game) {
    out << R"({"version": 1)";
    write_game_fields(out, game);
    (out << "}\n").flush();
}

[[nodiscard]] inline LadderGame read_game(Fields& fields) {
    if (fields.has("results")) { // A record. Loading it here would lose the order of its results.
        throw_error({ErrorCode::bad_field}, "bottom");
    }
    Participants players = read_players(fields);
    ExecuteResults results = make_results(fields["typed_results"].texts);
    Ladder ladder = read_ladder(fields, players.size());
    Draw draw = fields.has("bottom")
                    ? Draw{std::move(ladder), Permutation{fields["bottom"].numbers}}
                    : Draw{std::move(ladder)};
    if (fields.has("generator")) {
        draw = restore_draw(draw, draw.reordered(), read_rule(fields),
                            fields.has("added_rows") ? read_additions(fields) : Additions{});
    }
    return {std::move(players), std::move(results), std::move(draw)};
}

[[nodiscard]] inline std::vector<Side> read_sides(Fields& fields, const std::string& name) {
    std::vector<Side> sides;
    for (const char letter : fields.get_text(name)) {
        if (letter != 'U' && letter != 'D') {
            throw_error({ErrorCode::bad_field}, name);
        }
        sides.push_back(letter == 'U' ? Side::up : Side::down);
    }
    return sides;
}

} // namespace detail

/// The types that `save_game` accepts.
template <typename T>
concept SavableGame = detail::OneOf<T, LadderGame, CoveredGame, BridgeGame>;

/// Writes the complete state of `game` as one line of JSON, including what is still hidden from the
/// players. A ladder may come from any generator. Throws `write_failed`.
void save_game(std::ostream& stream, const SavableGame auto& game) {
    detail::write_game(Writer{stream}, game);
}

/// Returns the complete state of `game` as one line of JSON, including what is still hidden.
[[nodiscard]] std::string save_game(const SavableGame auto& game) {
    std::string text;
    detail::write_game(Writer{text}, game);
    return text;
}

/// Loads a saved `LadderGame` or `CoveredGame` from a stream or a string, with nothing covered. For
/// a record, use `read_record`. Throws a JSON error, `impossible_game`, or the error of an invalid
/// value.
[[nodiscard]] inline LadderGame load_ladder_game(JsonSource source) {
    return detail::read_game(source.fields());
}

/// Loads a saved `CoveredGame` with the same players revealed, or a saved `LadderGame` with none.
/// Throws a JSON error, `impossible_game`, or the error of an invalid value.
[[nodiscard]] inline CoveredGame load_covered_game(JsonSource source) {
    detail::Fields& fields = source.fields();
    CoveredGame game{detail::read_game(fields)};
    if (fields.has("revealed")) {
        for (const std::uint64_t player : fields["revealed"].numbers) {
            if (!game.result_of(Position{player})) {
                game.reveal(Position{player});
            }
        }
    }
    return game;
}

/// Loads a saved `BridgeGame` from a stream or a string. Throws a JSON error, `bridge_length`,
/// `impossible_game` or `attempt_over`.
[[nodiscard]] inline BridgeGame load_bridge_game(JsonSource source) {
    detail::Fields& fields = source.fields();
    const Bridge bridge{detail::read_sides(fields, "bridge")};
    const std::uint64_t known = fields.get_number("known");
    detail::require(detail::check_range(ErrorCode::impossible_game, known, 0, BridgeLength::most));
    BridgeGame game{SavedBridgeGame{.bridge = bridge,
                                    .known = static_cast<std::size_t>(known),
                                    .attempts = fields.get_number("attempts")}};
    for (const Side side : detail::read_sides(fields, "steps")) {
        game.move(side);
    }
    return game;
}

} // namespace dari::inline DARI_ABI
