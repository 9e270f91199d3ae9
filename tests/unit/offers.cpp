// The offers for lists of names and of results.
#include "support/reading.hpp"
#include "support/thrown_code.hpp"

#include <dari/text.hpp>
#include <doctest/doctest.h>

#include <cstddef>
#include <string>
#include <utility>
#include <vector>

using namespace dari;
using Texts = std::vector<std::string>;

namespace {

std::vector<Offer> list_offers(const std::string& text, const Answers& answers = {}) {
    return offers(text, read_list(text, answers), answers);
}

/// Returns `count` lines, each from `make_line(index)`.
std::string generate_lines(std::size_t count, auto make_line) {
    std::string text;
    for (std::size_t index = 0; index < count; ++index) {
        text += make_line(index) + '\n';
    }
    return text;
}

/// Returns each offer for `text` as `result*count|`, with a space between offers.
std::string describe_result_offers(const std::string& text) {
    std::string description;
    for (const CountedResults& offer : result_offers(text)) {
        description += description.empty() ? "" : " ";
        for (std::size_t index = 0; const Label& result : offer.results) {
            description +=
                result.text() + '*' + std::to_string(offer.counts.at(index++).value()) + '|';
        }
    }
    return description;
}

} // namespace

TEST_CASE("The first offer has the expected players and heading") {
    struct Case {
        std::string input;
        std::string players;
        std::string heading{};
    };
    const std::string three = "가람|나래|다온|";
    for (const Case& test_case : std::vector<Case>{
             {.input = "[공지] 풋살\n일시: 3월 15일 오후 2시\n장소: 잠실 "
                       "풋살장\n\n참석\n가람\n나래\n다온\n\n불참\n라온\n마루\n\n늦지 마세요!",
              .players = three,
              .heading = "참석"},
             {.input = "Friday football\nWhen: 14 March\nGoing: Ann, Bo, Cy\nNot going: Fay, "
                       "Gus\nSee you!",
              .players = "Ann|Bo|Cy|",
              .heading = "Going"},
             {.input = "풋살\n■ 참석: 가람, 나래, 다온\n■ 불참: 라온, 마루",
              .players = three,
              .heading = "참석"},
             {.input = "풋살\n참석 : 가람 나래 다온\n불참 : 라온",
              .players = three,
              .heading = "참석"},
             {.input = "가람\n나래\n다온\n불참\n라온", .players = three},
             {.input = "1. 가람\n2. 나래\n3. 다온 (불참)", .players = "가람|나래|"},
             {.input = "mina\n3일\n참여합니다\n답글 달기\njun\n3일\n참여합니다\n답글 "
                       "달기\nsora\n1일\n참여합니다\n답글 달기",
              .players = "mina|jun|sora|"},
             {.input = "mina님의 프로필 사진\nmina\n3일\n참여합니다\n답글 달기\njun님의 프로필 "
                       "사진\njun\n3일\n참여합니다\n답글 달기",
              .players = "mina|jun|"},
             {.input = "1번 김민준\n2번 김민준\n3번 박서윤",
              .players = "김민준|김민준 (2)|박서윤|"},
             {.input = "Class roster\nJohn Smith\nAnn Lee\nJohn Smith\nBo Kim",
              .players = "John Smith|Ann Lee|John Smith (2)|Bo Kim|",
              .heading = "Class roster"},
             {.input = "[\n\"Ora\",\n\"Pim\"\n]", .players = "Ora|Pim|"},
             {.input = "name,comment\nAnn,\"hi\nBo,yes, please\nEd,a\nCy,bye\"\nDi,ok",
              .players = "Ann|Bo|Ed|Cy|Di|"},
             {.input = "Ann,yes\nBo,yes\nCy,no", .players = "Ann|Bo|Cy|"},
             {.input = "Ora,,\nPim,,late\nQuin,,", .players = "Ora|Pim|Quin|"},
             {.input = "SETUP,4,2,9\nOra,5\nPim,6\nQuin,2", .players = "Ora|Pim|Quin|"},
             {.input = "First,Last,Seat\nOra,Quill,1\nPim,Ashe,2",
              .players = "Ora Quill|Pim Ashe|"},
             {.input = "사번,이름\n1,여울\n2,여울\n3,누리", .players = "1 여울|2 여울|3 누리|"},
             {.input = "가람\n나래\n합계\n1-5", .players = "가람|나래|1|2|3|4|5|"}}) {
        CAPTURE(test_case.input);
        const std::vector<Offer> all = list_offers(test_case.input);
        REQUIRE_FALSE(all.empty());
        CHECK(join_with_bars(all[0].players) == test_case.players);
        CHECK(all[0].heading == test_case.heading);
        CHECK(roster_of(read_list(test_case.input, all[0].answers)).players == all[0].players);
    }
}

TEST_CASE("An offer reports the lines, the repeats and the header that it leaves out") {
    const Offer section = list_offers("참석\n가람\n나래\n\n불참\n라온").at(0);
    CHECK(section.omitted == Omissions{.lines = 3});
    CHECK(offer_note(section, english) == "'참석': 2 players (가람, 나래). Left out: 3 line(s)");
    CHECK(list_offers("Ann,yes\nBo,yes\nCy,no").at(1).omitted == Omissions{.header = "Ann,yes"});

    const std::vector<Offer> repeats = list_offers("a,b,A");
    REQUIRE(repeats.size() == 3);
    CHECK(repeats[2].ticket_counts == std::vector<std::size_t>{2, 1});
    CHECK(join_with_bars(repeats[0].players) == "a|b|A (2)|");
    CHECK(repeats[0].omitted == Omissions{});
    CHECK(repeats[1].omitted == Omissions{.repeats = 1});
}

TEST_CASE("The first offer for a log has each author once") {
    for (const auto& [before, after] : std::vector<std::pair<std::string, std::string>>{
             {"", ": count me in, please"},
             {"[", "] [오후 3:10] 저요"},
             {"[1/4/27, 9:10 AM] ", ": me too"},
             {"", "\n2 days ago\nGreat video!\nReply\n"}}) {
        const std::string text = generate_lines(2000, [&](std::size_t index) {
            return std::string{before}.append("fan_" + std::to_string(index % 1500)).append(after);
        });
        const std::vector<Offer> all = list_offers(text);
        CAPTURE(after);
        REQUIRE_FALSE(all.empty());
        CHECK(all[0].players.size() == 1500);
        CHECK(all[0].players.find("fan_7") == Position{7});
    }
}

TEST_CASE("The limit applies to the players, and not to the lines around them") {
    const auto make_name = [](std::size_t index) { return "fan_" + std::to_string(index); };
    CHECK(list_offers(
              generate_lines(
                  60'000, [&](std::size_t index) { return make_name(index % 500) + ": me too"; }))
              .at(0)
              .players.size() == 500);
    CHECK(list_offers("참가자 명단입니다\n" + generate_lines(50'000, make_name))
              .at(0)
              .players.size() == 50'000);

    const std::string table = generate_lines(60'000, [&](std::size_t index) {
        return make_name(index) + ",team" + std::to_string(index % 4);
    });
    CHECK(read_players(table).contains("50000"));
    CHECK(list_offers(table).empty());
}

TEST_CASE("A table without names has no offer") {
    const std::string text = "no,name,dept\n1,,Sales\n2,,HR\n3,,IT";
    CHECK(describe_first_question(read_list(text)) == "empty_column");
    CHECK(list_offers(text).empty());
}

TEST_CASE("Results that could be misread are rejected, and their readings are offered") {
    CHECK(THROWN_CODE(read_results("iPhone 16")) == "count_in_result@1");
    CHECK(describe_result_offers("iPhone 16") == "iPhone 16*1| iPhone*16|");
    CHECK(THROWN_CODE(read_results("1-3")) == "number_range@1");
    CHECK(describe_result_offers("1-3") == "1*1|2*1|3*1| 1-3*1|");
    CHECK(read_results("W1-W3", {.ranges = true}) == ExecuteResults{"W1", "W2", "W3"});
    CHECK(describe_result_offers("Kettle\nTea bags, 40 pack\nScarf")
              .starts_with("Kettle*1|Tea bags, 40 pack*1|Scarf*1| "));
    CHECK(describe_result_offers("code,prize,winners\nX1,Kettle,2\nX2,Scarf,3")
              .starts_with("Kettle*2|Scarf*3| "));
    CHECK(describe_result_offers("에어팟\t1\n커피\t3").starts_with("에어팟*1|커피*3| "));
}

TEST_CASE("A count may have a word for its unit, and nothing else") {
    CHECK(read_count(" ２명 ") == 2U);
    CHECK(read_count("3 people") == 3U);
    CHECK(read_count("3팀", CountUnit::teams) == 3U);
    for (const char* text : {"", "명", "3팀", "1.5", "3k", "1만", "-1"}) {
        CAPTURE(text);
        CHECK_FALSE(read_count(text));
    }
}
