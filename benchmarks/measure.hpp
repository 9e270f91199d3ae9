#pragma once

#include <benchmark/benchmark.h>
#include <dari/dari.hpp>

#include <concepts>
#include <cstddef>
#include <random>

/// One benchmark at one shape, with an engine that is already seeded.
struct Job {
    benchmark::State* state = nullptr;
    std::size_t players = static_cast<std::size_t>(state->range(0));
    dari::LadderHeight height{state->range(1)};
    std::mt19937_64 engine{};

    void measure(std::invocable auto work) const {
        for ([[maybe_unused]] const auto iteration : *state) {
            auto result = work();
            benchmark::DoNotOptimize(result);
        }
    }
};

/// Players × rows: the three with targets, then three of other proportions.
inline void ladder_shapes(benchmark::internal::Benchmark* job) {
    job->Args({8, 12})->Args({64, 64})->Args({1000, 1000});
    job->Args({3, 5000})->Args({65, 70})->Args({5000, 30});
}
