#include "support/thrown_code.hpp"

#include <dari/dari.hpp>
#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <random>
#include <set>
#include <vector>

using namespace dari;

namespace {

/// Counts round and round from `Least` to `Most`, so every value is exactly as likely.
template <unsigned Least, unsigned Most>
struct Wheel {
    using result_type = unsigned;
    static constexpr unsigned(min)() { return Least; }
    static constexpr unsigned(max)() { return Most; }
    unsigned operator()() { return Least + calls++ % (Most - Least + 1); }
    unsigned calls = 0;
};

} // namespace

TEST_CASE("ScriptedCoins returns its coins, then rejects") {
    ScriptedCoins coins{1, 0};
    CHECK(coins() == 1);
    CHECK_FALSE(coins.exhausted());
    CHECK(coins() == 0);
    CHECK(coins.exhausted());
    CHECK(THROWN_CODE(coins()) == "out_of_coins");
    CHECK(THROWN_CODE(ScriptedCoins{0, 2}) == "not_a_coin");
    CHECK(THROWN_CODE(ScriptedCoins{-1}) == "not_a_coin");
}

TEST_CASE_TEMPLATE("Coins are the engine's bits in order, however they are taken", E, std::mt19937,
                   std::mt19937_64, std::ranlux24) {
    E engine;
    E reference;
    std::vector<std::uint64_t> bits;
    while (bits.size() < 5000) {
        const std::uint64_t value = reference();
        for (std::uint64_t bit = 1; bit != 0 && bit <= (E::max)(); bit <<= 1U) {
            bits.push_back((value & bit) != 0 ? 1 : 0);
        }
    }
    detail::BitStream coins{engine};
    std::size_t next = 0;
    for (std::size_t iteration = 0; iteration < 130; ++iteration) {
        const std::size_t count = iteration * 64 % 65;
        std::uint64_t expected = 0;
        for (std::size_t bit = 0; bit < count; ++bit) {
            expected |= bits.at(next++) << bit;
        }
        REQUIRE(coins.next_bits(count) == expected);
    }
}

TEST_CASE("An engine whose range is not a power of two returns fair coins") {
    Wheel<1, 6> die;
    detail::BitStream coins{die};
    std::array<int, 4> seen{};
    for (int toss = 0; toss < 400; ++toss) {
        ++seen.at(coins.next_bits(2));
    }
    CHECK(seen == std::array{100, 100, 100, 100});
}

TEST_CASE("The bounded draw returns each number equally often over all 65,536 inputs") {
    for (const unsigned bound : {2U, 3U, 7U, 500U, 9999U, 10000U, 32769U, 50000U}) {
        Wheel<0, 0xFFFF> wheel;
        detail::BitStream coins{wheel};
        std::vector<unsigned> seen(bound);
        while (wheel.calls <= 0xFFFF) {
            ++seen.at(detail::sample_index(coins, static_cast<std::uint16_t>(bound)));
        }
        CHECK(seen == std::vector<unsigned>(bound, 0x10000 / bound));
    }
}

TEST_CASE("The shuffle returns each permutation exactly once over all of its bounded draws") {
    std::size_t factorial = 1;
    for (std::size_t size = 2; size <= 7; ++size) {
        factorial *= size;
        std::set<std::vector<std::size_t>> seen;
        for (std::size_t code = 0; code < factorial; ++code) {
            std::vector<std::size_t> items{0, 1, 2, 3, 4, 5, 6};
            items.resize(size);
            std::size_t digits = code;
            std::size_t sequences = 1;
            detail::shuffle(items, [&](std::uint16_t bound) {
                sequences *= bound;
                return std::exchange(digits, digits / bound) % bound;
            });
            REQUIRE(sequences == factorial);
            seen.insert(items);
        }
        CHECK(seen.size() == factorial);
    }
}

TEST_CASE("A Seed is any text but none") {
    CHECK(Seed{"점심"}.text() == "점심");
    CHECK(Seed{"a"}.engine()() == Seed{"a"}.engine()());
    CHECK(Seed{"a"}.engine()() != Seed{"b"}.engine()());
    CHECK(THROWN_CODE(Seed{""}) == "empty_seed");
}

TEST_CASE("A Seed's engine is the one that std::seed_seq produces") {
    std::mt19937 random;
    for (const std::size_t size : {1U, 2U, 32U, 305U, 622U, 623U, 624U, 625U, 1248U, 5000U}) {
        std::vector<unsigned char> bytes(size);
        std::generate(bytes.begin(), bytes.end(),
                      [&] { return static_cast<unsigned char>(random()); });
        std::seed_seq sequence(bytes.begin(), bytes.end());
        CHECK(Seed{std::string(bytes.begin(), bytes.end())}.engine() == std::mt19937_64{sequence});
    }
}

TEST_CASE("A lambda or a strategy object that returns a bool is a source of coins") {
    struct Alternate {
        bool next = false;
        bool operator()() { return next = !next; }
    };
    CHECK(Bridge{BridgeLength{3}, [] { return true; }} == Bridge{Side::up, Side::up, Side::up});
    CHECK(Bridge{BridgeLength{3}, Alternate{}} ==
          Bridge{BridgeLength{3}, ScriptedCoins{true, false, true}});
    CHECK(Row::random(5, [] { return true; }) == Row{5, {0, 2}});
    Alternate coins;
    CHECK(classic(4, LadderHeight{2}, coins) == Ladder{4, {{0, 2}, {1}}});
    CHECK(Row::random(3, ScriptedCoins{std::vector{false, true}}) == Row{3, {1}});
    static_assert(!std::is_constructible_v<Bridge, BridgeLength, double (*)()>);
}

TEST_CASE("A fresh Seed has 128 bits") {
    std::array<std::set<char>, 32> digits;
    for (int iteration = 0; iteration < 1000;
         ++iteration) { // The chance of missing a digit is below 1e-25.
        const std::string text = Seed::fresh().text();
        REQUIRE(text.size() == digits.size());
        for (std::size_t at = 0; at < text.size(); ++at) {
            digits.at(at).insert(text[at]);
        }
    }
    CHECK(std::all_of(digits.begin(), digits.end(), [](auto& seen) { return seen.size() == 16; }));
}
