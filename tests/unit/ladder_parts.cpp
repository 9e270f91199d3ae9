#include "support/oracles.hpp"
#include "support/thrown_code.hpp"

#include <dari/dari.hpp>
#include <doctest/doctest.h>

#include <type_traits>
#include <vector>

using namespace dari;
using oracle::Numbers;
using oracle::to_numbers;

static_assert(!std::is_convertible_v<int, LadderHeight> && !std::is_convertible_v<Position, int>);
static_assert(!std::is_constructible_v<Position, double> &&
              !std::is_constructible_v<Position, bool>);

template <typename T>
concept BuiltUnchecked = requires(std::vector<Position> targets) { T(targets); };
static_assert(!BuiltUnchecked<Permutation>);

TEST_CASE("A Position knows its index, its neighbours, and whether it is the first") {
    CHECK(Position{2}.index() == 2);
    CHECK(Position{0}.is_first());
    CHECK_FALSE(Position{1}.is_first());
    CHECK(Position{2}.previous() == Position{1});
    CHECK(Position{2}.next() == Position{3});
    CHECK(Position{2} + Position{3} == Position{5});
    CHECK(THROWN_CODE(Position{0}.previous()) == "off_the_ladder");
    CHECK(THROWN_CODE(Position{49'999}.next().next()) == "off_the_ladder");
    CHECK(THROWN_CODE(Position{-1}) == "off_the_ladder");
    CHECK(THROWN_CODE(Position{65536}) == "off_the_ladder");
}

TEST_CASE("A Position increments and decrements within its range") {
    Position position;
    CHECK(++position == Position{1});
    CHECK(position++ == Position{1});
    CHECK(position-- == Position{2});
    CHECK(--position == Position{0});
    CHECK(THROWN_CODE(--position) == "off_the_ladder");
    CHECK(position.is_first());
}

TEST_CASE("A ConnectionType reports whether it is right, and moves a Position") {
    CHECK(is_right(ConnectionType::right));
    CHECK_FALSE(is_right(ConnectionType::left));
    CHECK_FALSE(is_right(ConnectionType::none));
    CHECK(apply(ConnectionType::left, Position{4}) == Position{3});
    CHECK(apply(ConnectionType::right, Position{4}) == Position{5});
    CHECK(apply(ConnectionType::none, Position{4}) == Position{4});
}

TEST_CASE("Sizes have their limits") {
    CHECK(LadderHeight{1}.value() == 1);
    CHECK(LadderHeight{100'000}.value() == 100'000);
    CHECK(THROWN_CODE(LadderHeight{0}) == "ladder_height");
    CHECK(THROWN_CODE(LadderHeight{100'001}) == "ladder_height");
    CHECK(THROWN_CODE(RailCount{1}) == "rail_count");
    CHECK(THROWN_CODE(RailCount{50'001}) == "rail_count");
    CHECK_FALSE(check_size(10'000, LadderHeight{10'000}));
    CHECK(check_size(10'000, LadderHeight{10'001}) ==
          Fault{ErrorCode::too_many_cells, 100'010'000, 0, 100'000'000});
    CHECK(default_height(4) == LadderHeight{8});
    CHECK(default_height(25) == LadderHeight{29});
    CHECK(default_height(500) == LadderHeight{30});
}

TEST_CASE("A Row returns each position's connection") {
    const Row row{5, {3, 0}};
    CHECK(row.gaps() == Numbers{0, 3});
    CHECK(row.connection(Position{0}) == ConnectionType::right);
    CHECK(row.connection(Position{1}) == ConnectionType::left);
    CHECK(row.connection(Position{2}) == ConnectionType::none);
    CHECK(row.connection(Position{4}) == ConnectionType::left);
    CHECK(THROWN_CODE(row.connection(Position{5})) == "off_the_ladder");
}

TEST_CASE("A Row with rungs that touch or leave the rails cannot be built") {
    CHECK(THROWN_CODE(Row{4, {0, 1}}) == "rungs_touch@1");
    CHECK(THROWN_CODE(Row{4, {2, 1}}) == "rungs_touch@1");
    CHECK(THROWN_CODE(Row{4, {1, 1}}) == "rungs_touch@1");
    CHECK(THROWN_CODE(Row{70, {63, 64}}) == "rungs_touch@1");
    CHECK(THROWN_CODE(Row{70, {64, 63}}) == "rungs_touch@1");
    CHECK(THROWN_CODE(Row{4, {3}}) == "off_the_ladder@1");
    CHECK(THROWN_CODE(Row{4, {-1}}) == "off_the_ladder@1");
}

TEST_CASE("A random Row tosses for the right of each rail") {
    CHECK(Row::random(5, ScriptedCoins{0, 1, 1, 1}) == Row{5, {1, 3}});
    CHECK(Row::random(2, ScriptedCoins{1}) == Row{2, {0}});
}

TEST_CASE("A Permutation inverts and composes") {
    Permutation rotation{1, 2, 0};
    CHECK(rotation[Position{0}] == Position{1});
    CHECK(rotation.inverse() == Permutation{2, 0, 1});
    CHECK(rotation.then(Permutation{1, 0, 2}) == Permutation{0, 2, 1});
    rotation.trade(Position{0}, Position{2});
    CHECK(to_numbers(rotation) == Numbers{0, 2, 1});
    CHECK(THROWN_CODE(rotation[Position{3}]) == "off_the_ladder");
    CHECK(THROWN_CODE(rotation.trade(Position{0}, Position{3})) == "off_the_ladder");
    CHECK(THROWN_CODE(rotation.then(Permutation{0, 1})) == "size_mismatch");
}

TEST_CASE("What is not a Permutation is rejected") {
    CHECK(THROWN_CODE(Permutation{0, 0}) == "not_a_permutation@2");
    CHECK(THROWN_CODE(Permutation{2, 0}) == "not_a_permutation@1");
    CHECK(THROWN_CODE(Permutation{0, -1}) == "not_a_permutation@2");
    CHECK(THROWN_CODE(Permutation{0, 65537}) == "not_a_permutation@2");
    CHECK(THROWN_CODE(Permutation{std::vector<int>{}}) == "rail_count");
}
