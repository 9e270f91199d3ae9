#include "measure.hpp"
#include "plain.hpp"

#include <benchmark/benchmark.h>
#include <dari/dari.hpp>

#include <cstdint>

namespace {

using benchmark::State;

void draw_plain(State& state) {
    Job job{&state};
    job.measure(
        [&] { return plain::resolve(plain::draw(job.players, job.height.value(), job.engine)); });
}

void draw_fair(State& state) {
    Job job{&state};
    job.measure([&] { return dari::fair(job.players, job.height, job.engine).outcome(); });
}

/// A fair draw knows its outcome; this follows all of its rungs as well.
void draw_fair_and_retrace(State& state) {
    Job job{&state};
    job.measure([&] {
        const dari::Draw draw = dari::fair(job.players, job.height, job.engine);
        return draw.ladder().destinations();
    });
}

void draw_folded(State& state) {
    Job job{&state};
    job.measure([&] { return dari::folded(job.players, job.height, job.engine).outcome(); });
}

/// It includes a copy of the ladder, which the draw keeps.
void draw_given(State& state) {
    Job job{&state};
    const dari::Ladder ladder = dari::classic(job.players, job.height, job.engine);
    job.measure([&] { return dari::given(ladder, job.engine).outcome(); });
}

void draw_classic(State& state) {
    Job job{&state};
    job.measure([&] { return dari::classic(job.players, job.height, job.engine).destinations(); });
}

/// The whole call that a user makes, seeding from the system included.
void fresh_plain(State& state) {
    const Job job{&state};
    job.measure([&] {
        std::mt19937_64 engine{std::random_device{}()};
        return plain::resolve(plain::draw(job.players, job.height.value(), engine));
    });
}

void fresh_fair(State& state) {
    const Job job{&state};
    job.measure([&] {
        return dari::fair(job.players, job.height, dari::Seed::fresh().engine()).outcome();
    });
}

void bridge_plain(State& state) {
    std::uint64_t bridge = 0xB5A37;
    std::uint64_t moves = bridge;
    for ([[maybe_unused]] const auto iteration : state) {
        benchmark::DoNotOptimize(bridge);
        benchmark::DoNotOptimize(moves);
        unsigned steps = plain::cross(bridge, moves, 20);
        benchmark::DoNotOptimize(steps);
    }
}

void bridge_game(State& state) {
    dari::Bridge bridge{dari::BridgeLength{20}, std::mt19937_64{}};
    std::uint64_t moves = std::mt19937_64{}(); // The same coins, so every tile holds.
    for ([[maybe_unused]] const auto iteration : state) {
        benchmark::DoNotOptimize(bridge);
        benchmark::DoNotOptimize(moves);
        dari::BridgeGame game{bridge};
        for (std::uint64_t left = moves; game.status() == dari::BridgeStatus::playing;
             left >>= 1U) {
            game.move((left & 1U) != 0 ? dari::Side::up : dari::Side::down);
        }
        dari::BridgeStatus status = game.status();
        benchmark::DoNotOptimize(status);
    }
}

void path(State& state) {
    Job job{&state};
    const dari::Ladder ladder = dari::classic(job.players, job.height, job.engine);
    job.measure([&] { return ladder.path(dari::Position{job.engine() % job.players}); });
}

/// Adds a rung at random coordinates and removes it.
void edit(State& state) {
    Job job{&state};
    dari::Ladder ladder{job.players, job.height};
    job.measure([&] {
        const dari::Rung rung{job.engine() % job.height.value(), job.engine() % (job.players - 1)};
        ladder.add(rung);
        ladder.remove(rung);
        return &ladder;
    });
}

void odds(State& state) {
    const Job job{&state};
    job.measure([&] { return dari::odds(dari::classic, job.players, job.height); });
}

} // namespace

BENCHMARK(draw_plain)->Apply(ladder_shapes);
BENCHMARK(draw_fair)->Apply(ladder_shapes);
BENCHMARK(draw_fair_and_retrace)->Apply(ladder_shapes);
BENCHMARK(draw_folded)->Apply(ladder_shapes);
BENCHMARK(draw_given)->Apply(ladder_shapes);
BENCHMARK(draw_classic)->Apply(ladder_shapes);
BENCHMARK(fresh_plain)->Apply(ladder_shapes);
BENCHMARK(fresh_fair)->Apply(ladder_shapes);
BENCHMARK(bridge_plain);
BENCHMARK(bridge_game);
BENCHMARK(path)->Apply(ladder_shapes);
BENCHMARK(edit)->Apply(ladder_shapes);
BENCHMARK(odds)->Args({8, 12})->Args({64, 64})->Args({3, 5000})->Args({65, 70})->Args({500, 2000});
