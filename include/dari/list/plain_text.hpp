// Writes labels as text that a user can edit and that the reader reads back exactly.
#pragma once

#include <dari/ladder/position.hpp>
#include <dari/list/answers.hpp>
#include <dari/list/names.hpp>
#include <dari/list/reading.hpp>
#include <dari/list/results.hpp>
#include <dari/lottery/participants.hpp>
#include <dari/text/detail/label_list.hpp>
#include <dari/text/detail/strings.hpp>
#include <dari/text/label.hpp>
#include <dari/text/label_line.hpp>
#include <dari/try_invoke.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <string>
#include <vector>

namespace dari::inline DARI_ABI {
namespace detail {

/// Returns `labels`, with those that `needs_quotes(index)` selects quoted, and with the suffixes
/// for any `ticket_counts`.
[[nodiscard]] std::string join_quoted(const LabelRange auto& labels, char delimiter,
                                      std::predicate<std::size_t> auto needs_quotes,
                                      const std::vector<std::size_t>& ticket_counts = {}) {
    std::string text;
    for (std::size_t index = 0; const Label& label : labels) {
        const bool is_quoted = needs_quotes(index);
        text.append(index > 0 ? 1 : 0, delimiter)
            .append(is_quoted ? quote_text(label) : label.text());
        if (!ticket_counts.empty() && (is_quoted || ticket_counts.at(index) != 1)) {
            text.append(is_quoted ? " *" : "*").append(std::to_string(ticket_counts.at(index)));
        }
        ++index;
    }
    return text;
}

} // namespace detail

/// Returns one line, for a user to edit, that this version parses and reads as exactly `labels`. If
/// any could be misread, all are quoted. For storage, use `encode_labels`.
[[nodiscard]] std::string join_list(const detail::LabelRange auto& labels) {
    const std::string plain = encode_labels(labels);
    const auto reads_back = [&] {
        const Reading names = read_list(plain, {.unique = true});
        const auto is_about_count = [](const Reading::Question& question) {
            return !question.entry;
        };
        return std::ranges::equal(read_results(plain), labels) &&
               std::ranges::equal(names.entries, labels,
                                  [](const Reading::Entry& entry, const Label& label) {
                                      return label == entry.text;
                                  }) &&
               std::ranges::all_of(names.questions, is_about_count);
    };
    return try_invoke(reads_back).value_or(false)
               ? plain
               : detail::join_quoted(labels, ',', [](std::size_t) { return true; });
}

/// Returns `players` one per line, quoted where needed, such that this version's `read_list`
/// returns exactly them and no question. If no such lines exist, returns one line. Two
/// names that differ only by a leading `@` are still reported as a repeat. With one of
/// `ticket_counts` per player, it writes `name*3`, to be read with `tickets = "suffix"`.
[[nodiscard]] inline std::string join_lines(const Participants& players,
                                            const std::vector<std::size_t>& ticket_counts = {}) {
    const Answers answers{.tickets = ticket_counts.empty() ? "" : "suffix"};
    constexpr int max_rounds = 4; // Quoting one line changes the statistics for the others.
    std::vector<bool> needs_quotes;
    for (const UserName& name : players) {
        static constexpr detail::CharacterSet delimiters{"\";|\u201C\u201D"};
        needs_quotes.push_back(detail::commas.count_in(name) + delimiters.count_in(name) > 0);
    }
    for (int round = 0; round < max_rounds; ++round) {
        std::string text = detail::join_quoted(
            players, '\n', [&](std::size_t index) -> bool { return needs_quotes[index]; },
            ticket_counts);
        const auto reading = try_invoke([&] { return read_list(text, answers); });
        if (!reading || reading->entries.size() != players.size()) {
            break;
        }
        if (reading->questions.empty() && std::ranges::equal(reading->players, players) &&
            reading->ticket_counts == ticket_counts) {
            return text;
        }
        for (std::size_t index = 0; index < players.size(); ++index) {
            const Reading::Entry& entry = reading->entries[index];
            needs_quotes[index] = needs_quotes[index] || entry.standing != Standing::plays ||
                                  players[Position{index}] != entry.text;
        }
        for (const Reading::Question& question : reading->questions) {
            needs_quotes[question.entry.value_or(0)] = true;
        }
    }
    return ticket_counts.empty()
               ? join_list(players)
               : detail::join_quoted(players, ',', [](std::size_t) { return true; }, ticket_counts);
}

} // namespace dari::inline DARI_ABI
