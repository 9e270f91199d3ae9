#include "invariants.hpp"
#include "support/transcript.hpp"

#include <dari/text.hpp>

#include <algorithm>
#include <random>
#include <string>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const Transcript game =
        transcribe(text_of(data, size), [](std::istream& in, std::ostream& out) {
            return dari::play_bridge(in, out, std::minstd_rand{}, dari::english);
        });
    expect_printable(game.text);
    if (game.ending == dari::Ending::cut_short) {
        expect(game.text.ends_with("before the game did.\n"), "an early end is reported");
        return 0;
    }
    const auto falls = std::count(game.text.begin(), game.text.end(), 'X');
    const picture_parser::Lines end = picture_parser::last_lines(game.text, 5);
    const bool fell = (end[0] + end[1]).contains('X');
    expect(end[3] == (fell ? "Outcome: failure" : "Outcome: success"),
           "the map agrees with the outcome");
    // The last map is shown twice.
    expect(end[4] == "Attempts: " + std::to_string(fell ? falls - 1 : falls + 1),
           "attempts are counted");
    return 0;
}
