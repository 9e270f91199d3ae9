// The ladder's specification, and invalid answers.
#include "support/bad_lists.hpp"
#include "support/catch.hpp"
#include "support/implementations.hpp"
#include "support/transcript.hpp"

#include <dari/text.hpp>

#include <algorithm>
#include <chrono>
#include <format>
#include <random>
#include <string>

using namespace dari;
using namespace std::string_literals;
using picture_parser::Lines;

namespace {

constexpr const char* specification_sample =
    R"(참여할 사람 이름을 입력하세요. (이름은 쉼표(,)로 구분하세요)

실행 결과를 입력하세요. (결과는 쉼표(,)로 구분하세요)

최대 사다리 높이는 몇 개인가요?

사다리 결과

pobi  honux crong   jk
    |-----|     |-----|
    |     |-----|     |
    |-----|     |     |
    |     |-----|     |
    |-----|     |-----|
꽝    5000  꽝    3000

결과를 보고 싶은 사람은?

실행 결과
꽝

결과를 보고 싶은 사람은?

실행 결과
pobi : 꽝
honux : 3000
crong : 꽝
jk : 5000
)";

Transcript play_with(const std::string& input, const LadderOptions& options) {
    return transcribe(input, [&](std::istream& in, std::ostream& out) {
        return play_ladder(in, out, std::mt19937_64{}, korean, options);
    });
}

Transcript play_on(const Ladder& ladder, const std::string& input,
                   const LadderOptions& options = {}) {
    return transcribe(input, [&](std::istream& in, std::ostream& out) {
        const auto fixed = [&](RailCount, LadderHeight, Engine auto&) { return ladder; };
        return play_ladder(in, out, ScriptedCoins{}, korean, options, fixed);
    });
}

/// Runs each test case for the library, the program and the example.
struct LadderFixture {
    [[nodiscard]] Transcript play(const std::string& input) const {
        return play_dialogue(implementation, "ladder", seed, input, [&](auto& in, auto& out) {
            std::ostringstream notes; // The program writes these to stderr.
            return play_ladder(in, out, seed.engine(), korean, {.notes = &notes});
        });
    }

    /// A bad answer in place of line `at` of a good game gets one error that has `cause`, then the
    /// same question, with the earlier answers kept.
    void check_rejected(std::size_t at, const std::string& bad, const std::string& cause) const {
        const Lines good{"a,b,c\n", "x,y,z\n", "4\n", "b\nall\n"};
        std::string clean_input;
        std::string input;
        for (std::size_t line = 0; line < good.size(); ++line) {
            clean_input += good[line];
            input += (line == at ? bad + '\n' : "") + good[line];
        }
        CAPTURE(cause);
        const Transcript game = play(input);
        REQUIRE(game.errors().size() == 1);
        CHECK(game.errors()[0].contains(cause));
        CHECK(game.errors()[0].size() < 300);
        CHECK(clean(game.errors()[0]) == game.errors()[0]);
        CHECK(game.without_errors() == play(clean_input).text);
    }

    Implementation implementation = generate_implementation();
    Seed seed{"lunch"};
};

} // namespace

TEST_CASE("The ladder's sample reads as in the specification") {
    const Transcript game =
        transcribe("pobi,honux,crong,jk\n꽝,5000,꽝,3000\n5\npobi\nall\nnever read\n",
                   [](auto& in, auto& out) {
                       ScriptedCoins coins{1, 0, 1, 0, 1, 0, 1, 0, 0, 0, 1, 0, 1, 0, 1};
                       return play_ladder(in, out, coins, korean, {}, classic);
                   });
    CHECK(game.ending == Ending::finished);
    CHECK(game.text == specification_sample);
}

TEST_CASE_METHOD(LadderFixture,
                 "With the rungs of its seed, the sample reads as in the specification") {
    const LadderGame game{Participants::parse("pobi,honux,crong,jk"),
                          ExecuteResults::parse("꽝,5000,꽝,3000"),
                          fair(4, LadderHeight{5}, seed.engine())};
    Lines expected = picture_parser::split_lines(specification_sample);
    std::ranges::copy(picture_parser::split_lines(ladder_rows(game.draw().ladder())),
                      &expected.at(9));
    expected.at(19) = game.result_of("pobi");
    for (std::size_t line = 24; const auto& [player, result] : game.assignments()) {
        expected.at(line++) = std::string{player}.append(" : ").append(result);
    }
    CHECK(picture_parser::split_lines(
              play("pobi,honux,crong,jk\n꽝,5000,꽝,3000\n5\npobi\nall\n").text) == expected);
}

TEST_CASE_METHOD(LadderFixture, "Each answer is the end of that player's path, at every height") {
    for (const std::size_t count : {4U, 40U}) {
        std::string names = "p0";
        std::string queries = "p0\n";
        for (std::size_t player = 1; player < count; ++player) {
            names += ",p" + std::to_string(player);
            queries += "p" + std::to_string(player) + '\n';
        }
        for (std::size_t height = 1; height <= count + 4; ++height) {
            const std::string text =
                play(std::format("{0}\n{0}\n{1}\n{2}all\n", names, height, queries)).text;
            const Lines traced = picture_parser::assignments(picture_parser::extract_picture(text));
            REQUIRE(picture_parser::last_lines(text, count) == traced);
            std::string answers;
            for (const std::string& line : traced) {
                answers += korean.ask_player() + "\n\n실행 결과\n" +
                           line.substr(line.rfind(' ') + 1) + "\n\n";
            }
            REQUIRE(text.contains(answers));
        }
    }
}

TEST_CASE_METHOD(LadderFixture,
                 "Names that resemble a header, a total or a marker play as written") {
    for (const std::string names :
         {"pobi,jk,total", "선수,학생", "Al,Jr.", "1-9,bo", "1.a,2.b", "번호,이름"}) {
        const Transcript game = play(std::format("{0}\n{0}\n3\n", names));
        CHECK(game.errors().empty());
        CHECK(picture_parser::split_fields(picture_parser::extract_picture(game.text).front()) ==
              split_list(names));
    }
}

TEST_CASE("With a fill, results that leave nothing to draw are asked for again") {
    const Transcript game = play_with("a,b\nx\ny\n2\n", {.fill = ExecuteResults{"x"}});
    CHECK(game.errors() == Lines{"[ERROR] " + korean.describe(Fault{ErrorCode::same_results})});
    CHECK(game.ending == Ending::finished);
    CHECK_THROWS_AS(play_with("", {.results = ExecuteResults{"x"}, .fill = ExecuteResults{"x"}}),
                    Error);
}

TEST_CASE("Everyone is listed in the order entered, with the result at the end of their path") {
    CHECK(play_on({3, {{0}, {1}}}, "zed,amy,kim\nx,y,z\n2\nall\n")
              .text.ends_with("zed : z\namy : x\nkim : y\n"));
}

TEST_CASE_METHOD(LadderFixture, "Names are the same however they are typed") {
    const std::string rest = "\nx,x,화장실 청소\n3\n";
    const std::string expected = play("mina,하늘,jun" + rest + "mina\n하늘\nall\n").text;
    for (const std::string names :
         {"mina, 하늘 , jun", "mina，하늘、jun", "\uFEFFmina\t하늘\tjun\r",
          "mina,\u1112\u1161\u1102\u1173\u11AF,jun"}) {
        CHECK(play(names + rest + " MINA \n하늘\r\nALL").text == expected);
    }
}

TEST_CASE_METHOD(LadderFixture, "A list that ends in a comma continues on the next line") {
    const std::string end =
        picture_parser::last_lines(play("a,b,c,d\nw,x,y,z\n3\nall\n").text, 1).front();
    for (const char* lists : {"a, b,\nc, d\nw,x,y,z\n", "a,b,c,d,\n\nw,x,\ny,\nz\n"}) {
        const Transcript game = play(lists + "3\nall\n"s);
        CHECK(game.errors().empty());
        CHECK(game.has(korean.list_continues()));
        CHECK(game.text.ends_with(end + '\n'));
    }
}

TEST_CASE_METHOD(LadderFixture, "The number of players settles a comma between digits") {
    CHECK(play("a,b,c\n꽝,100,500원\n3\n").has("\n꽝    100   500원\n"));
}

TEST_CASE_METHOD(LadderFixture, "Bad names are asked for again") {
    for (const BadNames& bad : bad_names) {
        check_rejected(0, bad.input, bad.cause);
    }
    check_rejected(0, "a\0,\0b\0"s, "UTF-8");
    check_rejected(0, "a,가나다라마바", "2번째 항목: 이름은 5자까지입니다: '가나다라마바' (6자)");
    check_rejected(0, "a,All", "2번째 항목: 'all'");
    check_rejected(0, "a," + std::string(900'000, 'x'), "(900000자)");
}

TEST_CASE_METHOD(LadderFixture, "Bad results, heights and queries are asked for again") {
    check_rejected(1, "x,y", "참여자는 3명인데 결과는 2개");
    check_rejected(1, "x,y,z,w", "참여자는 3명인데 결과는 4개");
    check_rejected(1, "x,y," + std::string(101, 'z'), "3번째 항목: 결과는 100자");
    check_rejected(1, "5,000원,꽝", "따옴표");
    for (const char* height : {"0", "-1", "abc", "2000000000"}) {
        check_rejected(2, height, "1부터 100000");
    }
    check_rejected(3, "zed", "'zed'");
    check_rejected(3, "\x1b[2J", "제어 문자");
}

TEST_CASE_METHOD(LadderFixture, "A height too great for so many players is asked for again") {
    std::string names;
    for (int player = 0; player < 1001; ++player) {
        names += (player > 0 ? ", " : "") + std::to_string(player);
    }
    const Transcript game = play(names + '\n' + names + "\n100000\n1\n");
    CHECK(game.errors() ==
          Lines{"[ERROR] 인원수 × 높이는 100000000 이하여야 합니다. (현재 100100000)"});
    CHECK(game.ending == Ending::finished);
    CHECK(play_with(names + '\n', {.height = LadderHeight{100'000}}).errors().front() ==
          game.errors().front());
}

TEST_CASE_METHOD(LadderFixture,
                 "The end of input is an error before the picture, and a normal end after it") {
    for (const char* input : {"", "a,b\n", "a,b\nx,y\n"}) {
        const Transcript game = play(input);
        CHECK(game.ending == Ending::cut_short);
        CHECK(game.errors() == picture_parser::last_lines(game.text, 1));
    }
    const Transcript game = play("a,b\nx,y\n2\na\n");
    CHECK(game.ending == Ending::finished);
    CHECK(game.errors().empty());
}

TEST_CASE("An option that returns an answer skips its question") {
    const auto asks = [](const Transcript& game, const Message& question) {
        return game.has(question());
    };
    const Transcript given = play_with(
        "a,b,c\na,b\nall\n", {.results = ExecuteResults::parse("x,x"), .height = LadderHeight{3}});
    CHECK_FALSE(asks(given, korean.ask_results));
    CHECK_FALSE(asks(given, korean.ask_height));
    CHECK(given.errors() == Lines{"[ERROR] 참여자는 3명인데 결과는 2개입니다."});
    CHECK(given.text.ends_with("a : x\nb : x\n"));

    const Transcript teams = play_with("a,b,c\n3\n", {.fill = ExecuteResults::parse("A,B")});
    CHECK_FALSE(asks(teams, korean.ask_results));
    CHECK(teams.has("\nA     B     A\n"));
    CHECK(play_with("a,b,c\n당첨\n3\n", {.fill = ExecuteResults::parse("꽝")})
              .has("\n당첨  꽝    꽝\n"));

    const Transcript traced =
        play_with("a,b\nalexander,b\nx,y\n2\n", {.name_limit = NameLimit{9}, .trace = "Alexander"});
    CHECK(traced.errors() == Lines{"[ERROR] 참여자 중에 없는 이름입니다: 'Alexander'"});
    CHECK(traced.has("\n    #"));
}

TEST_CASE("Options that no names could fit are rejected before any question") {
    CHECK_THROWS_AS(play_with("", {.results = ExecuteResults::parse("x")}), Error);
    CHECK_THROWS_AS(play_with("", {.trace = "all"}), Error);
    CHECK_THROWS_AS(play_with("", {.trace = "alexander"}), Error);
}

TEST_CASE("With a pause, asking for a name draws its path before the result") {
    int pauses = 0;
    const Transcript game = play_on({3, {{0}, {1}}}, "a,b,c\nx,y,z\n2\na\nall\n",
                                    {.pause = [&](std::chrono::milliseconds) { ++pauses; }});
    CHECK(pauses == 2);
    CHECK(game.has("    #=====#     |\n    |     #=====#\nx     y     z\n\n실행 결과\nz\n"));
}

TEST_CASE("A dialogue stops when it cannot write") {
    std::istringstream in{"a,b\nx,y\n2\n"};
    std::ostream nowhere{nullptr};
    CHECK_THROWS_AS(play_ladder(in, nowhere, std::mt19937{}), Error);
    CHECK(in.tellg() == 0);
}
