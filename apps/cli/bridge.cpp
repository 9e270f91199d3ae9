#include "program.hpp"

#include <dari/console/bridge_dialogue.hpp>

#include <cstddef>
#include <iostream>

int main(int argc, char** argv) {
    cli::Program program{"dari-bridge", "Cross a bridge on which one tile of each two holds."};
    return program.run({argv, static_cast<std::size_t>(argc)}, {}, [&] {
        const dari::Seed seed = program.seed();
        const dari::Ending ending =
            dari::play_bridge(std::cin, std::cout, seed.engine(), program.messages());
        std::cerr << program.format_seed_note(seed);
        return ending;
    });
}
