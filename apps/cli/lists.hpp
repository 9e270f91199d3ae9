// The flags whose values go through the list reader. Only lists.cpp compiles the reader.
#pragma once

#include "ladder_flags.hpp"
#include "program.hpp"

#include <dari/lottery.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cli {

struct PlayerList {
    dari::Participants players;
    std::vector<std::size_t> ticket_counts;
    std::string note; ///< The line that reports who plays, or "" if the user can see that.
};

/// Returns the players of `--names` or `--names-file`. Throws a UsageError, with any offers.
[[nodiscard]] PlayerList read_players(const Program& program, const LadderFlags& flags,
                                      dari::NameLimit limit);

/// Returns `--results`, repeated by `--counts`. `player_count` is `nullopt` if the dialogue has yet
/// to ask for the names. Throws a UsageError, with any offers.
[[nodiscard]] std::optional<dari::ExecuteResults>
read_results(const Program& program, const LadderFlags& flags,
             std::optional<std::size_t> player_count);

/// Returns `--fill`. Throws a UsageError.
[[nodiscard]] std::optional<dari::ExecuteResults> read_fill(const Program& program,
                                                            const LadderFlags& flags);

/// Calls `dari::read_assignments`.
[[nodiscard]] std::vector<dari::Assignment> read_table_assignments(std::string_view text,
                                                                   const dari::Request& request);

} // namespace cli
