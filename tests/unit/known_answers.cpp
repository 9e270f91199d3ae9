// Seeds are a promise: every release, on every platform, yields these games. Never update a value.
#include "support/oracles.hpp"

#include <dari/dari.hpp>
#include <doctest/doctest.h>

#include <cstdint>
#include <string>

using namespace dari;

namespace {

std::string bridge_of(const char* seed) {
    const Bridge bridge{BridgeLength{20}, Seed{seed}.engine()};
    std::string sides;
    for (std::size_t step = 0; step < 20; ++step) {
        sides += bridge.holds(step, Side::up) ? 'U' : 'D';
    }
    return sides;
}

/// A hash of every rung and every result's place, over shapes that reach each part of a generator.
std::uint64_t fingerprint(Generator auto generate) {
    std::uint64_t hash = 0;
    const auto mix = [&](std::uint64_t value) { hash = hash * 1'000'003 + value; };
    const auto mix_draw = [&](const Draw& draw) {
        for (const oracle::Numbers& gaps : oracle::to_rows(draw.ladder())) {
            for (const std::size_t gap : gaps) {
                mix(gap + 1);
            }
            mix(0);
        }
        for (const Position result : draw.bottom()) {
            mix(result.index());
        }
    };
    for (const int n : {2, 3, 4, 5, 8, 20, 64, 65, 130}) {
        for (const int height : {1, n - 1, n, n + 1, n + 2, n + 4, 3 * n}) {
            for (const char* seed : {"1", "2", "셋"}) {
                mix_draw(generate(n, LadderHeight{height}, Seed{seed}.engine()));
            }
        }
    }
    return hash;
}

} // namespace

TEST_CASE("Seed to bridge") {
    CHECK(bridge_of("dari") == "UDUDUUDUDUUDDDDUDDUU");
    CHECK(bridge_of("점심 내기") == "DUUDUUUUDUUUUUDUUDUU");
}

TEST_CASE("Seed to fair ladder") {
    CHECK(fair(5, Seed{"dari"}.engine()) ==
          Ladder{5, {{0}, {1}, {2}, {0, 3}, {0, 2}, {1}, {3}, {2}, {1, 3}}});
    CHECK(fair(5, Seed{"점심 내기"}.engine()) ==
          Ladder{5, {{1}, {0, 2}, {0, 2}, {0, 2}, {1}, {1, 3}, {1, 3}, {1}, {1, 3}}});
    CHECK(fair(5, LadderHeight{2}, Seed{"점심 내기"}.engine()) ==
          Draw{Ladder{5, {{1}, {0, 2}}}, Permutation{0, 2, 1, 4, 3}});
    CHECK(fingerprint(fair) == 7469843779792491617U);
}

TEST_CASE("Seed to classic ladder") {
    CHECK(classic(5, LadderHeight{4}, Seed{"점심 내기"}.engine()) ==
          Ladder{5, {{1}, {0, 2}, {1, 3}, {0, 3}}});
    CHECK(fingerprint(classic) == 6888433628564361297U);
}

TEST_CASE("Seed to folded ladder") { CHECK(fingerprint(folded) == 6318185130040277098U); }
