// What a program that has its names already can do, with the light header alone.
#include "support/thrown_code.hpp"

#include <dari/lottery.hpp>
#include <doctest/doctest.h>

#include <cstddef>
#include <cstdint>
#include <list>
#include <optional>
#include <random>
#include <ranges>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

using namespace dari;

TEST_CASE("Names and results go to a record and a covered game") {
    const Request request{.players = Participants{{"Ann", "Alexandra", "합계"}, NameLimit{20}},
                          .results = ExecuteResults{{"Coffee"}},
                          .fill = ExecuteResults{{"Pass"}},
                          .rule = Rule::folded};
    CoveredGame game{draw_lots(request, Seed{"s"}).game};
    CHECK(request.blank() == "Pass");
    CHECK(!Request{request.players, {}, request.fill}.blank());
    CHECK(game.reveal_winner("Pass") != game.reveal_winner("Pass").value());
    CHECK_FALSE(game.reveal_winner("Pass"));
    CHECK(game.reveal_winners(" Coffee ").size() == 1);
    CHECK(game.players().search("\xFF").empty());
}

TEST_CASE("A rung that would touch another gets a row of its own") {
    Ladder ladder{4, {{0}, {}}};
    ladder.add_or_insert({0, 2});
    ladder.add_or_insert({0, 1});
    CHECK(ladder_line(ladder) == "1/0 2/");
    CHECK(THROWN_CODE(ladder.add_or_insert({0, 3})) == "off_the_ladder");
}

TEST_CASE("A ladder is written and read as one line") {
    const Ladder ladder{4, {{0, 2}, {1}, {}, {0}}};
    CHECK(ladder_line(ladder) == "0 2/1//0");
    for (const char* input : {"0 2/1//0", " 2  0 / 1 /\n/ 0\r\n", "\uFEFF０　２／１//\u200B0"}) {
        CHECK(parse_ladder(4, input) == ladder);
    }
    std::mt19937 engine;
    for (int iteration = 0; iteration < 200; ++iteration) {
        const Ladder any = classic(2 + engine() % 140, LadderHeight{1 + engine() % 9}, engine);
        REQUIRE(parse_ladder(any.rails(), ladder_line(any)) == any);
    }
    CHECK(THROWN_CODE(parse_ladder(4, "0/1 2")) == "rungs_touch@2");
    CHECK(THROWN_CODE(parse_ladder(4, "0//3")) == "off_the_ladder@3");
    CHECK(THROWN_CODE(parse_ladder(4, "18446744073709551616")) == "off_the_ladder@1");
    CHECK(THROWN_CODE(parse_ladder(4, "0/0,2")) == "bad_rows@2");
    CHECK(THROWN_CODE(parse_ladder(4, "-1")) == "bad_rows@1");
    CHECK(THROWN_CODE(parse_ladder(4, std::string(100'000, '/'))) == "ladder_height");
    CHECK(THROWN_CODE(parse_ladder(50'000, std::string(2000, '/'))) == "too_many_cells");
}

TEST_CASE("A given ladder is kept, and its seed shuffles the bottom") {
    const Ladder ladder{3, {{0}, {1}}};
    Request request{.players = Participants{{"a", "b", "c"}}, .ladder = ladder};
    const Record record = draw_lots(request, Seed{"s"});
    CHECK(record.rule == Rule::given);
    CHECK(record.game.draw().ladder() == ladder);
    CHECK(record.game.draw().bottom() == Permutation::random(3, Seed{"s"}.engine()));

    CoveredGame game{record.game};
    CHECK(game.shown() == ladder);
    CHECK(!game.under(Position{0}));

    request.rule = Rule::folded;
    CHECK(THROWN_CODE(draw_lots(request, Seed{"s"})) == "ladder_conflict");
    CHECK(THROWN_CODE(
              draw_lots({.players = request.players, .height = LadderHeight{2}, .ladder = ladder},
                        Seed{"s"})) == "ladder_conflict");
    CHECK(THROWN_CODE(draw_lots({.players = request.players, .rule = Rule::given}, Seed{"s"})) ==
          "ladder_conflict");
    CHECK(THROWN_CODE(draw_lots({.players = Participants{{"a", "b"}}, .ladder = ladder},
                                Seed{"s"})) == "size_mismatch");
}

TEST_CASE("A size compares with any integer") {
    const Ladder ladder{3, {{0}}};
    std::size_t rails = 0;
    for (std::size_t rail = 0; rail < ladder.rails(); ++rail) {
        ++rails;
    }
    CHECK(rails == 3);
    CHECK(ladder.rails() > 1);
    CHECK(ladder.rails() > -1);
    CHECK(ladder.rails() != 0U);
    CHECK(ladder.height() < UINT64_MAX);
    CHECK(1 == ladder.height());
    CHECK(0 < ladder.height());
    CHECK(BridgeLength{3} >= 0);
    CHECK(NameLimit{5} <= 1000);
}

TEST_CASE("A source of 0 and 1 returns coins, and any other number is rejected") {
    CHECK(Bridge{BridgeLength{3}, [] { return 1; }} == Bridge{Side::up, Side::up, Side::up});
    CHECK(THROWN_CODE(Bridge{BridgeLength{3}, [] { return 2; }}) == "not_a_coin");
    CHECK(THROWN_CODE(Row::random(3, [] { return -1; })) == "not_a_coin");
}

TEST_CASE("Players and results are constructed from arguments, a braced list or any range") {
    const Participants players = Participants::parse("a,bb,c");
    const std::string first = "a";
    CHECK(Participants{"a", "bb", "c"} == players);
    CHECK(Participants{first, "bb", std::string_view{"c"}} == players);
    CHECK(Participants{{first, "bb", "c"}} == players);
    CHECK(Participants{std::list<const char*>{"a", "bb", "c"}} == players);
    CHECK(Participants{{"a", "bb"}} == Participants::parse("a,bb")); // Not an iterator pair.
    const auto to_name = [](int number) { return "p" + std::to_string(number); };
    CHECK(Participants{std::views::iota(1, 3) | std::views::transform(to_name)} ==
          Participants{"p1", "p2"});
    CHECK(THROWN_CODE(Participants{std::views::iota(1) | std::views::transform(to_name)}) ==
          "too_many_items");
    const auto is_short = [](const Label& name) { return name.length() == 1; };
    CHECK(Participants{players | std::views::filter(is_short)} == Participants{"a", "c"});

    CHECK(ExecuteResults{"x,y"}.size() == 1);
    CHECK(ExecuteResults{"x", "y"} == ExecuteResults::parse("x,y"));
    CHECK(ExecuteResults{{"x", "y"}} == ExecuteResults::parse("x,y"));
    CHECK(ExecuteResults{players} == ExecuteResults::parse("a,bb,c"));
    CHECK(players[Position{1}] == "bb");
    CHECK(players[Position{1}] != "BB");
}

TEST_CASE("The result under a player's destination is theirs, at every size") {
    std::mt19937 engine;
    for (const int count : {2, 30, 31, 40}) {
        const auto to_name = [](int number) { return std::to_string(number); };
        const Participants players{std::views::iota(0, count) | std::views::transform(to_name)};
        for (const int height : {1, count - 1, count, 30}) {
            const LadderGame game{players, ExecuteResults{players},
                                  fair(count, LadderHeight{height}, engine)};
            const ExecuteResults bottom = game.bottom_results();
            for (const Position player : players.positions()) {
                REQUIRE(bottom[game.draw().ladder().destination(player)] == game.result_of(player));
            }
        }
    }
}

TEST_CASE("A covered game takes names, and has the path of a revealed player only") {
    const LadderGame game{Participants{"Ann", "Bo", "Cy"}, ExecuteResults{"Win", "x", "x"},
                          Ladder{3, {{0}, {1}}}};
    CoveredGame covered{game};
    CHECK_FALSE(covered.result_of("Ann"));
    CHECK_FALSE(covered.path_of("Ann"));
    CHECK(covered.reveal("ann") == Reveal{game.path_of("Ann"), "x"});
    CHECK(covered.result_of("Ann") == "x");
    CHECK(covered.path_of("Ann").value() == std::vector{Position{0}, Position{1}, Position{2}});
    CHECK_FALSE(covered.path_of(Position{1}));
    CHECK(THROWN_CODE(covered.reveal("Di")) == "unknown_name");
    CHECK(THROWN_CODE(covered.reveal_winners("win")) == "unknown_result");
    CHECK(THROWN_CODE(covered.reveal_winner("win")) == "unknown_result");
    CHECK(covered.reveal_winners("Win") == std::vector{Position{1}});
}

TEST_CASE("A fill that leaves everyone with the same result is rejected") {
    const auto check = [](std::optional<ExecuteResults> results, const ExecuteResults& fill) {
        return THROWN_CODE(
            draw_lots({Participants{"a", "b"}, std::move(results), fill}, Seed{"s"}));
    };
    CHECK(check({}, ExecuteResults{"x"}) == "same_results");
    CHECK(check(ExecuteResults{"x"}, ExecuteResults{"x"}) == "same_results");
    CHECK(check(ExecuteResults{"x", "x"}, ExecuteResults{"y"}) == "same_results");
    CHECK(check(ExecuteResults{"x"}, ExecuteResults{"y"}).empty());
    CHECK(check(ExecuteResults{"x", "y"}, ExecuteResults{"x"}).empty());
}

TEST_CASE("try_invoke returns the value or the error, with every error of a list") {
    CHECK(try_invoke(parse_seed, " s ") == Seed{"s"});
    CHECK(try_invoke(parse_number<LadderHeight>, "0").error().code() == ErrorCode::ladder_height);
    Ladder ladder{3, {{0}}};
    CHECK(try_invoke(&Ladder::add, ladder, Rung{0, 1}).error().code() == ErrorCode::rungs_touch);
    CHECK(try_invoke(&Ladder::remove, ladder, Rung{0, 0}).has_value());

    const Error copy = try_invoke([] { return Participants::parse("a,,toolong,A"); }).error();
    std::vector<ErrorCode> codes;
    for (const Error* error = &copy; error != nullptr; error = error->next()) {
        codes.push_back(error->code());
    }
    CHECK(codes ==
          std::vector{ErrorCode::empty_item, ErrorCode::name_too_long, ErrorCode::duplicate_name});
}

TEST_CASE("A search finds a Korean name while its last syllable is being composed") {
    const Participants players{"김민수", "가람", "과장"};
    CHECK(players.search("김민ㅅ") == std::vector{Position{0}});
    CHECK(players.search("갈") == std::vector{Position{1}});
    CHECK(players.search("고") == std::vector{Position{2}});
    CHECK(players.search("김민ㅈ").empty());
}

TEST_CASE("A summary marks only results before a fill as prizes, and calls the top prize last") {
    using Results = std::vector<std::string>;
    const auto summarize = [](std::optional<ExecuteResults> results,
                              std::optional<ExecuteResults> fill) {
        const Request request{Participants{"a", "b", "c", "d"}, std::move(results),
                              std::move(fill)};
        return summarize_results(request.all_results(), request.filling());
    };
    const ResultSummary raffle = summarize(ExecuteResults{"TV", "mug"}, ExecuteResults{"none"});
    CHECK(raffle == ResultSummary{DrawKind::prizes,
                                  {{"TV", 1, true}, {"mug", 1, true}, {"none", 2, false}},
                                  "none"});
    CHECK(raffle.call_order() == Results{"mug", "TV"});

    const ResultSummary teams = summarize({}, ExecuteResults{"1", "2", "3", "4"});
    CHECK(teams.kind == DrawKind::teams);
    CHECK(teams.call_order() == Results{"1", "2", "3", "4"});
    CHECK(summarize({}, {}).kind == DrawKind::order);
    CHECK(summarize(ExecuteResults{"TV", "none", "none", "none"}, {}) ==
          ResultSummary{DrawKind::unspecified, {{"TV", 1, false}, {"none", 3, false}}});
    CHECK(summarize(ExecuteResults{"TV", "none"}, ExecuteResults{"none"}).tallies.back() ==
          ResultTally{"none", 3, false});
}

TEST_CASE("The winners of a result are in the order of the results, and not of the players") {
    // The ladder exchanges the first two players.
    const LadderGame game{Participants{"a", "b", "c"}, ExecuteResults{"x", "x", "y"},
                          Ladder{3, {{0}}}};
    CHECK(game.winners_of("x") == std::vector{Position{1}, Position{0}});
    CHECK(THROWN_CODE(game.winners_of("z")) == "unknown_result");
}
