// The baseline as a whole process: a 1000 × 1000 draw as text.
#include "plain.hpp"

#include <cstddef>
#include <iostream>
#include <random>

int main() {
    constexpr std::size_t size = 1000;
    std::ios::sync_with_stdio(false);
    std::mt19937_64 engine{std::random_device{}()};
    const plain::Ladder ladder = plain::draw(size, size, engine);
    std::cout << plain::rows_text(ladder);
    for (std::size_t player = 0; const std::size_t result : plain::resolve(ladder)) {
        std::cout << ++player << " : " << result + 1 << '\n';
    }
}
