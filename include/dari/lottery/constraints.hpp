// Builds the exclusions and the teams of a request.
#pragma once

#include <dari/bounded.hpp>
#include <dari/error.hpp>
#include <dari/ladder/position.hpp>
#include <dari/ladder/size.hpp>
#include <dari/lottery/detail/result_index.hpp>
#include <dari/lottery/execute_results.hpp>
#include <dari/lottery/ladder_game.hpp>
#include <dari/lottery/participants.hpp>
#include <dari/lottery/request.hpp>
#include <dari/version.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace dari::inline DARI_ABI {

/// Returns a request whose results are `players`, in which nobody draws themselves.
[[nodiscard]] inline Request make_gift_exchange(Participants players) {
    Request request{.players = std::move(players)};
    request.results = ExecuteResults{request.players};
    for (Position player; player.index() < request.players.size(); ++player) {
        request.exclusions.push_back({player, player});
    }
    return request;
}

/// Adds an exclusion to `request` for each of `assignments`, unless its result is the `blank()`.
/// Names and results match regardless of case and width. Returns the number of assignments whose
/// player or result `request` does not have. Throws the errors of `all_results()`.
inline std::size_t exclude_assignments(Request& request,
                                       const std::vector<Assignment>& assignments) {
    const detail::ResultIndex results{request.all_results()};
    const std::optional<std::string> blank = request.blank();
    const std::optional<Position> blank_position = blank ? results.find(*blank) : std::nullopt;
    std::size_t unmatched_count = 0;
    for (const Assignment& assignment : assignments) {
        const std::optional<Position> player = request.players.find(assignment.player);
        const std::optional<Position> result = results.find(assignment.result);
        if (!player || !result) {
            ++unmatched_count;
        } else if (result != blank_position) {
            request.exclusions.push_back({*player, *result});
        }
    }
    return unmatched_count;
}

/// Returns the lowest number of teams such that none has more than `team_size` players. As a fill,
/// that many labels make teams whose sizes differ by at most one. Throws `team_size` unless
/// `team_size` is from 1 to `players - 1`.
[[nodiscard]] inline std::size_t count_teams(RailCount players, std::size_t team_size) {
    detail::require(detail::check_range(ErrorCode::team_size, team_size, 1, players.value() - 1));
    return (players.value() + team_size - 1) / team_size;
}

} // namespace dari::inline DARI_ABI
