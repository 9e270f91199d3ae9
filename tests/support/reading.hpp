// Helpers for the tests of the list reader.
#pragma once

#include <dari/text.hpp>
#include <doctest/doctest.h>

#include <optional>
#include <string>
#include <vector>

/// Returns each player followed by a bar.
std::string join_with_bars(const auto& players) {
    std::string names;
    for (const dari::UserName& name : players) {
        names += name.text() + '|';
    }
    return names;
}

inline dari::Answers make_answers(const std::string& columns, const std::string& lines = "") {
    return {dari::split_list(columns),
            lines.empty() ? std::nullopt : std::optional{dari::LineSet::parse(lines)}};
}

/// Returns the players, or an exclamation mark and the error.
inline std::string read_players(const std::string& input, const std::string& columns = "") {
    try {
        return join_with_bars(
            dari::roster_of(dari::read_list(input, make_answers(columns))).players);
    } catch (const dari::Error& error) {
        return '!' + dari::english.describe(error);
    }
}

/// Returns the code and the line of the first question, or "".
inline std::string describe_first_question(const dari::Reading& reading) {
    if (reading.questions.empty()) {
        return "";
    }
    const dari::Fault fault = reading.questions[0].fault;
    return std::string{name_of(fault.code)} +
           (fault.line > 0 ? '@' + std::to_string(fault.line) : "");
}

/// Returns true if the list is read as these players, or else they are offered. Each offer must
/// read back.
inline bool is_read_or_offered(const std::string& input, const std::string& players,
                               const dari::Answers& answers = {}) {
    const dari::Reading reading = dari::read_list(input, answers);
    bool is_found = reading.questions.empty() && join_with_bars(reading.players) == players;
    const std::vector<dari::Offer> all = dari::offers(input, reading, answers);
    REQUIRE(all.size() <= 3);
    for (const dari::Offer& offer : all) {
        REQUIRE(dari::roster_of(dari::read_list(input, offer.answers)).players == offer.players);
        is_found = is_found || join_with_bars(offer.players) == players;
    }
    return is_found;
}
