// The distributions of tickets and exclusions: exactly for small sizes, statistically for larger.
#include "support/catch.hpp"
#include "support/thrown_code.hpp"

#include <dari/dari.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <numeric>
#include <random>
#include <string>
#include <vector>

using namespace dari;
using Indices = std::vector<std::size_t>;

namespace {

struct ShuffleRejected {};

/// Yields the shuffle number `index` of `size` items, and throws if a second one is requested.
class OneShuffleEngine {
public:
    using result_type = std::uint16_t;
    OneShuffleEngine(std::size_t size, std::size_t index) : bound_{size}, index_{index} {}
    static constexpr result_type min() { return 0; }
    static constexpr result_type max() { return UINT16_MAX; }

    result_type operator()() {
        if (bound_ < 2) {
            throw ShuffleRejected{};
        }
        const std::size_t midpoint = (2 * (index_ % bound_) + 1) * 32768 / bound_;
        index_ /= bound_--;
        return static_cast<result_type>(midpoint);
    }

private:
    std::size_t bound_;
    std::size_t index_;
};

Indices to_indices(const Permutation& permutation) {
    Indices indices;
    for (const Position position : permutation) {
        indices.push_back(position.index());
    }
    return indices;
}

std::size_t factorial(std::size_t number) {
    std::size_t product = 1;
    for (; number > 1; --number) {
        product *= number;
    }
    return product;
}

/// Returns how many of the shuffles of `ticket_count` tickets yield each outcome at once.
std::map<Indices, std::size_t> enumerate_outcomes(std::size_t ticket_count, auto sample) {
    std::map<Indices, std::size_t> counts;
    for (std::size_t index = 0; index < factorial(ticket_count); ++index) {
        try {
            ++counts[to_indices(sample(OneShuffleEngine{ticket_count, index}))];
        } catch (const ShuffleRejected&) { // NOLINT(bugprone-empty-catch): it has no outcome.
        }
    }
    return counts;
}

/// Returns how many shuffles have `outcome` if each result is drawn from the remaining tickets.
std::size_t count_expected_shuffles(const Indices& tickets, const Indices& outcome) {
    std::size_t remaining = std::reduce(tickets.begin(), tickets.end());
    std::size_t numerator = factorial(remaining);
    std::size_t denominator = 1;
    for (std::size_t result = 0; result < outcome.size(); ++result) {
        const std::size_t held =
            tickets[static_cast<std::size_t>(std::ranges::find(outcome, result) - outcome.begin())];
        numerator *= held;
        denominator *= remaining;
        remaining -= held;
    }
    return numerator / denominator;
}

Sampling make_derangement(std::size_t size) {
    Sampling sampling;
    for (Position player; player.index() < size; ++player) {
        sampling.exclusions.push_back({player, player});
    }
    return sampling;
}

double compute_chi_square(const std::vector<double>& observed,
                          const std::vector<double>& expected) {
    double sum = 0;
    for (std::size_t index = 0; index < observed.size(); ++index) {
        sum += (observed[index] - expected[index]) * (observed[index] - expected[index]) /
               expected[index];
    }
    return sum;
}

} // namespace

TEST_CASE("Every shuffle of the tickets, with or without a ladder, adds up to the stated odds") {
    const Ladder ladder{4, {{0, 2}, {1}, {0}}};
    const auto not_first_or_last =
        std::vector<Exclusion>{{Position{0}, Position{0}}, {Position{2}, Position{3}}};
    // Results 0 and 1 are equal, so the exclusion of result 1 covers both.
    const std::vector first_equals{Position{0}, Position{0}, Position{2}, Position{3}};
    struct Case {
        Sampling sampling;
        bool (*is_valid)(const Indices&);
    };
    for (const auto& [sampling, is_valid] :
         std::vector<Case>{{{.ticket_counts = {3, 1, 2, 1}}, [](const Indices&) { return true; }},
                           {{{3, 1, 2, 1}, not_first_or_last},
                            [](const Indices& to) { return to[0] != 0 && to[2] != 3; }},
                           {make_derangement(4),
                            [](const Indices& to) {
                                return to[0] != 0 && to[1] != 1 && to[2] != 2 && to[3] != 3;
                            }},
                           {{{}, {{Position{3}, Position{1}}}, first_equals},
                            [](const Indices& to) { return to[3] > 1; }}}) {
        const Indices tickets =
            sampling.ticket_counts.empty() ? Indices(4, 1) : sampling.ticket_counts;
        std::map<Indices, std::size_t> expected;
        Indices outcome{0, 1, 2, 3};
        do {
            if (is_valid(outcome)) {
                expected[outcome] = count_expected_shuffles(tickets, outcome);
            }
        } while (std::ranges::next_permutation(outcome).found);

        const std::size_t total = std::reduce(tickets.begin(), tickets.end());
        CHECK(enumerate_outcomes(total, [&](OneShuffleEngine engine) {
                  return sample_outcome(4, engine, sampling);
              }) == expected);
        CHECK(enumerate_outcomes(total, [&](OneShuffleEngine engine) {
                  return given(ladder, engine, sampling).outcome();
              }) == expected);
    }
}

TEST_CASE("With 30 players, the winner follows the tickets, and a gift goes evenly to the others") {
    constexpr std::size_t size = 30;
    constexpr int draw_count = 30'000;
    constexpr double chi_square_limit = 67; // One in 10,000 for 29 degrees of freedom.
    Sampling tickets;
    std::vector<double> expected_wins;
    for (std::size_t count = 1; count <= size; ++count) {
        tickets.ticket_counts.push_back(count);
        expected_wins.push_back(2.0 * draw_count * static_cast<double>(count) /
                                (size * (size + 1)));
    }
    const Sampling exchange = make_derangement(size);
    std::mt19937_64 engine;
    std::vector<double> wins(size);
    std::vector<double> gifts(size - 1);
    for (int draw = 0; draw < draw_count; ++draw) {
        ++wins.at(sample_outcome(size, engine, tickets).inverse()[Position{0}].index());
        ++gifts.at(sample_outcome(size, engine, exchange)[Position{size - 1}].index());
    }
    CHECK(compute_chi_square(wins, expected_wins) < chi_square_limit);
    CHECK(compute_chi_square(gifts, std::vector(size - 1, draw_count / (size - 1.0))) <
          chi_square_limit);
}

TEST_CASE("With one ticket each, a draw is the plain one; with more, the generators agree") {
    for (const std::size_t size : {2U, 5U, 31U, 200U}) {
        const Seed seed{std::to_string(size)};
        const LadderHeight height{12};
        Sampling sampling{Indices(size, 1)};
        const Ladder ladder = classic(size, height, seed.engine());
        CHECK(fair(size, height, seed.engine(), sampling) == fair(size, height, seed.engine()));
        CHECK(folded(size, height, seed.engine(), sampling) == folded(size, height, seed.engine()));
        CHECK(given(ladder, seed.engine(), sampling) == given(ladder, seed.engine()));

        sampling.ticket_counts.front() = 9;
        const Permutation outcome = sample_outcome(size, seed.engine(), sampling);
        const Draw draw = fair(size, height, seed.engine(), sampling);
        CHECK(draw.ladder().destinations().then(draw.bottom()) == outcome);
        CHECK(folded(size, height, seed.engine(), sampling).outcome() == outcome);
    }
}

TEST_CASE("Invalid tickets and impossible exclusions are rejected") {
    const auto sample = [](const Sampling& sampling) {
        return sample_outcome(3, std::mt19937{}, sampling);
    };
    const auto exclude = [](std::size_t player, std::size_t result) {
        return Exclusion{Position{player}, Position{result}};
    };
    CHECK(THROWN_CODE(sample({{1, 0, 1}})) == "ticket_count@2");
    CHECK(THROWN_CODE(sample({{1, 1}})) == "size_mismatch");
    CHECK(THROWN_CODE(sample({{49'999, 1, 1}})) == "too_many_tickets");
    CHECK(THROWN_CODE(sample({{}, {exclude(0, 3)}})) == "off_the_ladder");
    CHECK(THROWN_CODE(sample({{}, {exclude(1, 0), exclude(1, 2), exclude(1, 1)}})) ==
          "player_without_result@2");
    CHECK(THROWN_CODE(sample({{}, {exclude(0, 2), exclude(1, 2), exclude(2, 2)}})) ==
          "result_without_player@3");
    CHECK(THROWN_CODE(sample({{}, {exclude(0, 2), exclude(0, 2), exclude(0, 2)}})).empty());
    // Two players can have only result 0.
    CHECK(THROWN_CODE(sample({{}, {exclude(0, 1), exclude(0, 2), exclude(1, 1), exclude(1, 2)}})) ==
          "exclusions_too_tight");
}
