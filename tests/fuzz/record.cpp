#include "invariants.hpp"

#include <dari/json.hpp>
#include <nlohmann/json.hpp>

#include <sstream>
#include <string>

namespace {

void attempt(const std::string& text, auto check) {
    std::istringstream in{text};
    try {
        check(in);
    } catch (const dari::Error& error) {
        expect_printable(dari::english.describe(error));
    }
}

void expect_round_trip(std::istream& in, auto load) {
    const auto game = load(in);
    std::stringstream saved;
    dari::save_game(saved, game);
    expect(load(saved) == game, "a saved game loads");
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string text = text_of(data, size);
    attempt(text, [&](std::istream& in) {
        const dari::Record record = dari::read_record(in);
        expect_printable(dari::seed_note(record.seed, dari::english));
        std::ostringstream out;
        dari::write_record(out, record);
        const nlohmann::json given = nlohmann::json::parse(text);
        const nlohmann::json written = nlohmann::json::parse(out.str());
        for (const char* field :
             {"seed", "generator", "height", "results", "rows", "assignments"}) {
            expect(given.at(field) == written.at(field),
                   "a record that is accepted is the seed's own");
        }
    });
    attempt(text, [](std::istream& in) { expect_round_trip(in, dari::load_ladder_game); });
    attempt(text, [](std::istream& in) { expect_round_trip(in, dari::load_covered_game); });
    attempt(text, [](std::istream& in) { expect_round_trip(in, dari::load_bridge_game); });
    return 0;
}
