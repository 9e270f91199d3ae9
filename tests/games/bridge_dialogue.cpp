// The bridge's specification, on the bridge up, down, down.
#include "support/catch.hpp"
#include "support/implementations.hpp"
#include "support/transcript.hpp"

#include <dari/text.hpp>

#include <string>

namespace {

/// Runs each test case for the library, the program and the example.
struct BridgeFixture {
    /// Returns a seed whose bridge is the specification's: up, down, down.
    static dari::Seed find_seed() {
        using enum dari::Side;
        for (int number = 0;; ++number) {
            dari::Seed seed{std::to_string(number)};
            if (dari::Bridge{dari::BridgeLength{3}, seed.engine()} ==
                dari::Bridge{up, down, down}) {
                return seed;
            }
        }
    }

    [[nodiscard]] Transcript play(const std::string& input) const {
        return play_dialogue(implementation, "bridge", seed, input, [&](auto& in, auto& out) {
            return dari::play_bridge(in, out, seed.engine());
        });
    }

    /// Checks that `bad`, between `before` and `after`, gets one error that contains `cause` and
    /// then the same question, and leaves the game unchanged.
    void check_rejected(const std::string& before, const std::string& bad, const std::string& after,
                        const std::string& cause) const {
        CAPTURE(bad);
        const Transcript game = play(before + bad + '\n' + after);
        REQUIRE(game.errors().size() == 1);
        CHECK(game.errors()[0].contains(cause));
        CHECK(game.without_errors() == play(before + after).text);
    }

    Implementation implementation = generate_implementation();
    dari::Seed seed = find_seed();
};

} // namespace

TEST_CASE_METHOD(BridgeFixture, "A fall, a retry and a crossing read as in the specification") {
    const Transcript game = play("3\nD\nR\nU\nD\nD\n");
    CHECK(game.ending == dari::Ending::finished);
    CHECK(game.text == R"(다리 건너기 게임을 시작합니다.

다리의 길이를 입력해주세요.

이동할 칸을 선택해주세요. (위: U, 아래: D)
[   ]
[ X ]

게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)
이동할 칸을 선택해주세요. (위: U, 아래: D)
[ O ]
[   ]

이동할 칸을 선택해주세요. (위: U, 아래: D)
[ O |   ]
[   | O ]

이동할 칸을 선택해주세요. (위: U, 아래: D)
[ O |   |   ]
[   | O | O ]

최종 게임 결과
[ O |   |   ]
[   | O | O ]

게임 성공 여부: 성공
총 시도한 횟수: 2
)");
}

TEST_CASE_METHOD(BridgeFixture, "A fall on the last tile is a fall") {
    CHECK(play("3\nU\nD\nU\nQ\n").text.ends_with(R"((재시도: R, 종료: Q)
최종 게임 결과
[ O |   | X ]
[   | O |   ]

게임 성공 여부: 실패
총 시도한 횟수: 1
)"));
}

TEST_CASE_METHOD(BridgeFixture, "A retry starts the same bridge from its first step") {
    CHECK(play("3\nU\nU\nR\nU\n")
              .has("종료: Q)\n이동할 칸을 선택해주세요. (위: U, 아래: D)\n[ O ]\n[   ]\n"));
}

TEST_CASE_METHOD(BridgeFixture, "A length is a number from 3 to 20") {
    for (const char* bad :
         {"2", "21", "-3", "", "abc", "셋", "5x", "3.5", "3 4", "99999999999999999999"}) {
        check_rejected("", bad, "3\nU\nD\nD\n", "3부터 20");
    }
    for (const std::string three : {" 3 ", "03", "+3", "３"}) {
        CHECK(play(three + "\nU\nD\nD\n").text == play("3\nU\nD\nD\n").text);
    }
}

TEST_CASE_METHOD(BridgeFixture, "A move is U or D, and the answer to a fall is R or Q") {
    const auto as_move = [&](const char* bad, const char* cause) {
        check_rejected("3\nU\n", bad, "D\nD\n", cause);
    };
    const auto as_retry = [&](const char* bad, const char* cause) {
        check_rejected("3\nD\n", bad, "Q\n", cause);
    };
    as_move("u", "대문자");
    as_move("ㅕ", "한/영");
    as_move("ㅇ", "한/영");
    as_move("UU", "U, D");
    as_move("R", "U, D");
    as_move("", "U, D");
    as_move("\xa4\xb7", "UTF-8");
    as_retry("r", "대문자");
    as_retry("ㄲ", "한/영");
    as_retry("U", "R, Q");
}

TEST_CASE_METHOD(BridgeFixture, "Line ends, a byte order mark and stray spaces change nothing") {
    for (const char* input :
         {"3\r\nU\r\nD\r\nD\r\n", "3\rU\rD\rD\r", "\uFEFF3\nU\nD\nD", "3\n Ｕ\t\nD\u00A0\nD\n"}) {
        CHECK(play(input).text == play("3\nU\nD\nD\n").text);
    }
}

TEST_CASE_METHOD(BridgeFixture, "The end of input at any question of the bridge is one error") {
    const Transcript game = play(GENERATE("", "3\n", "3\nU\n", "3\nD\n", "3\r\nD\r\nR\r\n"));
    CHECK(game.ending == dari::Ending::cut_short);
    CHECK(game.errors() == picture_parser::last_lines(game.text, 1));
}

TEST_CASE_METHOD(BridgeFixture,
                 "The bridge continues after 100,000 bad lines, or one of over 1 MiB") {
    const Transcript game = play(std::string(100'000, '\n') + "3\nU\nD\nD\n");
    CHECK(game.errors().size() == 100'000);
    CHECK(game.ending == dari::Ending::finished);

    const std::string longest = std::string(dari::max_text_bytes - 1, ' ') + '3';
    CHECK(play(longest + "\r\nU\nD\nD\n").text == play("3\nU\nD\nD\n").text);
    check_rejected("", longest + ' ', "3\nU\nD\nD\n", "1048576");
    check_rejected("", longest + longest + longest, "3\nU\nD\nD\n", "1048576");
}

TEST_CASE("The bridge takes other messages and scripted coins") {
    const Transcript game = transcribe("x\n3\nD\nr\nQ\n", [](auto& in, auto& out) {
        return dari::play_bridge(in, out, dari::ScriptedCoins{1, 0, 0}, dari::english);
    });
    CHECK(game.errors() ==
          picture_parser::Lines{"[ERROR] Enter a whole number from 3 to 20, in digits.",
                                "[ERROR] Use upper case: R, Q"});
    CHECK(game.text.ends_with("Outcome: failure\nAttempts: 1\n"));
}
