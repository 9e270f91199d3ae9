#include "support/rosters.hpp"
#include "support/data.hpp"
#include "support/reading.hpp"
#include "support/thrown_code.hpp"

#include <dari/text.hpp>
#include <doctest/doctest.h>

#include <algorithm>
#include <cstddef>
#include <expected>
#include <string>
#include <vector>

using namespace dari;
using Texts = std::vector<std::string>;

TEST_CASE("Lists and tables yield their players, or a question with an offer of them") {
    for (const RosterCase& test_case : roster_cases) {
        const std::string input = test_case.input;
        const Answers answers = make_answers(test_case.columns, test_case.lines);
        CAPTURE(input);
        CHECK(describe_first_question(read_list(input, answers)) == test_case.question);
        CHECK((*test_case.players == 0 || is_read_or_offered(input, test_case.players, answers)));
    }
    CHECK(THROWN_CODE(roster_of(Reading{})) == "too_few_players");
}

TEST_CASE("One analysis yields the roster, the error and the offers that separate calls do") {
    const auto describe = [](const std::expected<Roster, Error>& roster) {
        return roster ? roster_note(*roster, english) : english.describe(roster.error());
    };
    for (const RosterCase& test_case : roster_cases) {
        const std::string input = test_case.input;
        const Answers answers = make_answers(test_case.columns, test_case.lines);
        const Reading reading = read_list(input, answers);
        const RosterOrOffers list = read_roster_or_offers(input, answers);
        CAPTURE(input);
        CHECK(describe(list.roster) == describe(try_invoke(roster_of, reading)));
        CHECK(list.preview == reading.preview);
        CHECK(std::ranges::equal(list.offers, offers(input, reading, answers), {}, &Offer::players,
                                 &Offer::players));
    }
}

TEST_CASE("A set of lines is the same however its ranges are written") {
    const LineSet lines = LineSet::parse("9-, 2~4,3, 5,12-20,7");
    CHECK(lines == LineSet::parse("2-5,7,9-"));
    CHECK(lines.text() == "2-5,7,9-");
    std::string held;
    for (std::size_t line = 1; line <= 10; ++line) {
        held += lines.contains(line) ? 'x' : '.';
    }
    CHECK(held == ".xxxx.x.xx");
    CHECK(THROWN_CODE(LineSet::parse("2-1")) == "bad_lines");
}

TEST_CASE("Namesakes can be numbered") {
    CHECK(join_with_bars(
              roster_of(read_list("민수, 지영, 민수, 민수", {.namesakes = true})).players) ==
          "민수|지영|민수 (2)|민수 (3)|");
}

TEST_CASE("A line that is left out on a guess is printed") {
    CHECK(roster_note(read_roster("봄 소풍,\n\n번호,이름\n1,가람\n2,나래"), english) ==
          "Read 2 players (가람, 나래) from column 2 '이름'. Lines above the header left out: 1.");
    CHECK(
        roster_of(read_list("no,name,x\n1,,y\n2,a,y\n3,b,y", make_answers("", "2-"))).passed_over ==
        2);
}

TEST_CASE("Files as people save them") {
    const std::string pupils = "강도현|김나래|김민준|남궁하늘|박서윤|송유찬|이로운|정다솜|";
    CHECK(read_players(read_data_file("lists/roster-excel.csv")) == pupils);
    CHECK(read_players(read_data_file("lists/roster-pasted.txt")) == pupils);
    CHECK(read_players(read_data_file("lists/roster-cp949.csv")).contains("CSV UTF-8"));
    CHECK(describe_first_question(read_list(read_data_file("lists/roster-twins.csv"))) ==
          "duplicate_name@10");
    CHECK(read_players(read_data_file("lists/roster-twins.csv"), "번호,이름")
              .ends_with("|8 정다솜|9 김민준|"));
    CHECK(read_players(read_data_file("lists/signups.csv")) ==
          "Lee, Ann|Bo Kim|Christopher O'Neil|");
    CHECK(read_players(read_data_file("lists/commenters.txt")) ==
          "@sunny_day_2027|나 : "
          "1등|=cheer+up|\"행복\"한사람|🍀행운🍀|someone.with.a.long.address@mail.example.org|");
    CHECK(roster_note(read_roster(read_data_file("lists/roster-excel.csv")), english) ==
          "Read 8 players (강도현 ... 정다솜) from column 2 '이름'. Lines above the header left "
          "out: 1.");
    CHECK(roster_note(read_roster("번호,이름\n1,a\n2,b\n3,"), english)
              .ends_with("from line 4 on are left out."));
    CHECK(read_roster("번호,이름\n1,a\n2,b\n3,").players == Participants::parse("a,b"));
    CHECK(read_list(read_data_file("lists/signups.csv")).preview.at(0) ==
          Texts{"Timestamp", "Full Name", "Email"});
}

TEST_CASE("One error lists the first ten faults of a list, by line") {
    const std::string five = read_players("a\nA\nb\x01\n\u3164\nc,d\n\"e\nf\ng");
    for (const char* line :
         {"\n  Line 1, Line 2: ", "\n  Line 3: ", "\n  Line 4: ", "\n  Line 5: ", "\n  Line 6: "}) {
        CHECK(five.contains(line));
    }
    std::string faulty;
    for (int line = 0; line < 50; ++line) {
        faulty += "a\x01\n";
    }
    const std::string many = read_players(faulty);
    CHECK(std::count(many.begin(), many.end(), '\n') == 10);
}

TEST_CASE("Repeats are counted in one message, or play once") {
    std::string comments;
    for (int line = 0; line < 437; ++line) {
        comments += (line < 300 ? "fan" : "FAN") + std::to_string(line % 300) + '\n';
    }
    CHECK(read_players(comments) ==
          "!Line 1, Line 301: The name 'FAN0' is a duplicate (repeats in all: 137). "
          "Let each name play once, or tell namesakes apart with a digit.");
    const Roster once = roster_of(read_list(comments, {.unique = true}));
    CHECK(roster_note(once, english) ==
          "Read 300 players (fan0 ... fan299). Repeats left out: 137.");
    CHECK(THROWN_CODE(roster_of(read_list("a,A", {.unique = true}))) == "too_few_players");
}

TEST_CASE("A list has at most 50,000 players and 16 MiB") {
    std::string table = "번호,이름\n";
    for (int row = 0; row < 50'000; ++row) {
        table += "1,p" + std::to_string(row) + '\n';
    }
    const Participants players = read_roster(table).players;
    CHECK(players.size() == 50'000);
    CHECK(read_roster(join_list(players)).players == players);
    CHECK(read_list(table + "1,p7", {.unique = true}).players.size() == 50'000);
    CHECK(THROWN_CODE(read_roster(table + "1,q")) == "too_many_items");
    CHECK(THROWN_CODE(read_roster(std::string(max_list_bytes + 1, '\n'))) == "text_too_long");
    CHECK(THROWN_CODE(read_roster(std::string(max_list_bytes, ','))) == "too_many_items");
    std::string wide;
    for (int row = 0; row < 40'000; ++row) {
        wide += 'p' + std::string(100, ',') + '\n';
    }
    CHECK(THROWN_CODE(read_roster(wide)) == "table_too_large");
    CHECK(THROWN_CODE(roster_of(read_list("1-99999999999", {.ranges = true}))) == "too_many_items");
}

TEST_CASE("A reading reports who plays from which line, and what was left out") {
    const Reading reading = read_list("2반,\n번호,이름\n1, 가람 \n2,나래\n3,가람\n4,다온\n5,\n",
                                      {.unique = true, .named = {{"다온", false}}});
    Texts texts;
    std::vector<Standing> standings;
    for (const Reading::Entry& entry : reading.entries) {
        texts.push_back(std::to_string(entry.place.line) + ':' + entry.text);
        standings.push_back(entry.standing);
    }
    using enum Standing;
    CHECK(texts == Texts{"1:2반,", "2:번호,이름", "3:가람", "4:나래", "5:가람", "6:다온", "7:5,"});
    CHECK(standings == std::vector{title, header, plays, plays, repeat, left_out, spare});
    CHECK(reading.questions.empty());
    CHECK(reading.preview[1] == Texts{"1", "가람"});
}

TEST_CASE("A range keeps its prefix and its padding, and counts only on a selected line") {
    const Participants padded = roster_of(read_list("001-050,101-150", {.ranges = true})).players;
    CHECK(padded.size() == 100);
    CHECK(first_and_last(padded) == "001 ... 150");
    CHECK(first_and_last(roster_of(read_list("A01-A20", {.ranges = true})).players) ==
          "A01 ... A20");
    CHECK(describe_first_question(read_list("가람\n나래\n합계\n1-20", {.ranges = true})) ==
          "not_a_name@3");
    CHECK(read_list("1-3\n5-6\n1000-900000", {.lines = LineSet::parse("1-2"), .ranges = true})
              .players.size() == 5);
}

TEST_CASE("The note reports removed markers, and lines inside quoted cells") {
    CHECK(read_roster("1. 가람\n2. 나래").markers == 2);
    CHECK(roster_note(read_roster("1. 가람\n2. 나래"), english).ends_with("removed: 2."));
    CHECK(roster_note(read_roster("name,note\nAnn,\"one\ntwo\nthree\"\nBo,"), english)
              .ends_with("Lines inside quoted cells: 2."));
}

TEST_CASE("The options have a stated limit") {
    CHECK(THROWN_CODE(read_list("a\nb", {.columns = Texts(33, "1")})) == "too_many_choices");
    std::string marks;
    for (int count = 0; count < 33; ++count) {
        marks += "/ ";
    }
    CHECK(THROWN_CODE(read_list("a\nb", {.separator = marks})) == "too_many_choices");
}
