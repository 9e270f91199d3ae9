// The implementations of a dialogue, which must all pass the same transcript tests.
#pragma once

#include "catch.hpp"
#include "transcript.hpp"
#ifdef DARI_PROGRAMS
#include "shell.hpp"
#endif

#include <cstdint>
#include <string>

enum class Implementation : std::uint8_t { library, program, example };

/// Returns each implementation in turn, in successive runs of the test case.
inline Implementation generate_implementation() {
#ifdef DARI_PROGRAMS
    return GENERATE(Implementation::library, Implementation::program, Implementation::example);
#else
    return Implementation::library;
#endif
}

/// Plays `game` ("bridge" or "ladder") on `input`. For the library, calls `play(in, out)`.
Transcript play_dialogue([[maybe_unused]] Implementation implementation,
                         [[maybe_unused]] const std::string& game,
                         [[maybe_unused]] const dari::Seed& seed, const std::string& input,
                         auto play) {
#ifdef DARI_PROGRAMS
    if (implementation != Implementation::library) {
        const std::string command = implementation == Implementation::program
                                        ? "dari-" + game + " --seed "
                                        : shell_quoted(DARI_PROGRAMS "/examples/" + game) + ' ';
        const Run run = shell(command + shell_quoted(seed.text()), input);
        REQUIRE(run.status <= 1);
        return {run.out, run.status == 0 ? dari::Ending::finished : dari::Ending::cut_short};
    }
#endif
    return transcribe(input, play);
}
