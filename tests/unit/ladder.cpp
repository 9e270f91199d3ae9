#include "support/oracles.hpp"
#include "support/thrown_code.hpp"

#include <dari/dari.hpp>
#include <doctest/doctest.h>

#include <random>
#include <ranges>
#include <type_traits>
#include <utility>

using namespace dari;
using oracle::Numbers;
using oracle::to_numbers;

static_assert(Ladder{4, {{0, 2}, {1}, {0}, {1}, {0, 2}}}.destination(Position{1}).index() == 3);
static_assert(Generator<Fair> && Generator<Classic, ScriptedCoins> && !Generator<int>);
// Nothing refers into a temporary.
static_assert(std::is_same_v<decltype(std::declval<Draw>().ladder()), DrawnLadder>);
static_assert(std::is_same_v<decltype(std::declval<Draw>().outcome()), Permutation>);
static_assert(std::is_same_v<decltype(std::declval<const Draw>().outcome()), Permutation>);
static_assert(std::ranges::random_access_range<decltype(std::declval<Ladder>().positions())>);
static_assert(std::ranges::distance(Ladder{4, {{0, 2}, {1}}}.rungs()) == 3);

template <typename T>
concept Editable = requires(T& value, Rung rung) { value.add(rung); };
static_assert(Editable<Ladder> && !Editable<Draw>);
static_assert(!Editable<decltype(std::declval<Draw&>().ladder())>);

namespace {

struct ConstexprEngine {
    using result_type = std::uint64_t;
    static constexpr result_type(min)() { return 0; }
    static constexpr result_type(max)() { return UINT64_MAX; }
    constexpr result_type operator()() {
        return state = state * 6364136223846793005U + 1442695040888963407U;
    }
    result_type state = 1;
};

} // namespace

static_assert(fair(8, ConstexprEngine{}).outcome().size() == 8);
static_assert(fair(8, LadderHeight{2}, ConstexprEngine{}).bottom().size() == 8);
static_assert(classic(8, LadderHeight{2}, ConstexprEngine{}).destinations().size() == 8);

TEST_CASE("A Ladder returns destinations and paths, from top to bottom") {
    const Ladder ladder{3, {{0}, {1}, {}}}; // Not its own inverse.
    CHECK(ladder.height() == LadderHeight{3});
    CHECK(ladder.rails().value() == 3);
    CHECK(ladder.rows() == std::vector<Row>{{3, {0}}, {3, {1}}, {3, {}}});
    CHECK(Ladder{3, ladder.rows()} == ladder);
    CHECK(Ladder{3, {{}}} == Ladder{3, LadderHeight{1}});
    CHECK(ladder.destination(Position{0}) == Position{2});
    CHECK(ladder.destinations() == Permutation{2, 0, 1});
    CHECK(to_numbers(ladder.path(Position{0})) == Numbers{0, 1, 2, 2});
    CHECK(THROWN_CODE(ladder.destination(Position{3})) == "off_the_ladder");
    CHECK(THROWN_CODE(ladder.path(Position{3})) == "off_the_ladder");
    CHECK(THROWN_CODE(ladder.row(3)) == "off_the_ladder");
}

TEST_CASE("A Ladder names the row that is wrong") {
    CHECK(THROWN_CODE(Ladder{4, {{0}, {1, 2}}}) == "rungs_touch@2");
    CHECK(THROWN_CODE(Ladder{4, {{0}, {}, {3}}}) == "off_the_ladder@3");
    CHECK(THROWN_CODE(Ladder{3, std::vector{Row{3, {0}}, Row{9, {0}}}}) == "size_mismatch@2");
    CHECK(THROWN_CODE(Ladder{4, oracle::Rows{}}) == "ladder_height");
    CHECK(THROWN_CODE(Ladder{10'000, LadderHeight{100'000}}) == "too_many_cells");
}

TEST_CASE("Rungs are added to and removed from a Ladder") {
    Ladder ladder{4, LadderHeight{2}};
    ladder.add({.row = 1, .gap = 1});
    CHECK(ladder.has({1, 1}));
    CHECK_FALSE(ladder.has({0, 1}));
    CHECK_FALSE(ladder.has({2, 900}));
    for (const std::size_t gap : Numbers{0, 1, 2}) {
        CHECK(THROWN_CODE(ladder.add({1, gap})) == "rungs_touch");
    }
    CHECK(ladder.can_add({0, 1}));
    CHECK(!ladder.can_add({1, 0}));
    CHECK(!ladder.can_add({2, 0}));
    CHECK(THROWN_CODE(ladder.add({2, 0})) == "off_the_ladder");
    CHECK(THROWN_CODE(ladder.add({0, 3})) == "off_the_ladder");
    CHECK(THROWN_CODE(ladder.remove({0, 0})) == "no_such_rung");
    CHECK(ladder == Ladder{4, {{}, {1}}});
    ladder.remove({1, 1});
    CHECK(ladder == Ladder{4, LadderHeight{2}});
}

TEST_CASE("A Draw reads the result under each destination") {
    const Draw input = Ladder{3, {{0}, {1}}};
    CHECK_FALSE(input.reordered());
    CHECK(input.outcome() == Permutation{2, 0, 1});
    CHECK(input.bottom() == Permutation{0, 1, 2});

    const Draw moved{input.ladder(), Permutation{1, 0, 2}};
    CHECK(moved.reordered());
    CHECK(moved.outcome() == Permutation{2, 1, 0});
    CHECK(moved.bottom() == Permutation{1, 0, 2});
    CHECK(THROWN_CODE(Draw{input.ladder(), Permutation{1, 0}}) == "size_mismatch");
}

TEST_CASE("A Draw rebuilt from its ladder and its bottom is the same draw") {
    for (const int height : {1, 3, 12}) {
        const Draw draw = fair(8, LadderHeight{height}, std::mt19937{});
        CHECK(Draw{draw.ladder(), draw.bottom()} == draw);
        CHECK(Draw{draw.ladder(), draw.bottom().then({1, 0, 2, 3, 4, 5, 6, 7})} != draw);
    }
}

TEST_CASE("An inserted row moves the rest down") {
    std::mt19937 engine;
    for (int iteration = 0; iteration < 200; ++iteration) {
        const std::size_t rails = 2 + engine() % 140;
        Ladder ladder = classic(rails, LadderHeight{1 + engine() % 12}, engine);
        oracle::Rows rows = oracle::to_rows(ladder);
        const std::size_t index = engine() % (rows.size() + 1);
        const Row row = Row::random(rails, engine);
        rows.insert(rows.begin() + static_cast<std::ptrdiff_t>(index), row.gaps());
        ladder.insert(index, row);
        REQUIRE(ladder == Ladder{rails, rows});
    }
    Ladder ladder{3, {{0}}};
    CHECK(THROWN_CODE(ladder.insert(2, Row{3, {1}})) == "off_the_ladder");
    CHECK(THROWN_CODE(ladder.insert(0, Row{4, {1}})) == "size_mismatch");
    CHECK(ladder == Ladder{3, {{0}}});
    CHECK(THROWN_CODE(Ladder{3, LadderHeight{100'000}}.insert(0, Row{3, {}})) == "ladder_height");
}

TEST_CASE("Rungs and positions are ranges that work with views") {
    const Ladder ladder{70, {{64, 2}, {}, {0}}};
    CHECK(ladder.rungs() == std::vector<Rung>{{0, 2}, {0, 64}, {2, 0}});
    CHECK(std::ranges::to<Numbers>(ladder.rungs() | std::views::transform(&Rung::gap)) ==
          Numbers{2, 64, 0});
    const Ladder without_rungs{130, LadderHeight{3}};
    CHECK(without_rungs.rungs().empty());

    CHECK(to_numbers(ladder.positions()) == oracle::iota(70));
    CHECK(to_numbers(ladder.positions() | std::views::reverse | std::views::take(2)) ==
          Numbers{69, 68});
    CHECK(Ladder{50'000, LadderHeight{1}}.positions().back() == Position{49'999});
}

TEST_CASE("Rungs are visited row by row, from the left") {
    std::vector<Rung> seen;
    Ladder{70, {{64, 2}, {}, {0}}}.for_each_rung([&](Rung rung) { seen.push_back(rung); });
    CHECK(seen == std::vector<Rung>{{0, 2}, {0, 64}, {2, 0}});
    Ladder{3, {{0}}}.for_each_gap(1, [&](std::size_t) { seen.clear(); }); // Past the last row.
    CHECK(seen.size() == 3);
}

TEST_CASE("Generators reject what they cannot make") {
    std::mt19937 engine;
    CHECK(THROWN_CODE(ladder_for(Permutation{2, 1, 0}, LadderHeight{2}, engine)) == "too_few_rows");
    CHECK(THROWN_CODE(fair(10'000, LadderHeight{10'001}, engine)) == "too_many_cells");
    CHECK(THROWN_CODE(classic(10'000, LadderHeight{10'001}, engine)) == "too_many_cells");
    CHECK(THROWN_CODE(fair(-1, engine)) == "rail_count");
    CHECK(THROWN_CODE(fair(4, ScriptedCoins{1, 0})) == "out_of_coins");
    CHECK(THROWN_CODE(odds(classic, 501, LadderHeight{1})) == "odds_too_wide");
    CHECK(THROWN_CODE(odds(fair, 500, LadderHeight{2001})) == "odds_too_large");
}

// NOLINTBEGIN(bugprone-use-after-move,*.Move): that is the subject.
TEST_CASE("What was moved from rejects, and can be assigned to") {
    Draw draw = fair(70, std::mt19937{});
    const Draw kept = std::move(draw);
    CHECK_FALSE(THROWN_CODE(draw.outcome()[Position{0}]).empty());
    CHECK_FALSE(THROWN_CODE(draw.bottom()).empty());
    CHECK(draw.ladder().rungs().empty());
    CHECK_FALSE(THROWN_CODE(draw.ladder().row(0)).empty());
    CHECK_FALSE(THROWN_CODE(draw.ladder().height()).empty());
    CHECK_FALSE(THROWN_CODE(ladder_for(draw.outcome(), LadderHeight{99}, std::mt19937{})).empty());
    draw = kept;
    CHECK(draw == kept);

    Row row{4, {1}};
    const Row taken = std::move(row);
    CHECK_FALSE(THROWN_CODE(row.gaps()).empty());
    CHECK_FALSE(THROWN_CODE(row.connection(Position{0})).empty());
}
// NOLINTEND(bugprone-use-after-move,*.Move)
