#include "support/thrown_code.hpp"

#include <dari/text.hpp>
#include <doctest/doctest.h>

#include <string>
#include <utility>

using namespace dari;
using namespace std::string_literals;

namespace {

std::string repeated(const std::string& piece, int times) {
    std::string text;
    while (times-- > 0) {
        text += piece;
    }
    return text;
}

constexpr const char* scotland = "🏴\U000E0067\U000E0062\U000E0073\U000E0063\U000E0074\U000E007F";
constexpr const char* wales = "🏴\U000E0067\U000E0062\U000E0077\U000E006C\U000E0073\U000E007F";

} // namespace

TEST_CASE("clean returns pasted text as it would be typed") {
    for (const char* input :
         {" 하늘 ", "\t하늘\r\n", "\uFEFF하늘", "\u00A0하늘\u3000", "하\u200B늘",
          "\u200E하늘\u200F", "하\u00AD늘\u2060", "\u3164하늘\uFFA0\u115F\u1160",
          "\u1112\u1161\u1102\u1173\u11AF", "\u200D하늘 \uFE0F", "하늘\U000E0061", "\u2800하늘",
          "\u2068하늘\u2069", "\u202A하늘\u202C", "하늘\u2065", "\uFFF0하늘\U000E0FFF"}) {
        CAPTURE(input);
        CHECK(clean(input) == "하늘");
    }
    CHECK(clean("화장실 \u00A0\u2003 청소") == "화장실 청소");
    CHECK(clean("가\u11A7") == "가\u11A7"); // Which utf8proc 2.8 alone would drop.
}

TEST_CASE("clean rejects what is not printable UTF-8") {
    for (const char* input :
         {"a\x1b[31m", "a\b", "\x7f", "a\u009B", "a\tb", "a\nb", "a\u2028b", "\uFFFF"}) {
        CHECK(THROWN_CODE(clean(input)) == "control_character");
    }
    for (const char last : {'\xAD', '\xAE'}) { // U+202D and U+202E, the overrides.
        CHECK(THROWN_CODE(clean("\xE2\x80"s + last)) == "control_character");
    }
    for (const std::string& input :
         {"\xc7\xcf\xb4\xc3"s,
          "\xff\xfe"
          "a\0"s,
          "a\0b\0"s, "\xed\xa0\x80"s, "\xc0\xaf"s, "\xea\xb0"s, "\xf4\x90\x80\x80"s}) {
        CHECK(THROWN_CODE(clean(input)) == "not_utf8");
    }
    CHECK(clean(std::string(max_text_bytes, ' ')).empty());
    CHECK(THROWN_CODE(clean(std::string(max_text_bytes + 1, ' '))) == "text_too_long");
}

TEST_CASE("A Label counts characters as a person does, and cells as a terminal does") {
    struct Case {
        const char* text;
        std::size_t length, width;
    };
    for (const Case& test_case : {Case{"pobi", 4, 4},
                                  {"가나다라마", 5, 10},
                                  {"\u1101\u116A\u11BC", 1, 2},
                                  {"\u1112\u119E\u11AB", 1, 2},
                                  {"e\u0301", 1, 1},
                                  {"Nguyễn", 6, 6},
                                  {"🚀", 1, 2},
                                  {"☕", 1, 2},
                                  {"👍🏽", 1, 2},
                                  {"☝🏽", 1, 2},
                                  {"❤\uFE0F", 1, 2},
                                  {"1\uFE0F\u20E3", 1, 2},
                                  {"🇰🇷🇯🇵", 2, 4},
                                  {scotland, 1, 2},
                                  {"👨\u200D👩\u200D👧\u200D👦", 1, 2},
                                  {"田中", 2, 4},
                                  {"น้ำ", 1, 2},
                                  {"सीता", 2, 4},
                                  {"ｶﾞ", 1, 2}}) {
        CAPTURE(test_case.text);
        CHECK(Label{test_case.text}.length() == test_case.length);
        CHECK(Label{test_case.text}.width() == test_case.width);
    }
}

TEST_CASE("A Label has 1 to 100 characters, of a limited size each") {
    CHECK(Label{repeated("가", 100)}.length() == 100);
    CHECK(THROWN_CODE(Label{repeated("가", 101)}) == "result_too_long");
    for (const char* input : {"", " ", "\u3164", "\u200B\u200D", "\u0301", "\uFE0F"}) {
        CHECK(THROWN_CODE(Label{input}) == "empty_item");
    }
    CHECK(Label{"x" + repeated("\u0301", 15)}.length() == 1);
    CHECK(THROWN_CODE(Label{"x" + repeated("\u0301", 16)}) == "character_too_long");
    CHECK(THROWN_CODE(Label{"x" + repeated("\u0301\u0323", 200'000)}) == "character_too_long");
    CHECK(excerpt(repeated("가", 5000)) == repeated("가", 20) + "...");
}

TEST_CASE("A UserName has 1 to 5 characters, and formats itself in five cells") {
    CHECK(UserName{"pobi"}.formatted() == "pobi ");
    CHECK(UserName{"honux"}.formatted() == "honux");
    CHECK(UserName{"jk"}.formatted() == "  jk ");
    CHECK(UserName{"꽝"}.formatted() == "  꽝 ");
    CHECK(THROWN_CODE(UserName{""}) == "empty_item");
    CHECK(THROWN_CODE(UserName{"가나다라마바"}) == "name_too_long");
    CHECK(UserName{"가나다라마바", NameLimit{6}}.length() == 6);
    CHECK(THROWN_CODE(NameLimit{101}) == "name_limit");
}

TEST_CASE("Participants are distinct, and found however they are typed") {
    const Participants players{{"Mina", "하늘", "Straße", "❤\uFE0F", scotland, wales},
                               NameLimit{9}};
    CHECK(players.size() == 6);
    CHECK(players[Position{0}].text() == "Mina");
    CHECK(players.find(" ＭＩＮＡ ") == Position{0});
    CHECK(players.find("\u1112\u1161\u1102\u1173\u11AF") == Position{1});
    CHECK(players.find("STRASSE") == Position{2});
    CHECK(players.find("❤") == Position{3});
    CHECK(players.find(wales) == Position{5});
    for (const char* nobody : {"min", "", "a\x01", "\xff"}) {
        CHECK_FALSE(players.find(nobody));
    }
    CHECK(Participants::parse("Anna,bo,ANN,Joann").search("ａｎｎ") ==
          std::vector{Position{2}, Position{0}, Position{3}});
    CHECK(players.search(" ").empty());
    CHECK(THROWN_CODE(players.position_of("min")) == "unknown_name");
    CHECK(THROWN_CODE(players[Position{6}]) == "off_the_ladder");
    CHECK(THROWN_CODE(Participants{{"a", "b", "A\u200D"}}) == "duplicate_name@3");
    CHECK(THROWN_CODE(Participants{std::vector<std::string>(50'001)}) == "too_many_items");
}

TEST_CASE("ExecuteResults are completed by a fill, or by numbers") {
    const auto completed = [](int players, const char* given, const char* fill) {
        const auto list = [&](const char* input) {
            return input == nullptr
                       ? std::nullopt
                       : std::optional{read_results(input, {.is_literal = fill == nullptr})};
        };
        std::string all;
        for (const Label& label : ExecuteResults::for_players(players, list(given), list(fill))) {
            all += label.text();
        }
        return all;
    };
    CHECK(completed(3, nullptr, nullptr) == "123");
    CHECK(completed(3, "x,x,y", nullptr) == "xxy");
    CHECK(completed(6, "당첨", "A,B") == "당첨ABABA");
    CHECK(completed(2, "x,y", "A") == "xy");
    CHECK(completed(3, nullptr, "A,B,A,B") == "ABA");
    CHECK(THROWN_CODE(completed(3, nullptr, "청소,설거지,빨래,당첨")) == "unused_fill@4");
    CHECK(THROWN_CODE(completed(2, "x,y", "A,B")) == "unused_fill@1");
    CHECK(completed(3, "1, 500", "-") == "1500-");
    CHECK(completed(2, "50,100", nullptr) == "50100");
    CHECK(completed(4, "꽝,5000,꽝,3000", "-") == "꽝5000꽝3000");
    CHECK(completed(2, "\"$1,500\"", "-") == "$1,500-");
    for (const char* amount :
         {"$1,500", "₩1,500", "1,500 원", "5，000원", "５，０００원", "1,500"}) {
        CAPTURE(amount);
        CHECK(THROWN_CODE(completed(5, amount, "꽝")) == "split_number@1");
        CHECK(THROWN_CODE(completed(5, nullptr, amount)) == "split_number@1");
    }
    CHECK(completed(3, "커피 4,500, 케이크 6,500", "꽝") == "커피 4,500케이크 6,500꽝");
    CHECK(completed(3, "12,500\n7,500", "꽝") == "12,5007,500꽝");
    CHECK(completed(2, "5,000원\n1,000,000원", nullptr) == "5,000원1,000,000원");
    CHECK(THROWN_CODE(completed(5, "1등,커피\n2등,빵", "꽝")) == "not_a_list");
    CHECK(THROWN_CODE(completed(5, "꽝\n커피,빵\n꽝", "꽝")) == "stray_separator@2");
    for (const char* counted :
         {"당첨 2명", "당첨*2", "커피 x3", "커피×3", "커피(3)", "3x coffee", "사탕 ３개"}) {
        CAPTURE(counted);
        CHECK(THROWN_CODE(completed(5, counted, "꽝")) == "count_in_result@1");
        CHECK(THROWN_CODE(completed(5, nullptr, counted)) == "count_in_result@1");
    }
    CHECK(completed(2, "\"당첨 2명\"", "꽝") == "당첨 2명꽝");
    CHECK(completed(2, "커피 2잔,꽝", nullptr) == "커피 2잔꽝");
    CHECK(completed(5, "1등 1명, Team B, Xbox 360, 4x4", "-") == "1등 1명Team BXbox 3604x4-");
    CHECK(completed(2, "치킨(후라이드, 양념)", "꽝") == "치킨(후라이드, 양념)꽝");
    CHECK(THROWN_CODE(completed(3, "상품\n커피\n케이크", nullptr)) == "results_heading@1");
    CHECK(completed(2, "\"상품\"\n꽝", nullptr) == "상품꽝");
    CHECK(THROWN_CODE(read_results("A;B")) == "semicolon_in_result@1");
    CHECK(ExecuteResults::parse_exactly("꽝,100,500원", 3).size() == 3);
    CHECK(THROWN_CODE(ExecuteResults::parse_exactly("꽝,100,500원", 2)) == "split_number@2");
    CHECK(THROWN_CODE(ExecuteResults::parse_exactly("꽝,5,000원", 3)) == "split_number@2");
    CHECK(ExecuteResults::parse("a 2명,b").repeated(parse_counts("2,1")) ==
          ExecuteResults::parse("a 2명,a 2명,b"));
    CHECK(THROWN_CODE(ExecuteResults::parse("a,b").repeated(parse_counts("2"))) ==
          "counts_mismatch");
    CHECK(THROWN_CODE(ExecuteResults::parse("a,b").repeated(parse_counts("50000,1"))) ==
          "too_many_items");
    CHECK(THROWN_CODE(parse_counts("1,0")) == "bad_count");
    CHECK(THROWN_CODE(completed(3, "x,y", nullptr)) == "result_count");
    CHECK(THROWN_CODE(completed(2, "x,y,z", "A")) == "result_count");
    CHECK(THROWN_CODE(completed(2, "", "A")) == "empty_item@1");
}

static_assert(!std::is_constructible_v<LadderGame, Participants, ExecuteResults,
                                       decltype(std::declval<Draw&>().ladder())>);
static_assert(!std::is_constructible_v<LadderGame, Participants, ExecuteResults,
                                       decltype(std::declval<Draw>().ladder())>);
static_assert(std::is_constructible_v<LadderGame, Participants, ExecuteResults, const Ladder&>);

TEST_CASE("A LadderGame needs a result and a rail for each player") {
    const auto game = [](const char* results, int rails) {
        return LadderGame{Participants::parse("a,b,c"), ExecuteResults::parse(results),
                          Ladder{rails, {{0}, {1}}}};
    };
    CHECK(game("x,y,z", 3).assignments() ==
          std::vector<Assignment>{{"a", "z"}, {"b", "x"}, {"c", "y"}});
    CHECK(game("x,y,z", 3).result_of("B") == "x");
    CHECK(THROWN_CODE(game("x,y,z", 3).result_of(Position{3})) == "off_the_ladder");
    CHECK(THROWN_CODE(game("x,y", 3)) == "result_count");
    CHECK(THROWN_CODE(game("x,y,z", 4)) == "size_mismatch");
}

TEST_CASE("Two names have one key if they count as the same name") {
    CHECK(name_key(" Strau\u00DF  \uFF2A") == name_key("STRAU\u200BSS j"));
    CHECK(name_key("Ann") != name_key("Anne"));
    CHECK(name_key("a\tb").empty());
    CHECK(name_key("\xFF").empty());
}
