#include "support/catch.hpp"
#include "support/picture_parser.hpp"
#include "support/thrown_code.hpp"

#include <dari/text.hpp>

#include <algorithm>
#include <chrono>
#include <locale>
#include <map>
#include <random>
#include <sstream>
#include <string>

using namespace dari;
using picture_parser::Lines;

namespace {

std::string picture(const LadderGame& game, const std::optional<Trace>& trace = {}) {
    std::ostringstream out;
    write_picture(out, game, trace);
    return out.str();
}

LadderGame make_game(const std::string& names, const std::string& results, const Draw& draw) {
    return {Participants::parse(names, NameLimit{40}), ExecuteResults::parse(results), draw};
}

/// A line with each of the tests' wide characters as two x, so that a byte is a cell.
std::string in_cells(std::string line) {
    for (const std::string wide : {"가", "👍🏽", "🇰🇷", "☕"}) {
        for (std::size_t at = line.find(wide); at != std::string::npos; at = line.find(wide)) {
            line.replace(at, wide.size(), "xx");
        }
    }
    return line;
}

std::string random_labels(std::size_t count, std::size_t most_pieces, std::mt19937& engine) {
    const Lines pieces{"가", "👍🏽", "🇰🇷", "☕", "w"};
    std::string list;
    for (std::size_t label = 0; label < count; ++label) {
        for (std::size_t left = engine() % (most_pieces + 1); left > 0; --left) {
            list += pieces[engine() % pieces.size()];
        }
        list += std::to_string(label) + ", ";
    }
    return list;
}

void require_centred(const std::string& labels, const std::vector<std::size_t>& rails) {
    const std::string line = in_cells(labels) + ' ';
    std::size_t end = 0;
    for (const std::size_t rail : rails) {
        const std::size_t start = line.find_first_not_of(' ', end);
        end = line.find(' ', start);
        REQUIRE((start + end) / 2 == rail);
    }
}

} // namespace

TEST_CASE("Following the printed picture returns the printed results") {
    std::mt19937 engine;
    for (std::size_t iteration = 0; iteration < 400; ++iteration) {
        const std::size_t players = 2 + engine() % (iteration % 10 == 0 ? 140 : 12);
        const LadderHeight height{1 + engine() % (iteration % 20 == 0 ? 200 : 16)};
        const std::string names = random_labels(players, iteration % 7, engine);
        const std::string results = random_labels(players, iteration % 3, engine);
        const LadderGame game = make_game(names, results,
                                          iteration % 4 == 1 ? classic(players, height, engine)
                                                             : fair(players, height, engine));
        std::ostringstream printed;
        write_assignments(printed, game);

        const Lines lines = picture_parser::split_lines(picture(game));
        REQUIRE(lines.size() == height.value() + 2);
        REQUIRE(picture_parser::assignments(lines) == picture_parser::split_lines(printed.str()));
        REQUIRE(std::none_of(lines.begin(), lines.end(),
                             [](auto& line) { return line.ends_with(' '); }));

        const Lines labels =
            picture_parser::split_fields(in_cells(lines.front() + ' ' + lines.back()));
        if (std::any_of(labels.begin(), labels.end(),
                        [](auto& label) { return label.size() > 5; })) {
            require_centred(lines.front(), picture_parser::rail_columns(lines[1]));
            require_centred(lines.back(), picture_parser::rail_columns(lines[1]));
        }
    }
}

TEST_CASE("Wide labels widen every column") {
    CHECK(picture(make_game("가나다라마,ab,하늘", "x,\"5,000원\",z", Ladder{3, {{0}, {1}}})) ==
          "가나다라마      ab         하늘\n"
          "     |-----------|           |\n"
          "     |           |-----------|\n"
          "     x        5,000원        z\n");
    CHECK(picture(make_game("🚀,☕,👍🏽", "x,y,z", Ladder{3, {{1}}})) == "  🚀    ☕    👍🏽\n"
                                                                         "    |     |-----|\n"
                                                                         "x     y     z\n");
}

TEST_CASE("With two players and every coin a rung, no rung leaves the rails") {
    CHECK(ladder_rows(classic(2, LadderHeight{2}, ScriptedCoins{1, 1})) ==
          "    |-----|\n    |-----|\n");
}

TEST_CASE("A picture is cropped to a part, and knows how many rails fit") {
    const LadderGame game = make_game("a,b", "x,y", Ladder{2, {{0}}});
    const Picture whole{game};
    CHECK(whole.fits(80));
    CHECK(whole.rails_within(6) == 1);
    std::ostringstream out;
    whole.write(out, {.rail = 1, .rails = 1, .row = 0, .rows = 1});
    CHECK(out.str() == "   b\n----|\ny\n");
}

TEST_CASE("The SVG of a record is that of its game and seed") {
    const Record record = draw_lots({Participants{"a", "b"}}, Seed{"s"});
    std::ostringstream from_record;
    std::ostringstream from_parts;
    write_svg(from_record, record, english);
    write_svg(from_parts, record.game, record.seed, english);
    CHECK(from_record.str() == from_parts.str());
}

TEST_CASE("A trace marks one path, in characters or in colour") {
    const LadderGame game = make_game("a,b,c", "x,y,z", Ladder{3, {{0}, {1}}});
    CHECK(picture(game, Trace{Position{2}}) ==
          "   a     b     c\n    |-----|     #\n    |     #=====#\nx     y     z\n");
    CHECK(picture(game, Trace{Position{1}, Marker::colour}) ==
          "   a     b     c\n    \x1b[1;31m|-----|\x1b[0m     |\n    \x1b[1;31m|\x1b[0m     "
          "|-----|\nx     y     z\n");
    CHECK(THROWN_CODE(picture(game, Trace{Position{3}})) == "off_the_ladder");
}

TEST_CASE("An animation shows rows between its pauses, and takes three seconds at most") {
    const std::size_t height = GENERATE(1U, 5U, 29U, 30U, 31U, 1000U);
    const LadderGame game = make_game("a,b", "x,y", Ladder{2, LadderHeight{height}});
    std::ostringstream out;
    std::chrono::milliseconds total{};
    std::map<std::size_t, int> shown_at_pause;
    write_picture(out, game,
                  Trace{.player = Position{0}, .pause = [&](std::chrono::milliseconds time) {
                            total += time;
                            ++shown_at_pause[out.str().size()];
                        }});
    CHECK(shown_at_pause.size() == std::min(height, std::size_t{30}));
    CHECK(250 <= total.count());
    CHECK(total.count() <= 3000);
    CHECK(out.str() == picture(game, Trace{Position{0}}));
}

TEST_CASE("An SVG keeps text as text, in any locale") {
    struct Thousands : std::numpunct<char> {
    protected:
        [[nodiscard]] std::string do_grouping() const override { return "\1"; }
    };
    const LadderGame game = make_game("<b>,]]>", "a&b,y", Ladder{2, {{0}}});
    std::ostringstream plain;
    std::ostringstream grouped;
    grouped.imbue(std::locale{std::locale::classic(), new Thousands});
    write_svg(plain, game, Seed{"--><script>"});
    write_svg(grouped, game, Seed{"--><script>"});
    CHECK(plain.str() == grouped.str());
    for (const char* text :
         {">&lt;b&gt;<", ">]]&gt;<", ">a&amp;b<", ">seed: --&gt;&lt;script&gt;<"}) {
        CHECK(plain.str().contains(text));
    }
}

TEST_CASE("An SVG is rejected before any of it is written") {
    std::ostringstream out;
    const LadderGame small = make_game("a,b", "x,y", Ladder{2, {{0}}});
    CHECK(THROWN_CODE(write_svg(out, small, Seed{"\x1b"})) == "control_character");
    CHECK(THROWN_CODE(write_svg(out, small, Seed{"\xff"})) == "not_utf8");
    const std::string sixteen = "a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p";
    CHECK(THROWN_CODE(write_svg(out, make_game(sixteen, sixteen, Ladder{16, LadderHeight{100'000}}),
                                Seed{"s"})) == "svg_too_large");
    CHECK(out.str().empty());
}

TEST_CASE("Spacing marks keep later names on their rails") {
    CHECK(picture(make_game("सीता,bo", "x,y", Ladder{2, {{0}}})) ==
          "सीता    bo\n    |-----|\nx     y\n");
}

TEST_CASE("Groups are in the order in which the results were given") {
    std::ostringstream out;
    write_groups(out, make_game("a,\"Lee, Ann\",나 : 1등,d", "10,2,꽝,2", Ladder{4, {{0, 2}}}));
    CHECK(out.str() == "10: \"Lee, Ann\"\n2: a, 나 : 1등\n꽝: d\n");
}

TEST_CASE("A CSV opens in Excel with its Hangul, and with no formula") {
    std::ostringstream out;
    write_csv(out, make_game(R"(민수,=1+1,"@a,b","say ""hi""")", "-5,+x,＝y,a;b", Ladder{4, {{}}}));
    CHECK(out.str() == "\uFEFFplayer,result\r\n민수,'-5\r\n'=1+1,'+x\r\n\"'@a,b\",'＝y\r\n"
                       "\"say \"\"hi\"\"\",\"a;b\"\r\n");
}

TEST_CASE("An SVG breaks no word or number that fits, and spells out a seed") {
    std::ostringstream out;
    write_svg(out,
              make_game("Александра,שלום עולם",
                        "신세계상품권50000원,가나다라마바사아자차카타파하가나다라12345원",
                        Ladder{2, {{0}}}),
              Seed{"42\u200C"}, english);
    for (const char* text :
         {">Александра<", ">신세계상품권50000원<", ">12345원<", ">&#x2067;שלום ",
          ">seed: 42&lt;U+200C&gt;<", R"(xml:lang="en")", "<title>Ladder</title>"}) {
        CAPTURE(text);
        CHECK(out.str().contains(text));
    }
}

TEST_CASE("Odds are written by label, with equal results added up") {
    const Participants players = Participants::parse("a,b,c");
    std::ostringstream out;
    write_odds(out, players, ExecuteResults::parse("x,y,x"), odds(classic, 3, LadderHeight{1}));
    CHECK(out.str() == "a : x (50%), y (50%)\nb : x (75%), y (25%)\nc : x (75%), y (25%)\n");
    CHECK(THROWN_CODE(write_odds(out, players, ExecuteResults::parse("x,y,x"), Odds(3))) ==
          "size_mismatch");
}
