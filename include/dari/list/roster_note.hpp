// The notes that report who plays, and what is left out.
#pragma once

#include <dari/ladder/position.hpp>
#include <dari/list/offer.hpp>
#include <dari/list/reading.hpp>
#include <dari/list/roster.hpp>
#include <dari/lottery/participants.hpp>
#include <dari/messages/messages.hpp>
#include <dari/text/clean.hpp>
#include <dari/version.hpp>

#include <cstddef>
#include <string>

namespace dari::inline DARI_ABI {

/// Returns every name of up to three `players`, or else the first and the last: `강도현 ...
/// 정다솜`.
[[nodiscard]] inline std::string first_and_last(const Participants& players) {
    const auto get_name = [&](std::size_t index) { return excerpt(players[Position{index}]); };
    const std::string middle = players.size() == 3 ? ", " + get_name(1) + ", " : ", ";
    return get_name(0) + (players.size() > 3 ? " ... " : middle) + get_name(players.size() - 1);
}

/// Returns a line with the number of players, the first and the last, their columns, and what the
/// reader skipped or changed. Show it, so that a user can notice a wrong reading.
[[nodiscard]] inline std::string roster_note(const Roster& roster, const Messages& messages) {
    std::string columns;
    for (const Column& column : roster.columns) {
        columns += (columns.empty() ? "" : " + ") + messages.column({{"number", column.number}}) +
                   (column.heading.empty() ? "" : " '" + column.heading + "'");
    }
    const auto format_nonzero = [](const Message& message, const char* name, std::size_t value) {
        return value == 0 ? "" : message({{name, value}});
    };
    const std::string skipped =
        format_nonzero(messages.titles, "count", roster.titles) +
        format_nonzero(messages.skipped_rows, "line", roster.passed_over) +
        format_nonzero(messages.repeats, "count", roster.repeats) +
        format_nonzero(messages.markers, "count", roster.markers) +
        format_nonzero(messages.quoted_lines, "count", roster.quoted_lines) +
        format_nonzero(messages.without_tickets, "count", roster.without_tickets);
    return messages.players_read(
               {{"count", roster.players.size()}, {"names", first_and_last(roster.players)}}) +
           (columns.empty() ? "" : messages.from_columns({{"columns", columns}})) + skipped +
           (skipped.empty() ? "" : ".");
}

/// Returns a line that lists `omitted`, such as `Left out: 4 line(s)`, or "" if nothing is left
/// out.
[[nodiscard]] inline std::string omissions_note(const Omissions& omitted,
                                                const Messages& messages) {
    std::string parts;
    const auto append_if = [&](bool condition, const std::string& part) {
        parts += condition ? (parts.empty() ? "" : ", ") + part : "";
    };
    append_if(omitted.lines > 0, messages.omitted_lines({{"count", omitted.lines}}));
    append_if(omitted.repeats > 0, messages.omitted_repeats({{"count", omitted.repeats}}));
    append_if(!omitted.header.empty(), messages.omitted_header({{"header", omitted.header}}));
    return parts.empty() ? "" : messages.omitted({{"parts", parts}});
}

/// Returns a line with the heading of `offer`, its players, and what it leaves out.
[[nodiscard]] inline std::string offer_note(const Offer& offer, const Messages& messages) {
    const std::size_t ticket_total = offer.ticket_total();
    const std::string omitted = omissions_note(offer.omitted, messages);
    return (offer.heading.empty() ? "" : "'" + offer.heading + "': ") +
           messages.offer_players(
               {{"count", offer.players.size()}, {"names", first_and_last(offer.players)}}) +
           (ticket_total == 0 ? "" : messages.offer_tickets({{"count", ticket_total}})) +
           (omitted.empty() ? "" : ". " + omitted);
}

} // namespace dari::inline DARI_ABI
