#include "invariants.hpp"
#include "support/picture_parser.hpp"
#include "support/transcript.hpp"

#include <dari/text.hpp>

#include <algorithm>
#include <random>
#include <string>

namespace {

std::string unspaced(std::string text) {
    std::erase(text, ' ');
    return text;
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    // Tall ladders would only slow the search.
    const auto low = [](dari::RailCount rails, dari::LadderHeight height,
                        std::minstd_rand& engine) {
        return dari::fair(rails, std::min(height, dari::LadderHeight{40}), engine);
    };
    const Transcript game = transcribe(text_of(data, size) + "\nall\n", [&](auto& in, auto& out) {
        return dari::play_ladder(in, out, std::minstd_rand{static_cast<unsigned>(size)},
                                 dari::english, {}, low);
    });
    expect_printable(game.text);
    if (game.ending == dari::Ending::cut_short) {
        return 0;
    }

    const picture_parser::Lines picture = picture_parser::extract_picture(game.text, "\nLadder");
    const std::vector<std::size_t> ends = picture_parser::trace_rails(picture);
    const picture_parser::Lines listed = picture_parser::last_lines(game.text, ends.size());
    picture_parser::Lines bottom(ends.size());
    std::string names;
    for (std::size_t player = 0; player < ends.size(); ++player) {
        const std::size_t colon = listed[player].find(" : ");
        if (colon != listed[player].rfind(" : ")) {
            return 0; // A label has a colon of its own.
        }
        expect(bottom.at(ends[player]).empty(), "the results are a permutation");
        names += listed[player].substr(0, colon);
        bottom[ends[player]] = listed[player].substr(colon + 3);
    }
    std::string results;
    for (const std::string& result : bottom) {
        results += result;
    }
    expect(unspaced(names) == unspaced(picture.front()), "the picture has the names");
    expect(unspaced(results) == unspaced(picture.back()), "the picture agrees with the results");
    return 0;
}
