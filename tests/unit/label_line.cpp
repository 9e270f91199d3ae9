// The stored line of labels. The expected values must never change.
#include "support/thrown_code.hpp"

#include <dari/lottery.hpp>
#include <doctest/doctest.h>

#include <array>
#include <random>
#include <string>
#include <vector>

using namespace dari;
using Texts = std::vector<std::string>;

TEST_CASE("Any valid labels come back exactly from their stored line") {
    const std::array pieces{"a",      "가",     "1",      "000",     " ",    ",",      "，",
                            "、",     "،",      "\"",     "\"\"",    "“",    "”",      "(",
                            ")",      ";",      "|",      "```",     "sep=", "이름",   "합계",
                            "- ",     "x2",     "@",      "e\u0301", "👍🏽", "\u200D", "\u00A0",
                            "\uFEFF", "\u0301", "\uFE0F", "'"};
    std::mt19937 engine;
    int checked = 0;
    for (int iteration = 0; iteration < 5000; ++iteration) {
        Texts input(1 + engine() % 4);
        for (std::string& text : input) {
            for (auto count = 1 + engine() % 4; count > 0; --count) {
                text += pieces[engine() % pieces.size()];
            }
        }
        if (THROWN_CODE(ExecuteResults{input}).empty()) {
            const ExecuteResults labels{input};
            const std::string line = encode_labels(labels);
            CAPTURE(line);
            REQUIRE(is_one_line(line));
            REQUIRE(ExecuteResults{decode_labels(line)} == labels);
            ++checked;
        }
    }
    CHECK(checked > 4000);
}

TEST_CASE("A stored line is cut as the released pages cut it") {
    CHECK(decode_labels("참가자 명단,\"Lee, Ann\",합계") ==
          Texts{"참가자 명단", "Lee, Ann", "합계"});
    CHECK(decode_labels("치킨(후라이드, 양념)") == Texts{"치킨(후라이드", "양념)"});
    CHECK(decode_labels("a，b、c\td,") == Texts{"a", "b", "c", "d"});
    CHECK(decode_labels("“a, b”,\"c\"\"d\"") == Texts{"a, b", "c\"d"});
    CHECK(decode_labels("\"행복\"한사람,b") == Texts{"\"행복\"한사람", "b"});
    CHECK(decode_labels("a, b,\nc") == Texts{"a", "b", "c"});
    CHECK(decode_labels("```\n5,000원\n꽝\n```") == Texts{"5,000원", "꽝"});
    CHECK(decode_labels("").empty());
    CHECK(THROWN_CODE(decode_labels("\"a,b")) == "unclosed_quote");
}
