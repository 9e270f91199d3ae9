// The rules against simple versions of them, on every small case and at the edges of 64-bit words.
#include "support/catch.hpp"
#include "support/oracles.hpp"

#include <dari/dari.hpp>

#include <algorithm>
#include <cstddef>
#include <random>
#include <vector>

using namespace dari;
using namespace oracle;

namespace {

std::vector<int> bits_of(unsigned bits, std::size_t count) {
    std::vector<int> coins(count);
    for (int& coin : coins) {
        coin = static_cast<int>(bits & 1U);
        bits >>= 1U;
    }
    return coins;
}

/// Makes those moves until the attempt is over, and returns true if the game reported them.
bool attempt_is_right(BridgeGame& game, const std::vector<int>& safe,
                      const std::vector<int>& moves) {
    std::vector<Step> expected;
    BridgeStatus status = BridgeStatus::playing;
    for (std::size_t step = 0; status == BridgeStatus::playing; ++step) {
        expected.push_back({moves[step] == 1 ? Side::up : Side::down, moves[step] == safe[step]});
        if (!expected.back().held) {
            status = BridgeStatus::fallen;
        } else if (step + 1 == safe.size()) {
            status = BridgeStatus::crossed;
        }
        const BridgeStatus told = game.move(expected.back().side);
        const Steps steps = game.steps();
        if (told != status ||
            !std::equal(steps.begin(), steps.end(), expected.begin(), expected.end())) {
            return false;
        }
    }
    return true;
}

void require_traced_alike(const Ladder& ladder) {
    const std::size_t rails = ladder.rails().value();
    const Rows rows = to_rows(ladder);
    REQUIRE(is_legal(rails, rows));
    Numbers alone;
    Numbers by_path;
    Numbers by_connection;
    for (std::size_t player = 0; player < rails; ++player) {
        Position position{player};
        alone.push_back(ladder.destination(position).index());
        by_path.push_back(ladder.path(position).back().index());
        for (std::size_t row = 0; row < rows.size(); ++row) {
            position = apply(ladder.row(row).connection(position), position);
        }
        by_connection.push_back(position.index());
    }
    const Numbers expected = destinations(rails, rows);
    REQUIRE(to_numbers(ladder.destinations()) == expected);
    REQUIRE(alone == expected);
    REQUIRE(by_path == expected);
    REQUIRE(by_connection == expected);
}

} // namespace

TEST_CASE("Every bridge up to length 8, against every sequence of moves") {
    for (std::size_t length = 3; length <= 8; ++length) {
        const unsigned count = 1U << length;
        for (unsigned bridge = 0; bridge < count; ++bridge) {
            const std::vector<int> safe = bits_of(bridge, length);
            BridgeGame game{Bridge{BridgeLength{length}, ScriptedCoins{safe}}};
            bool right = true;
            for (unsigned wrong_steps = 1; wrong_steps < count; ++wrong_steps) { // A bit mask.
                right =
                    right && attempt_is_right(game, safe, bits_of(bridge ^ wrong_steps, length));
                game.retry();
            }
            REQUIRE(right);
            REQUIRE(attempt_is_right(game, safe, safe));
            REQUIRE(game.attempts() == count);
        }
    }
}

TEST_CASE("The chance to cross is the share of all bridges that a perfect memory crosses in time") {
    for (const std::size_t length : Numbers{3, 8}) {
        std::vector<double> crossed_within(length + 3);
        for (unsigned bridge = 0; bridge < 1U << length; ++bridge) {
            BridgeGame game{Bridge{BridgeLength{length}, ScriptedCoins{bits_of(bridge, length)}}};
            while (game.status() != BridgeStatus::crossed) {
                if (game.move(game.known(game.steps().size()).value_or(Side::up)) ==
                    BridgeStatus::fallen) {
                    game.retry();
                }
            }
            for (auto attempts = static_cast<std::size_t>(game.attempts());
                 attempts < crossed_within.size(); ++attempts) {
                crossed_within[attempts] += 1.0 / (1U << length);
            }
        }
        for (std::size_t attempts = 0; attempts < crossed_within.size(); ++attempts) {
            CHECK(chance_to_cross(BridgeLength{length}, attempts) == crossed_within[attempts]);
        }
        double mean = 0; // The sum, over each count from 0, of the chance of needing more.
        for (std::size_t attempts = 0; attempts <= length; ++attempts) {
            mean += 1 - chance_to_cross(BridgeLength{length}, attempts);
        }
        CHECK(mean_attempts(BridgeLength{length}) == mean);
    }
}

TEST_CASE("Every row up to 12 rails is built if it is legal, and only then") {
    for (std::size_t rails = 2; rails <= 12; ++rails) {
        for (unsigned bits = 0; bits < 1U << (rails - 1); ++bits) {
            const std::vector<int> coins = bits_of(bits, rails - 1);
            Numbers gaps = iota(rails - 1);
            std::erase_if(gaps, [&](std::size_t gap) { return coins[gap] == 0; });

            const bool legal = (bits & bits >> 1U) == 0;
            REQUIRE(Row::check(rails, gaps).has_value() != legal);
            REQUIRE(Row::random(rails, ScriptedCoins{coins}).gaps() == classic_row(coins));
            if (legal) {
                REQUIRE(Row{rails, gaps}.gaps() == gaps);
                require_traced_alike(Ladder{rails, Rows{gaps}});
            }
        }
    }
}

TEST_CASE("Classic ladders follow the coins either side of each word boundary") {
    std::mt19937 engine;
    for (const std::size_t rails :
         Numbers{2, 62, 63, 64, 65, 66, 127, 128, 129, 130, 192, 193, 257}) {
        std::vector<int> script;
        Rows expected;
        for (unsigned row = 0; row < 40; ++row) {
            std::vector<int> coins(rails - 1);
            for (int& coin : coins) { // From no heads to all heads, for runs of every length.
                coin = engine() % 39 < row ? 1 : 0;
            }
            expected.push_back(classic_row(coins));
            script.insert(script.end(), coins.begin(), coins.end());
        }
        ScriptedCoins coins{script};
        const Ladder ladder = classic(rails, LadderHeight{40}, coins);
        REQUIRE(coins.exhausted());
        REQUIRE(to_rows(ladder) == expected);
        require_traced_alike(ladder);
    }
}

TEST_CASE("Fair ladders lead to their outcome either side of every word boundary") {
    std::mt19937_64 engine;
    for (std::size_t boundary = 64; boundary < RailCount::most;
         boundary += boundary < 10'000 ? 64 : 64 * 39) {
        for (std::size_t rails = boundary - 1; rails <= boundary + 2; ++rails) {
            const Draw draw =
                fair(rails, LadderHeight{boundary <= 512 ? rails + rails % 3 : 3}, engine);
            REQUIRE(is_legal(rails, to_rows(draw.ladder())));
            REQUIRE(traced_outcome(draw) == to_numbers(draw.outcome()));
        }
    }
}

TEST_CASE("Editing a ladder changes its destinations, and its rungs() follow") {
    std::mt19937 engine;
    for (const std::size_t rails : Numbers{2, 5, 64, 65, 130}) {
        Ladder ladder = classic(rails, LadderHeight{9}, engine);
        for (int iteration = 0; iteration < 300; ++iteration) {
            const Rung rung{engine() % 9, engine() % (rails - 1)};
            if (ladder.has(rung)) {
                ladder.remove(rung);
            } else if (ladder.can_add(rung)) {
                ladder.add(rung);
            }
            const Rows rows = to_rows(ladder);
            REQUIRE(is_legal(rails, rows));
            REQUIRE(to_numbers(ladder.destinations()) == destinations(rails, rows));
            Rows iterated(rows.size());
            for (const auto [row, gap] : ladder.rungs()) {
                iterated.at(row).push_back(gap);
            }
            REQUIRE(iterated == rows);
        }
    }
}
