#include "support/thrown_code.hpp"

#include <dari/dari.hpp>
#include <doctest/doctest.h>

#include <cstdint>
#include <vector>

using namespace dari;

namespace {

constexpr Bridge up_down_down{Side::up, Side::down, Side::down};

std::vector<Step> collect_steps(const BridgeGame& game) {
    const Steps steps = game.steps();
    return {steps.begin(), steps.end()};
}

template <typename T>
concept IterableAsTemporary = requires { std::declval<T>().begin(); };

} // namespace

static_assert([] {
    BridgeGame game{up_down_down};
    game.move(Side::up);
    game.move(Side::down);
    return game.move(Side::down);
}() == BridgeStatus::crossed);
static_assert(IterableAsTemporary<Steps&> && !IterableAsTemporary<Steps>);

TEST_CASE("BridgeLength is 3 to 20, and never wraps") {
    CHECK(BridgeLength{3}.value() == 3);
    CHECK(BridgeLength{20}.value() == 20);
    for (const std::int64_t length : {2LL, 21LL, -3LL, (1LL << 32) + 5}) {
        CHECK(THROWN_CODE(BridgeLength{length}) == "bridge_length");
    }
    CHECK(THROWN_CODE(BridgeLength{UINT64_MAX}) == "bridge_length");
    CHECK(THROWN_CODE(Bridge{Side::up, Side::up}) == "bridge_length");
    CHECK(THROWN_CODE(Bridge{std::vector<Side>(40)}) == "bridge_length");
}

TEST_CASE("Coins 1, 0, 0 make the Bridge up, down, down") {
    const Bridge bridge{BridgeLength{3}, ScriptedCoins{1, 0, 0}};
    CHECK(bridge == up_down_down);
    CHECK(bridge.holds(0, Side::up));
    CHECK_FALSE(bridge.holds(0, Side::down));
    CHECK(bridge.holds(2, Side::down));
    CHECK_FALSE(bridge.holds(3, Side::down));
    CHECK_FALSE(bridge.holds(99, Side::down));
    CHECK(THROWN_CODE(Bridge{BridgeLength{4}, ScriptedCoins{1, 0, 0}}) == "out_of_coins");
}

TEST_CASE("BridgeGame rejects a move or a retry out of turn, and stays as it was") {
    BridgeGame game{up_down_down};
    CHECK(THROWN_CODE(game.retry()) == "not_fallen");

    CHECK(game.move(Side::down) == BridgeStatus::fallen);
    CHECK(THROWN_CODE(game.move(Side::up)) == "attempt_over");
    CHECK(collect_steps(game) == std::vector<Step>{{Side::down, false}});
    CHECK(game.attempts() == 1);

    game.retry();
    CHECK(collect_steps(game).empty());
    game.move(Side::up);
    game.move(Side::down);
    CHECK(game.move(Side::down) == BridgeStatus::crossed);
    CHECK(THROWN_CODE(game.move(Side::up)) == "attempt_over");
    CHECK(THROWN_CODE(game.retry()) == "not_fallen");
    CHECK(game.status() == BridgeStatus::crossed);
    CHECK(game.steps().size() == 3);
    CHECK(game.attempts() == 2);
}

TEST_CASE("A BridgeGame knows the tiles that any attempt has shown, and no others") {
    BridgeGame game{up_down_down};
    CHECK_FALSE(game.known(0));
    game.move(Side::up);
    game.move(Side::up);
    game.retry();
    game.move(Side::down); // A worse attempt forgets nothing.
    game.retry();
    CHECK(game.known(0) == Side::up);
    CHECK(game.known(1) == Side::down);
    CHECK_FALSE(game.known(2));
    CHECK_FALSE(game.known(99));
}

TEST_CASE("A BridgeGame resumes exactly from every state, and from no impossible one") {
    std::mt19937 engine;
    for (int iteration = 0; iteration < 100; ++iteration) {
        BridgeGame game{Bridge{BridgeLength{4}, engine}};
        while (game.status() != BridgeStatus::crossed) {
            if (game.status() == BridgeStatus::fallen) {
                game.retry();
            } else {
                game.move(engine() % 2 == 0 ? Side::up : Side::down);
            }
            REQUIRE(BridgeGame{game.save()} == game);
        }
    }
    for (const SavedBridgeGame& saved : {SavedBridgeGame{up_down_down, 4},
                                         {up_down_down, 3, true},
                                         {up_down_down, 0, false, 1, 1},
                                         {up_down_down, 0, false, 0, 2},
                                         {up_down_down, 0, false, 4, 2},
                                         {up_down_down, 0, false, 0, 0}}) {
        CHECK(THROWN_CODE(BridgeGame{saved}) == "impossible_game");
    }
}
