// The players of a list that has no open question.
#pragma once

#include <dari/detail/support.hpp>
#include <dari/list/names.hpp>
#include <dari/list/reading.hpp>
#include <dari/lottery/participants.hpp>
#include <dari/text/detail/error_list.hpp>
#include <dari/text/detail/name_list.hpp>
#include <dari/text/label.hpp>
#include <dari/version.hpp>

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dari::inline DARI_ABI {

/// The players of a list or a table, and what the reader skipped or changed. `roster_note` reports
/// it.
struct Roster {
    Participants players;         ///< In input order.
    std::vector<Column> columns;  ///< The columns of the names. A list without a header has none.
    std::size_t passed_over = 0;  ///< The line of the first row skipped for having no name, or 0.
    std::size_t repeats = 0;      ///< The number of repeated names that were skipped.
    std::size_t titles = 0;       ///< The number of lines above the header.
    std::size_t markers = 0;      ///< The number of list markers, such as `1.`, that were removed.
    std::size_t quoted_lines = 0; ///< The number of lines that were inside quoted cells.
    std::vector<std::size_t> ticket_counts{}; ///< One per player, or empty for equal odds.
    std::size_t without_tickets = 0; ///< The number of entries skipped for having 0 tickets.

    /// Returns true if the reader chose no column, and skipped or changed nothing.
    [[nodiscard]] bool is_as_written() const noexcept {
        return columns.empty() &&
               passed_over + repeats + titles + markers + quoted_lines + without_tickets == 0;
    }

    /// Removes the players called `names`, with their tickets. Throws `unknown_name` or
    /// `too_few_players`.
    void remove_players(const std::vector<std::string>& names) {
        if (names.empty()) {
            return;
        }
        std::vector<bool> is_removed(players.size());
        for (const std::string& name : names) {
            is_removed[players.position_of(name).index()] = true;
        }
        const detail::NameList& all = players;
        players = detail::Access::make<Participants>(all.copy_without(is_removed));
        std::vector<std::size_t> remaining_counts;
        for (std::size_t index = 0; index < ticket_counts.size(); ++index) {
            if (!is_removed[index]) {
                remaining_counts.push_back(ticket_counts[index]);
            }
        }
        ticket_counts = std::move(remaining_counts);
    }
};

namespace detail {

/// Throws the first ten of `questions`, if there are any.
inline void throw_questions(const std::vector<Reading::Question>& questions) {
    ErrorList errors;
    for (const Reading::Question& question : questions) {
        errors.add(question.fault, question.excerpt);
    }
    errors.throw_if_any();
}

/// Counts an entry on `line` in `roster`, if its `standing` means that it was skipped.
inline void count_skipped(Roster& roster, Standing standing, std::size_t line) {
    if (standing == Standing::spare && roster.passed_over == 0) {
        roster.passed_over = line;
    }
    roster.without_tickets += standing == Standing::no_tickets ? 1U : 0U;
    roster.titles += standing == Standing::title ? 1U : 0U;
}

} // namespace detail

/// Returns the players of `reading`. If it has questions, throws the first, with up to nine more
/// linked through `Error::next()`.
[[nodiscard]] inline Roster roster_of(Reading reading) {
    detail::throw_questions(reading.questions);
    Roster roster{.players = detail::Access::make<Participants>(std::move(reading.players)),
                  .columns = std::move(reading.columns),
                  .repeats = reading.repeats,
                  .markers = reading.markers,
                  .quoted_lines = reading.quoted_lines,
                  .ticket_counts = std::move(reading.ticket_counts)};
    for (const Reading::Entry& entry : reading.entries) {
        detail::count_skipped(roster, entry.standing, entry.place.line);
    }
    return roster;
}

/// Returns `roster_of(read_list(text, {.columns = columns}, limit))`. Each of `columns` is a
/// heading or a 1-based number. Throws for anything invalid or doubtful, such as `not_a_name`,
/// `choose_column` or `duplicate_name`; to let a user settle that, use `read_list` and `offers`.
[[nodiscard]] inline Roster read_roster(std::string_view text,
                                        const std::vector<std::string>& columns = {},
                                        NameLimit limit = roster_name_limit) {
    return roster_of(read_list(text, {.columns = columns}, limit));
}

} // namespace dari::inline DARI_ABI
