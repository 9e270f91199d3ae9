#include "invariants.hpp"

#include <dari/text.hpp>

#include <array>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    // The first two bytes choose the answers.
    const std::vector<std::vector<std::string>> choices{
        {}, {}, {"1"}, {"2", "1"}, {"이름"}, {"name", "2"}, {"2-"}, {"1+3"}};
    const std::array separators{"", "", "", "none", "space", "comma : and", "marks", "] - spaces"};
    if (size < 2) {
        return 0;
    }
    const dari::Answers answers{
        .columns = choices[data[0] % choices.size()],
        .lines = (data[1] & 1U) != 0 ? std::optional{dari::LineSet::parse("2,4-")} : std::nullopt,
        .unique = (data[1] & 2U) != 0,
        .separator = separators[data[0] / choices.size() % separators.size()],
        .ranges = (data[1] & 4U) != 0,
        .namesakes = (data[1] & 8U) != 0,
        .ignore_quotes = (data[1] & 16U) != 0,
        .tickets = std::array{"", "suffix", "repeats", "2"}[data[1] >> 6U]};
    const std::string input = text_of(data, size).substr(2);
    // Only `read_list` and `roster_of` may throw. Any other exception is a crash.
    static_cast<void>(dari::result_offers(input));
    const auto reading = dari::try_invoke([&] { return dari::read_list(input, answers); });
    if (reading) {
        for (const dari::Offer& offer : dari::offers(input, *reading, answers)) {
            const dari::Roster offered = dari::roster_of(dari::read_list(input, offer.answers));
            expect(offered.players == offer.players && offered.ticket_counts == offer.ticket_counts,
                   "an offer reads back as its players");
            expect(dari::read_roster(dari::join_lines(offer.players)).players == offer.players,
                   "imported names read back");
            expect_printable(dari::offer_note(offer, dari::english));
        }
    }
    const auto roster = reading.and_then(
        [](const dari::Reading& value) { return dari::try_invoke(dari::roster_of, value); });
    if (!roster) {
        expect_printable(dari::english.describe(roster.error()));
        return 0;
    }
    expect_printable(dari::roster_note(*roster, dari::english));
    const dari::Participants& players = roster->players;

    for (std::size_t index = 0; const dari::UserName& name : players) {
        expect_printable(name.text());
        expect(dari::Label{name.text()} == name, "cleaning twice changes nothing");
        expect(players.find(name.text()) == dari::Position{index++}, "a name finds its player");
    }
    const std::string line = dari::join_list(players);
    expect(dari::read_roster(line).players == players, "a joined list reads back");
    const dari::LadderGame game{players, dari::ExecuteResults::parse(line), std::minstd_rand{}};
    std::ostringstream svg;
    dari::write_svg(svg, game, dari::Seed{game.result_of(dari::Position{0})});
    expect_printable(svg.str());

    std::ostringstream csv;
    dari::write_csv(csv, game);
    for (const char* formula : {"\n=", "\n+", "\n-", "\n@", "\n\"="}) {
        expect(!csv.str().contains(formula), "no cell is a formula");
    }
    return 0;
}
