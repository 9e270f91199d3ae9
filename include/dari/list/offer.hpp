// One way to settle a list's questions.
#pragma once

#include <dari/ladder/sampling.hpp>
#include <dari/list/answers.hpp>
#include <dari/lottery/participants.hpp>
#include <dari/version.hpp>

#include <cstddef>
#include <string>
#include <vector>

namespace dari::inline DARI_ABI {

/// What an offer leaves out of the text.
struct Omissions {
    std::size_t lines = 0;   ///< The number of non-blank lines without a player, except the header.
    std::size_t repeats = 0; ///< The number of repeated names that play only once.
    std::string header{};    ///< The start of the row that is taken as the header, or "".

    /// Compares every member.
    friend bool operator==(const Omissions&, const Omissions&) = default;
};

/// Answers with which a list has no question.
struct Offer {
    Answers answers;                          ///< They replace the earlier answers.
    Participants players;                     ///< The players that `read_list` finds with them.
    std::string heading{};                    ///< The heading of the section that they read, or "".
    Omissions omitted{};                      ///< What they leave out.
    std::vector<std::size_t> ticket_counts{}; ///< One per player, or empty for equal odds.

    /// Returns the sum of `ticket_counts`.
    [[nodiscard]] std::size_t ticket_total() const noexcept {
        return detail::sum_tickets(ticket_counts);
    }
};

} // namespace dari::inline DARI_ABI
