#include "support/thrown_code.hpp"

#include <dari/text.hpp>
#include <doctest/doctest.h>

#include <string>
#include <vector>

using namespace dari;

namespace {

/// Returns each label in brackets.
std::string bracket(const auto& labels) {
    std::string text;
    for (const Label& label : labels) {
        text += "[" + label.text() + "]";
    }
    return text;
}

/// Returns the labels that the reader finds in `input`.
std::string read_items(const std::string& input) {
    return bracket(read_results(input, {.is_literal = true}));
}

/// Returns the labels of the strict parser, and checks that the reader agrees.
std::string parse_items(const std::string& input) {
    CHECK(THROWN_CODE(read_items(input)) == THROWN_CODE(ExecuteResults::parse(input)));
    const std::string items = bracket(ExecuteResults::parse(input));
    CHECK(read_items(input) == items);
    return items;
}

} // namespace

TEST_CASE("A list is the same however it is separated") {
    for (const char* input :
         {"a,b,c", " a , b ,c ", "a，b、c", "a､b،c", "a,b,c,", "a,b,\nc", "\na,\r\n\r\nb ,\rc\n",
          "a\tb\tc", "a\t\tb\tc\t\r\n", "a,\tb\t,c", "\"a\",\"b\" , “c”", "\"a\"\t\"b\"\t\"c\"",
          "\uFEFF\"a\",\u200B\"b\",c"}) {
        CAPTURE(input);
        CHECK(parse_items(input) == "[a][b][c]");
        CHECK(bracket(Participants::parse(input)) == "[a][b][c]");
    }
}

TEST_CASE("The strict parsers reject other line breaks, and name the reader") {
    for (const char* input : {"a\nb\nc\n", "a\r\n\r\nb\rc", "\uFEFF\na\n \nb\u2028c"}) {
        CHECK(read_items(input) == "[a][b][c]");
    }
    for (const char* input :
         {"a\nb", "a\u2028b", "a\t\nb", "a\n,b", "no,name\n1,a\n2,b", "name,\na,\nb,\n"}) {
        CAPTURE(input);
        CHECK_THROWS_WITH(static_cast<void>(Participants::parse(input)),
                          "multiline_names (use read_roster)");
        CHECK_THROWS_WITH(static_cast<void>(ExecuteResults::parse(input)),
                          "multiline_results (use read_results)");
    }
}

TEST_CASE("The strict parsers take every item as it is written") {
    for (const char* line : {"pobi,jk,total", "선수,학생", "Al,Jr.", "1-9,bo", "1.a,2.b",
                             "번호,이름", "- a,- b", "@a,a", "a;b,c", ":(,:)", "x2,2명"}) {
        CHECK(encode_labels(Participants::parse(line)) == line);
        CHECK(encode_labels(ExecuteResults::parse(line)) == line);
    }
    CHECK(bracket(Participants::parse("a,b\tc")) == "[a][b][c]");
    CHECK(bracket(Participants::parse("5,000")) == "[5][000]");
}

TEST_CASE("Results that are equal behave alike, however they were made") {
    for (const char* line : {"당첨 2명", "A;B", "50,100"}) {
        CHECK_FALSE(ExecuteResults::check(9, ExecuteResults::parse(line), ExecuteResults{"x"}));
    }
}

TEST_CASE("Quotation marks keep commas") {
    CHECK(parse_items("\"5,000원\",꽝") == "[5,000원][꽝]");
    CHECK(parse_items("“5,000원”, 꽝") == "[5,000원][꽝]");
    CHECK(parse_items(R"("say ""hi""",5")") == R"([say "hi"][5"])");
    CHECK(parse_items("a,\",\n\"") == "[a][,]"); // In a table of names, these would be ditto marks.
    CHECK(THROWN_CODE(parse_items("a,\"b,c")) == "unclosed_quote@2");
    CHECK(THROWN_CODE(parse_items("a,\"")) == "unclosed_quote@2");
    CHECK(parse_items("\"a\"b,c") == "[\"a\"b][c]");
    CHECK(parse_items(R"("say “hi”, ok")") == "[say “hi”, ok]");
    CHECK(THROWN_CODE(parse_items("\"a,b\"c,d")) == "text_after_quote@1");
}

TEST_CASE("An error has the index of an empty item") {
    CHECK(THROWN_CODE(parse_items(",")) == "empty_item@1");
    CHECK(THROWN_CODE(split_list("a,,b")) == "empty_item@2");
    CHECK(THROWN_CODE(read_items("a\n\u3164\nb")) == "empty_item@2");
    for (const char* input :
         {"a,,b", "a, ,b", "a,,", "a,\"\"", "a,\u3164,b", "a,\u200B", "a\t\u3164\tb"}) {
        CAPTURE(input);
        CHECK(THROWN_CODE(parse_items(input)) == "empty_item@2");
    }
}

TEST_CASE("The reader rejects a table or mixed separators, and keeps brackets whole") {
    CHECK(THROWN_CODE(read_items("1\t민수\n2\t지영")) == "not_a_list");
    CHECK(THROWN_CODE(read_items("a\n,b")) == "not_a_list");
    CHECK(THROWN_CODE(read_items("no,title\n,\n,")) == "not_a_list");
    CHECK(THROWN_CODE(read_items("a,b\tc")) == "mixed_separators@2");
    CHECK(read_items("치킨(후라이드, 양념), 꽝") == "[치킨(후라이드, 양념)][꽝]");
}

TEST_CASE("A comma that may be inside an amount is rejected") {
    CHECK(THROWN_CODE(parse_items("꽝,5,000원")) == "split_number@2");
    CHECK(THROWN_CODE(parse_items("상금 10,000")) == "split_number@1");
    CHECK(THROWN_CODE(parse_items("1,500원")) == "split_number@1");
    CHECK(THROWN_CODE(ExecuteResults::parse_exactly("1,500", 5)) == "split_number@1");
    CHECK(parse_items("50,100,200") == "[50][100][200]");
    CHECK(parse_items("001,002") == "[001][002]");
    CHECK(parse_items("101호,102호") == "[101호][102호]");
    CHECK(parse_items("5, 000") == "[5][000]");
    CHECK(bracket(ExecuteResults::parse("꽝,\n50,100")) == "[꽝][50][100]");
}

TEST_CASE("Where commas have spaces, one without is part of a number") {
    CHECK(parse_items("1,500원, 꽝") == "[1,500원][꽝]");
    CHECK(parse_items("10,000원, 1,000,000원, 꽝") == "[10,000원][1,000,000원][꽝]");
    CHECK(ExecuteResults::parse_exactly("1,500원, 꽝", 3).check(3)->code ==
          ErrorCode::result_count);
}

TEST_CASE("A count in a result is rejected, and offered") {
    const auto offered = [](const char* input) {
        const CountedResults offer = offer_counts(input).value();
        return results_note(offer.results.repeated(offer.counts), english);
    };
    const auto is_asked = [](const char* input) {
        return THROWN_CODE(read_results(input)).starts_with("count_in_result");
    };
    for (const char* input : {"당첨 2", "당첨 2명", "당첨 두 명", "당첨*2", "당첨 x2", "당첨(2)",
                              "당첨:2", "2x 당첨", "2 x 당첨", "당첨 2개"}) {
        CAPTURE(input);
        CHECK(is_asked(input));
        CHECK(offered(input) == "Results: 2 × 당첨");
    }
    CHECK(offered("3 gift cards, 5 mugs") == "Results: 3 × gift cards, 5 × mugs");
    CHECK(offered("item,qty\nMug,2\nLamp,1") == "Results: 2 × Mug, 1 × Lamp");
    for (const char* input : {"Team 1, Team 2", "1등, 2등", "5000원", "3 x 4", "PS5", "당첨 1명",
                              "\"당첨 2\"", "상금 5000"}) {
        CAPTURE(input);
        CHECK_FALSE(is_asked(input));
    }
}

TEST_CASE("A list has at most 50,000 items") {
    std::string input;
    for (int item = 0; item < 50'000; ++item) {
        input += "x,";
    }
    CHECK(split_list(input).size() == 50'000);
    CHECK(THROWN_CODE(split_list(input + "x")) == "too_many_items");
}

TEST_CASE("parse_number reads the whole text or nothing") {
    CHECK(parse_number<LadderHeight>("\uFEFF＋０1２\u00A0") == LadderHeight{12});
    CHECK(parse_number<LadderHeight>(std::string(5000, '0') + "7") == LadderHeight{7});
    for (const char* input : {"+", "+-3", "--3", "1e3", "0x10", "5²", "1,000", "- 3"}) {
        CHECK(THROWN_CODE(parse_number<LadderHeight>(input)) == "not_a_number");
    }
    for (const char* input :
         {"-0", "4294967301", "18446744073709551621", "-99999999999999999999"}) {
        CHECK(THROWN_CODE(parse_number<LadderHeight>(input)) == "ladder_height");
    }
}

TEST_CASE("parse_seed returns a pasted seed as it was typed") {
    CHECK(parse_seed(" 3  \u1112\u1161\r\n") == Seed{"3 하"});
    CHECK(THROWN_CODE(parse_seed(" ")) == "empty_seed");
}

TEST_CASE("A seed with a stray invisible character is rejected by that character's name") {
    for (const auto& [stray, name] :
         std::initializer_list<std::pair<std::string, std::string>>{{"\u034F", "U+034F"},
                                                                    {"\uFE00", "U+FE00"},
                                                                    {"\u200C", "U+200C"},
                                                                    {"\u200D", "U+200D"},
                                                                    {"\u2065", "U+2065"},
                                                                    {"\uFE0F", "U+FE0F"},
                                                                    {"\U000E0100", "U+E0100"}}) {
        const std::string spelled = "<" + name + ">";
        for (const std::string seed : {"3 11 19 24 37 42", "점심"}) {
            CHECK_THROWS_WITH(static_cast<void>(parse_seed(seed + stray)),
                              ("hidden_in_seed: " + name).c_str());
            CHECK(spelled_out(Seed{seed + stray}) == seed + spelled);
        }
    }
    CHECK(THROWN_CODE(parse_seed("\u20673 11\u2069")) == "control_character");
    CHECK(spelled_out(Seed{" a  b\u00A0\u200B "}) == "<U+0020>a <U+0020>b<U+00A0><U+200B><U+0020>");
}

TEST_CASE("Emoji and joined scripts are valid seeds, and look-alikes are reported") {
    for (const char* seed :
         {"❤\uFE0F", "♡\uFE0E점심", "★\uFE0F", "\U0001FAE9\uFE0F", "1\uFE0F\u20E3",
          "👨\u200D👩\u200D👧", "می\u200Cخواهم", "👩🏽\u200D💻", "❤\uFE0F\u200D🔥", "क्\u200Dष",
          "葛\U000E0100", "🏴\U000E0067\U000E0062\U000E007F"}) {
        CHECK(parse_seed(seed) == Seed{seed});
        CHECK(spelled_out(Seed{seed}) == seed);
    }
    CHECK(seed_note(Seed{"점심 42"}, english) == "seed: 점심 42");
    CHECK(unusual_points(Seed{"⭐\uFE0F"}) == "U+2B50 U+FE0F");
    CHECK(unusual_points(Seed{"4２ а"}) == "U+FF12 U+0430");
}

TEST_CASE("No message of the library names a flag") {
    for (int code = 0; code <= static_cast<int>(ErrorCode::write_failed); ++code) {
        const Error error{{static_cast<ErrorCode>(code)}};
        CHECK(!(korean.describe(error) + english.describe(error)).contains("--"));
    }
}

TEST_CASE("Messages substitute the arguments, and leave a user's braces alone") {
    CHECK(english.describe(Error{{ErrorCode::name_too_long, 7, 1, 5, 2}, "{most}!"}) ==
          "Item 2: '{most}!' has 7 characters, and a name may have 5. Shorten it.");
    CHECK(english.describe(*LadderHeight::check(0)) == "The height must be from 1 to 100000.");
    CHECK(Message{"{a}{b}{a} {c"}({{"a", "{b}"}, {"b", 2}}) == "{b}2{b} {c");
    const auto has_hangul = [](const std::string& text) { // By the first byte of a syllable.
        return text.find_first_of("\xEA\xEB\xEC\xED") != std::string::npos;
    };
    for (int code = 0; code <= static_cast<int>(ErrorCode::write_failed); ++code) {
        const Error error{{static_cast<ErrorCode>(code)}};
        CAPTURE(code);
        CHECK(!(korean.describe(error) + english.describe(error)).contains('{'));
        CHECK(has_hangul(korean.describe(error)));
        CHECK(has_hangul(english.describe(error)) == (error.code() == ErrorCode::korean_keyboard));
    }
}
