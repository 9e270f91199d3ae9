// The covered game, and its dialogue.
#include "support/catch.hpp"
#include "support/thrown_code.hpp"
#include "support/transcript.hpp"

#include <dari/print.hpp>
#include <dari/text.hpp>

#include <random>
#include <set>
#include <sstream>
#include <string>

using namespace dari;

namespace {

LadderGame make_game(std::size_t players, int height, int seed) {
    std::vector<std::string> names;
    while (names.size() < players) {
        names.push_back(std::to_string(names.size()) + "번");
    }
    const Request request{Participants{names}, ExecuteResults::parse("스타벅스 아메리카노"),
                          ExecuteResults::parse("꽝"), LadderHeight{height}};
    return draw_lots(request, Seed{std::to_string(seed)}).game;
}

/// Returns everything that `game` exposes.
std::string dump_state(const CoveredGame& game) {
    std::ostringstream out;
    out << game << game.results() << game.reordered() << game.next();
    for (std::size_t rail = 0; rail < game.players().size(); ++rail) {
        out << game.under(Position{rail}) << game.result_of(Position{rail}).value_or("-")
            << game.path_of(Position{rail}).has_value();
    }
    write_picture(out, game);
    return out.str();
}

Transcript play(const std::string& input, bool hide, int seed = 0) {
    return transcribe(input, [&](std::istream& in, std::ostream& out) {
        return play_ladder(in, out, Seed{std::to_string(seed)}.engine(), english, {.hide = hide});
    });
}

} // namespace

TEST_CASE("Catch2 shows the values") {
    CHECK(Catch::Detail::stringify(Permutation{1, 0}) == "[1, 0]");
    CHECK(Catch::Detail::stringify(Side::up) == "up");
    CHECK(Catch::Detail::stringify(LadderHeight::check(0)) ==
          "ladder_height: 0 is not in 1..100000");
}

TEST_CASE("Before the first reveal, nothing depends on the outcome") {
    for (const auto& [players, height] : {std::pair{2U, 1}, {2U, 6}, {4U, 8}, {4U, 3}, {40U, 30}}) {
        const CoveredGame first{make_game(players, height, 0)};
        std::set<std::string> winners;
        for (int seed = 0; seed < 200; ++seed) {
            const LadderGame game = make_game(players, height, seed);
            REQUIRE(dump_state(CoveredGame{game}) == dump_state(first));
            REQUIRE(CoveredGame{game} == first);
            winners.insert(game.groups().front().players.front());
        }
        CHECK(winners.size() > players / 2);
    }
}

TEST_CASE("A covered folded game shows every rung and no result") {
    const LadderGame drawn =
        draw_lots({.players = Participants::parse("a,b,c,d"), .rule = Rule::folded}, Seed{"1"})
            .game;
    const CoveredGame game{drawn};
    CHECK(game.shown() == drawn.draw().ladder());
    CHECK(dump_state(game).ends_with("\n?     ?     ?     ?\n"));
    CHECK(!dump_state(game).contains('.'));
}

TEST_CASE("Revealing a result uncovers its winners, and nobody else") {
    const LadderGame game = make_game(7, 11, 1);
    CoveredGame covered{game};
    const Position winner = game.players().position_of(game.groups().front().players.front());
    CHECK(covered.reveal_winners("스타벅스 아메리카노") == std::vector{winner});
    CoveredGame by_name{game};
    by_name.reveal(winner);
    CHECK(covered == by_name);
}

TEST_CASE("A reveal shows that player's path and result, for good, and nothing else") {
    const LadderGame game = make_game(7, GENERATE(3, 11), GENERATE(1, 2, 3));
    const Ladder& ladder = game.draw().ladder();
    CoveredGame covered{game};
    std::set<Rung> crossed;
    for (const int player : {3, 0, 3, 6, 1, 2, 5, 4}) {
        const Reveal reveal = covered.reveal(Position{player});
        CHECK(reveal == Reveal{ladder.path(Position{player}), game.result_of(Position{player})});
        CHECK(covered.result_of(Position{player}) == reveal.result);
        CHECK(covered.under(reveal.path.back()) == game.draw().outcome()[Position{player}]);
        CHECK(covered.result_of(Position{4}).has_value() == (player == 4));
        CHECK(covered.under(ladder.destination(Position{4})).has_value() ==
              (player == 4 || !covered.reordered()));
        for (std::size_t row = 0; row < ladder.height().value(); ++row) {
            if (reveal.path[row] != reveal.path[row + 1]) {
                crossed.insert({row, std::min(reveal.path[row], reveal.path[row + 1]).index()});
            }
        }
        std::set<Rung> shown;
        covered.shown().for_each_rung([&](Rung rung) { shown.insert(rung); });
        CHECK(shown == crossed);
    }
    CoveredGame at_once{game};
    CHECK(at_once.reveal_all() == game);
    CHECK(at_once == covered);
    CHECK_FALSE(covered.next());
}

TEST_CASE("The covered dialogue takes a name, Enter or all, and ends as the open one does") {
    for (int seed = 0; seed < 20; ++seed) {
        const std::string start = "a,b,c,d\nw,x,y,z\n" + std::to_string(2 + seed % 5) + '\n';
        const picture_parser::Lines results =
            picture_parser::last_lines(play(start + "all\n", false, seed).text, 4);
        const Transcript game = play(start + "B\nzed\n\n \nall\n", true, seed);
        CHECK(picture_parser::last_lines(game.text, 4) == results);
        CHECK(game.errors().size() == 1);
        std::size_t at = 0;
        for (const std::size_t player : {1U, 0U, 2U}) {
            at = game.text.find("Result\n" + results[player] + "\n\nWhose", at);
            REQUIRE(at != std::string::npos);
        }
        CHECK(play(start, true, seed).text == play(start, true, seed + 1).text);
        CHECK(picture_parser::last_lines(play(start + "\n\n\n\n", true, seed).text, 4) == results);
    }
}

TEST_CASE("The dialogue reports that it has reordered the results") {
    CHECK(play("a,b,c\nx,y,z\n2\n", false).has(english.reordered()));
    CHECK(play("a,b,c\nx,y,z\n2\n", true).has(english.reordered()));
    CHECK_FALSE(play("a,b,c\nx,y,z\n3\n", false).has(english.reordered()));
}

TEST_CASE("A part of a covered picture, with a path half way down") {
    const CoveredGame game{{Participants::parse("a,b,c,d"), ExecuteResults::parse("w,x,y,z"),
                            Ladder{4, {{0}, {1}, {2}}}}};
    std::ostringstream out;
    Picture{game}
        .mark({Position{0}, Position{1}, Position{2}})
        .write(out, {.rail = 1, .rails = 2, .row = 1});
    CHECK(out.str() == "   b     c\n    #=====#\n    |  .  |\nx     y\n");
}

TEST_CASE("A stage callback replaces the pictures, at the start, each reveal and the end") {
    std::string calls;
    const auto stage = [&](const CoveredGame&, const Reveal* reveal) {
        calls += reveal != nullptr ? 'r' : '-';
    };
    std::istringstream in{"\nall\n"};
    std::ostringstream out;
    reveal_ladder(in, out, make_game(3, 3, 0), english, {.stage = stage});
    CHECK(calls == "-r-");
    CHECK_FALSE(out.str().contains('|'));
}
