// The odds of the shuffling generators, by enumeration, and the rungs of a folded ladder.
#include "support/catch.hpp"
#include "support/oracles.hpp"

#include <dari/dari.hpp>

#include <algorithm>
#include <cstdint>
#include <random>
#include <set>
#include <string>
#include <vector>

using namespace dari;
using namespace oracle;

namespace {

/// An engine that returns the indices of one chosen shuffle, and then random values.
struct ScriptedShuffle {
    using result_type = std::uint16_t;
    static constexpr result_type min() { return 0; }
    static constexpr result_type max() { return UINT16_MAX; }
    result_type operator()() {
        if (left < 2) {
            return static_cast<result_type>(rest());
        }
        const std::size_t pick = shuffle % left;
        shuffle /= left;
        return static_cast<result_type>(((pick + 1) * 65536 - 1) / left--); // Never rejected.
    }

    std::size_t left = 0;    ///< The players still to be placed.
    std::size_t shuffle = 0; ///< Which of the n! ways.
    std::mt19937 rest;
};

/// Returns the draw for each of the n! shuffles, with the same coins after it.
std::vector<Draw> enumerate_draws(auto generate, std::size_t rails, std::size_t height,
                                  unsigned coins) {
    std::size_t ways = 1;
    for (std::size_t factor = 2; factor <= rails; ++factor) {
        ways *= factor;
    }
    std::vector<Draw> draws;
    while (draws.size() < ways) {
        draws.push_back(generate(rails, LadderHeight{height},
                                 ScriptedShuffle{rails, draws.size(), std::mt19937{coins}}));
    }
    return draws;
}

bool has_each_outcome_once(const std::vector<Draw>& draws) {
    std::set<Numbers> outcomes;
    for (const Draw& draw : draws) {
        outcomes.insert(traced_outcome(draw));
    }
    return outcomes.size() == draws.size();
}

} // namespace

TEST_CASE("On any ladder that players build, each of the n! shuffles has another outcome") {
    std::mt19937 engine;
    for (std::size_t rails = 2; rails <= 5; ++rails) {
        Ladder ladder{rails, LadderHeight{1}};
        const auto draw_given = [&](RailCount, LadderHeight, ScriptedShuffle shuffle) {
            return given(ladder, shuffle);
        };
        for (int edit = 0; edit < 20; ++edit) {
            CAPTURE(ladder);
            REQUIRE(has_each_outcome_once(enumerate_draws(draw_given, rails, 1, 1)));
            ladder.add_or_insert({engine() % ladder.height().value(), engine() % (rails - 1)});
        }
    }
}

TEST_CASE("For fair and folded, each of the n! shuffles has another outcome") {
    for (std::size_t rails = 2; rails <= 5; ++rails) {
        for (const std::size_t height : {rails - 1, rails, rails + 2}) {
            CAPTURE(rails, height);
            CHECK(has_each_outcome_once(enumerate_draws(fair, rails, height, 1)));
            CHECK(has_each_outcome_once(enumerate_draws(folded, rails, height, 2)));
        }
    }
}

TEST_CASE("A folded ladder has the winners of a fair one, and rungs that ignore them") {
    for (const std::size_t rails : Numbers{2, 3, 8, 65, 1000}) {
        for (const std::size_t height : Numbers{1, 2, 12, 70}) {
            const Seed seed{std::to_string(rails * height)};
            const Draw draw = folded(rails, LadderHeight{height}, seed.engine());
            REQUIRE(traced_outcome(draw) == to_numbers(fair(rails, seed.engine()).outcome()));
            REQUIRE(is_legal(rails, to_rows(draw.ladder())));
        }
    }
    const std::vector<Draw> draws = enumerate_draws(folded, 4, 8, 3);
    for (const Draw& draw : draws) {
        CHECK(draw.ladder() == draws.front().ladder());
    }
    CHECK(odds(folded, 4, LadderHeight{1}) == odds(fair, 4, LadderHeight{1}));
}

TEST_CASE("A folded ladder has no blank row, and a rung in each gap at least every six rows") {
    std::mt19937_64 engine;
    for (int iteration = 0; iteration < 3000; ++iteration) {
        const std::size_t rails = 2 + engine() % (iteration % 10 == 0 ? 200 : 12);
        const std::size_t height = 2 + engine() % 20;
        Numbers rows_without_rung(rails - 1);
        for (const Numbers& gaps : to_rows(folded(rails, LadderHeight{height}, engine).ladder())) {
            REQUIRE_FALSE(gaps.empty());
            for (std::size_t& rows : rows_without_rung) {
                ++rows;
            }
            for (const std::size_t gap : gaps) {
                rows_without_rung[gap] = 0;
            }
            REQUIRE(*std::max_element(rows_without_rung.begin(), rows_without_rung.end()) <
                    std::min<std::size_t>(6, height));
        }
    }
}

TEST_CASE("ladder_for picks a height that works") {
    std::mt19937_64 engine;
    for (const std::size_t rails : Numbers{2, 31, 300}) {
        const Permutation target = Permutation::random(rails, engine);
        CHECK(ladder_for(target, engine).destinations() == target);
    }
}
