// The notes that a program prints beside a draw. None ends in a line break.
#pragma once

#include <dari/ladder/draw.hpp>
#include <dari/ladder/sampling.hpp>
#include <dari/lottery/execute_results.hpp>
#include <dari/lottery/ladder_game.hpp>
#include <dari/lottery/record.hpp>
#include <dari/lottery/summary.hpp>
#include <dari/messages/messages.hpp>
#include <dari/random/seed.hpp>
#include <dari/text/clean.hpp>
#include <dari/text/label.hpp>
#include <dari/text/seed_text.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

namespace dari::inline DARI_ABI {

/// Returns a line with `spelled_out(seed)`, and a second line with its `unusual_points`, if any.
/// Throws `not_utf8`.
[[nodiscard]] inline std::string seed_note(const Seed& seed, const Messages& messages) {
    const std::string code_points = unusual_points(seed);
    return messages.seed({{"seed", spelled_out(seed)}}) +
           (code_points.empty() ? "" : '\n' + messages.seed_points({{"code_points", code_points}}));
}

/// Returns the count of each distinct result, as in `Results: 1 × 당첨, 9 × 꽝`. Of more than ten,
/// it lists the first nine and the last.
[[nodiscard]] inline std::string results_note(const ExecuteResults& results,
                                              const Messages& messages) {
    constexpr std::size_t max_listed = 10;
    const std::vector<ResultTally> tallies = summarize_results(results).tallies;
    std::string text;
    for (std::size_t index = 0; index < tallies.size(); ++index) {
        if (index + 1 < max_listed || index + 1 == tallies.size()) {
            const char* const separator = index < max_listed ? ", " : " ... ";
            text += (index == 0 ? "" : separator) + std::to_string(tallies[index].count) + " × " +
                    excerpt(tallies[index].result);
        }
    }
    return messages.results_are({{"results", text}});
}

/// Returns a line on the tickets of `sampling`, and one on its exclusions, each with a final line
/// break. Returns "" for equal odds.
[[nodiscard]] inline std::string sampling_note(const Sampling& sampling, const Messages& messages) {
    const std::size_t ticket_total = detail::sum_tickets(sampling.ticket_counts);
    return (ticket_total > 0 ? messages.tickets({{"count", ticket_total}}) + '\n' : "") +
           (sampling.exclusions.empty()
                ? ""
                : messages.exclusions({{"count", sampling.exclusions.size()}}) + '\n');
}

namespace detail {

[[nodiscard]] inline Message select_conclusion(const Record& record, bool is_announced,
                                               const Messages& messages) {
    if (!record.game.draw().added().empty()) {
        return messages.checked_with_rungs;
    }
    if (is_announced) {
        return messages.announced;
    }
    return record.rule == Rule::given ? messages.checked_given : messages.checked;
}

[[nodiscard]] inline std::string format_check_note(const Record& record, bool is_announced,
                                                   const Messages& messages) {
    const LadderGame& game = record.game;
    const Additions& additions = game.draw().added();
    std::string note = select_conclusion(record, is_announced, messages)(
        {{"count", game.players().size()}, {"rung_count", additions.rungs.size()}});
    note += record.rule == Rule::classic ? '\n' + messages.biased() : "";
    std::size_t remaining_warnings = 10;
    const auto warn_if_invisible = [&](const Label& label) {
        if (const std::string escaped = escape_hidden(label);
            remaining_warnings > 0 && escaped != label.text()) {
            note += '\n' + messages.invisible({{"label", escaped}});
            --remaining_warnings;
        }
    };
    std::for_each(game.players().begin(), game.players().end(), warn_if_invisible);
    std::for_each(game.results().begin(), game.results().end(), warn_if_invisible);
    return note;
}

} // namespace detail

/// Returns the note for a `record` from `read_record`: that it is consistent, with a warning for
/// a given ladder, for added rungs, for the classic rule, and for each label with an invisible
/// character.
[[nodiscard]] inline std::string checked_note(const Record& record, const Messages& messages) {
    return detail::format_check_note(record, false, messages);
}

} // namespace dari::inline DARI_ABI
