#include "support/catch.hpp"
#include "support/oracles.hpp"

#include <dari/dari.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <map>
#include <random>
#include <set>
#include <string>
#include <vector>

using namespace dari;
using namespace oracle;

namespace {

/// Pearson's statistic over the 24 outcomes of four players, each traced from its rungs.
template <typename E>
double chi_square(Generator<E> auto generate, LadderHeight height, E engine) {
    constexpr double expected = 400;
    std::map<Numbers, int> seen;
    for (int draw = 0; draw < 24 * expected; ++draw) {
        const Numbers outcome = traced_outcome(generate(4, height, engine));
        ++seen[outcome];
    }
    double sum = static_cast<double>(24 - seen.size()) * expected;
    for (const auto& [outcome, count] : seen) {
        sum += (count - expected) * (count - expected) / expected;
    }
    return sum;
}

/// With 23 degrees of freedom, chance alone exceeds this once in 10,000 times.
constexpr double critical = 57.1;

/// The steps of docs/fairness.md, and nothing of dari.
Numbers recompute(const std::string& seed, std::size_t players) {
    const std::vector<unsigned char> bytes(seed.begin(), seed.end());
    std::seed_seq sequence(bytes.begin(), bytes.end());
    std::mt19937_64 engine{sequence};
    std::vector<std::uint64_t> pieces;
    while (pieces.size() < 2 * players + 100) {
        const std::uint64_t value = engine();
        for (const unsigned shift : {0U, 16U, 32U, 48U}) {
            pieces.push_back((value >> shift) % 65536);
        }
    }
    Numbers results = iota(players);
    std::size_t next = 0;
    for (std::size_t m = players; m >= 2; --m) {
        std::uint64_t product = pieces.at(next++) * m;
        while (product % 65536 < 65536 % m) {
            product = pieces.at(next++) * m;
        }
        std::swap(results[m - 1], results[product / 65536]);
    }
    return results;
}

} // namespace

TEST_CASE(
    "On every given ladder of two rows, each way that the shuffle can go is another outcome") {
    struct Pieces { // An engine that returns four 16-bit pieces.
        using result_type = std::uint64_t;
        static constexpr result_type min() { return 0; }
        static constexpr result_type max() { return UINT64_MAX; }
        result_type operator()() const { return value; }
        result_type value = 0;
    };
    std::size_t ways = 1;
    for (std::size_t rails = 2; rails <= 5; ++rails) {
        ways *= rails;
        for (unsigned bits = 0; bits < 1U << 2 * (rails - 1); ++bits) {
            std::vector<int> coins;
            while (coins.size() < 2 * (rails - 1)) {
                coins.push_back(static_cast<int>(bits >> coins.size() & 1U));
            }
            const Ladder ladder = classic(rails, LadderHeight{2}, ScriptedCoins{coins});
            std::set<Numbers> outcomes;
            for (std::size_t way = 0; way < ways; ++way) {
                Pieces engine; // Each piece is in the middle of those that pick the same place.
                for (std::size_t m = rails, rest = way; m >= 2; rest /= m--) {
                    engine.value |= std::uint64_t{(2 * (rest % m) + 1) * 32768 / m}
                                    << 16 * (rails - m);
                }
                const Draw draw = given(ladder, engine);
                REQUIRE(draw.ladder() == ladder);
                REQUIRE(traced_outcome(draw) == to_numbers(draw.outcome()));
                outcomes.insert(traced_outcome(draw));
            }
            REQUIRE(outcomes.size() == ways);
        }
    }
}

TEST_CASE("Every permutation of up to 7 gets a legal ladder that leads to it") {
    std::mt19937_64 engine;
    for (std::size_t rails = 2; rails <= 7; ++rails) {
        Numbers target = iota(rails);
        for (bool more = true; more; more = std::next_permutation(target.begin(), target.end())) {
            for (const std::size_t height : {rails, rails + 1, rails + 2}) {
                const Rows rows =
                    to_rows(ladder_for(Permutation{target}, LadderHeight{height}, engine));
                REQUIRE(rows.size() == height);
                REQUIRE(is_legal(rails, rows));
                REQUIRE(destinations(rails, rows) == target);
            }
        }
    }
}

TEST_CASE("The farthest permutations are reached in n rows") {
    for (std::size_t rails = 2; rails <= 140; ++rails) {
        Numbers reversed = iota(rails);
        std::reverse(reversed.begin(), reversed.end());
        Numbers rotated = iota(rails);
        std::rotate(rotated.begin(), rotated.begin() + static_cast<int>(rails / 2), rotated.end());
        for (const Numbers& target : {reversed, rotated}) {
            const Ladder ladder =
                ladder_for(Permutation{target}, LadderHeight{rails}, std::mt19937{});
            REQUIRE(destinations(rails, to_rows(ladder)) == target);
        }
    }
}

TEST_CASE("Fair passes a chi-square test at short and tall heights, and classic fails it") {
    const LadderHeight height{GENERATE(1, 2, 3, 4, 5, 8, 12)};
    CAPTURE(height.value());
    CHECK(chi_square(fair, height, std::mt19937_64{height.value()}) < critical);
    CHECK(chi_square(classic, height, std::mt19937_64{height.value()}) > critical);
}

TEST_CASE("Fair is fair when very tall, and on an engine of an odd range") {
    CHECK(chi_square(folded, LadderHeight{5}, std::mt19937{}) < critical);
    CHECK(chi_square(fair, LadderHeight{60}, std::mt19937{}) < critical);
    CHECK(chi_square(fair, LadderHeight{5}, std::minstd_rand{}) < critical);
}

TEST_CASE("The documented steps produce the outcome, at every height") {
    for (const std::string seed : {"1", "점심 2027-01-02", "3 11 19 24 37 42"}) {
        for (const std::size_t players : Numbers{2, 3, 4, 9, 30, 500, 50'000}) {
            for (const std::size_t height : Numbers{1, 2, 3, 4, 8, 9, 31}) {
                const Draw draw = fair(players, LadderHeight{height}, Seed{seed}.engine());
                REQUIRE(traced_outcome(draw) == recompute(seed, players));
                REQUIRE(draw.ladder().height().value() == height);
                REQUIRE(draw.reordered() == (height < players));
                REQUIRE((draw.reordered() || to_numbers(draw.bottom()) == iota(players)));
            }
        }
    }
}

TEST_CASE("A fair ladder has as many rungs, and as few blank rows, as one drawn at random") {
    std::mt19937_64 engine;
    for (std::size_t rails = 4; rails <= 20; ++rails) {
        for (std::size_t height = 5; height <= 24; ++height) {
            double rows = 0;
            double rungs = 0;
            double blank = 0;
            while (rows < 3000) {
                for (const Numbers& gaps :
                     to_rows(fair(rails, LadderHeight{height}, engine).ladder())) {
                    rows += 1;
                    rungs += static_cast<double>(gaps.size());
                    blank += gaps.empty() ? 1 : 0;
                }
            }
            CAPTURE(rails, height);
            const double density = rungs / rows / static_cast<double>(rails - 1);
            REQUIRE(0.27 <= density);
            REQUIRE(density <= 0.45);
            REQUIRE(blank / rows <= (rails <= 5 ? 0.12 : 0.06));
        }
    }
}

TEST_CASE("From height n + 2, every gap has a rung") {
    std::mt19937_64 engine;
    for (std::size_t iteration = 0; iteration < 4000; ++iteration) {
        const std::size_t rails = 2 + iteration % 10;
        const Permutation target =
            iteration % 7 == 0 ? Permutation::identity(rails) : Permutation::random(rails, engine);
        std::set<std::size_t> used;
        for (const Numbers& gaps :
             to_rows(ladder_for(target, LadderHeight{rails + 2 + iteration % 3}, engine))) {
            used.insert(gaps.begin(), gaps.end());
        }
        REQUIRE(used.size() == rails - 1);
    }
}

TEST_CASE("The odds are the known ones") {
    CHECK(odds(classic, 4, LadderHeight{5})[0] ==
          std::vector{193.0 / 512, 339.0 / 1024, 367.0 / 2048, 231.0 / 2048});
    std::set<double> chances;
    for (const std::vector<double>& player : odds(classic, 8, LadderHeight{10})) {
        chances.insert(player.begin(), player.end());
    }
    CHECK(std::lround(*chances.rbegin() * 1000) == 293);
    CHECK(std::lround(*chances.begin() * 10000) == 59);
    CHECK(odds(fair, 4, LadderHeight{1}) == Odds(4, std::vector(4, 0.25)));
}

TEST_CASE("The classic odds are those of the generator, over every sequence of coins") {
    Odds counted(5, std::vector<double>(5));
    for (unsigned bits = 0; bits < 4096; ++bits) {
        std::vector<unsigned> coins(12);
        for (unsigned bit = 0; bit < 12; ++bit) {
            coins[bit] = (bits >> bit) & 1U;
        }
        const Numbers ends = traced_outcome(classic(5, LadderHeight{3}, ScriptedCoins{coins}));
        for (std::size_t player = 0; player < 5; ++player) {
            counted[player][ends[player]] += 1.0 / 4096;
        }
    }
    CHECK(odds(classic, 5, LadderHeight{3}) == counted);
}
