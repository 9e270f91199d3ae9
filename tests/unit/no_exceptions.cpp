// Built with -fno-exceptions -fno-rtti, as a game engine might be. It also counts allocations.
#define DOCTEST_CONFIG_IMPLEMENT_WITH_MAIN
#define DOCTEST_CONFIG_NO_EXCEPTIONS
#include <dari/dari.hpp>
#include <doctest/doctest.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <random>
#include <vector>

using namespace dari;

namespace {
std::size_t allocations = 0;
}

// NOLINTBEGIN(*-no-malloc,*-inconsistent-declaration-parameter-name)
[[gnu::noinline]] void* operator new(std::size_t size) {
    ++allocations;
    return std::malloc(size);
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}
// NOLINTEND(*-no-malloc,*-inconsistent-declaration-parameter-name)

TEST_CASE("Every constructor's check can be called first") {
    using Rows = std::vector<std::vector<int>>;
    CHECK(BridgeLength::check(2) == Fault{ErrorCode::bridge_length, 2, 3, 20});
    CHECK(Position::check(-1) == Fault{ErrorCode::off_the_ladder, -1, 0, 50'000});
    CHECK(Seed::check("") == Fault{ErrorCode::empty_seed});
    CHECK(ScriptedCoins::check(std::array{1, 2}) == Fault{ErrorCode::not_a_coin, 2, 0, 1});
    CHECK(Permutation::check(std::array{1, 1}) == Fault{ErrorCode::not_a_permutation, 1, 0, 1, 2});
    CHECK(Row::check(4, std::array{0, 1}) == Fault{ErrorCode::rungs_touch, 1, 0, 0, 1});
    CHECK(Ladder::check(4, Rows{{0}, {3}}) == Fault{ErrorCode::off_the_ladder, 3, 0, 2, 2});
    CHECK(Ladder::check(4, Rows{}) == Fault{ErrorCode::ladder_height, 0, 1, 100'000});
    CHECK(Ladder::check(10'000, Rows(10'001)).has_value());
    CHECK(check_ladder_for(4, LadderHeight{3}) == Fault{ErrorCode::too_few_rows, 3, 4, 100'000});
    for (const Verdict& verdict :
         {check_size(1, LadderHeight{5}), Ladder::check(1, Rows{{}}), Row::check(-1, std::array{0}),
          check_odds(60'000, LadderHeight{5}), check_ladder_for(0, LadderHeight{5})}) {
        CHECK(verdict.value_or(Fault{}).code == ErrorCode::rail_count);
    }
    CHECK_FALSE(Ladder::check(4, Rows{{0, 2}, {1}}));
    CHECK_FALSE(Permutation::check(std::array{1, 0}));
}

TEST_CASE("A fair draw works without exceptions") {
    const Draw draw = fair(8, Seed{"engine"}.engine());
    CHECK(draw.ladder().destinations() == draw.outcome());
}

TEST_CASE("Visiting rungs allocates nothing") {
    const Ladder ladder{4, {{0, 2}, {1}}};
    const std::size_t before = allocations;
    int rungs = 0;
    ladder.for_each_rung([&](Rung) { ++rungs; });
    const std::size_t after = allocations;
    CHECK(rungs == 3);
    CHECK(after == before);
}

TEST_CASE("A bridge game of 20 steps allocates nothing") {
    const std::size_t before = allocations;
    BridgeGame game{Bridge{BridgeLength{20}, std::mt19937_64{}}};
    std::array<Side, 20> guesses{};
    while (game.status() != BridgeStatus::crossed) {
        const std::size_t step = game.steps().size();
        if (game.move(guesses.at(step)) == BridgeStatus::fallen) {
            guesses.at(step) = Side::up;
            game.retry();
        }
    }
    const std::size_t after = allocations;
    CHECK(after == before);
    CHECK(fair(4, std::mt19937_64{}).outcome().size() == 4);
    CHECK(allocations > after); // The counter does count.
}

// Run alone, by name: it ends the process.
TEST_CASE("An error aborts" * doctest::skip()) {
    CHECK((std::signal(SIGABRT, [](int) { std::_Exit(EXIT_SUCCESS); }) != SIG_ERR));
    const LadderHeight height{0};
    FAIL_CHECK("carried on with a height of " << height.value());
}
