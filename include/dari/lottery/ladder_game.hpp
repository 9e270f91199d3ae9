// A draw with names at the top and results at the bottom.
#pragma once

#include <dari/bounded.hpp>
#include <dari/detail/support.hpp>
#include <dari/error.hpp>
#include <dari/ladder/draw.hpp>
#include <dari/ladder/fair.hpp>
#include <dari/ladder/permutation.hpp>
#include <dari/ladder/position.hpp>
#include <dari/lottery/execute_results.hpp>
#include <dari/lottery/participants.hpp>
#include <dari/random/coins.hpp>
#include <dari/text/clean.hpp>
#include <dari/version.hpp>

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dari::inline DARI_ABI {

/// A player and their result.
struct Assignment {
    std::string player; ///< The player's name.
    std::string result; ///< The text of the result.

    /// Compares both members.
    friend bool operator==(const Assignment&, const Assignment&) = default;
};

/// A result and everyone who has it.
struct Group {
    std::string result;               ///< The text of the result.
    std::vector<std::string> players; ///< The names, in input order.

    /// Compares both members.
    friend bool operator==(const Group&, const Group&) = default;
};

/// Players, results and the draw that pairs them. Immutable. It exposes every result; to reveal
/// them one by one, wrap it in a `CoveredGame`.
class LadderGame {
public:
    /// Pairs `players` with `results` by `draw`. Throws `result_count` unless there is one result
    /// per player, and `size_mismatch` unless there is one rail per player.
    LadderGame(Participants players, ExecuteResults results, Draw draw)
        : players_{std::move(players)}, results_{std::move(results)}, draw_{std::move(draw)} {
        detail::require(results_.check(players_.size()));
        detail::require(detail::check_same_size(draw_.outcome().size(), players_.size()));
    }

    /// Pairs `players` with `results` by `fair(players.size(), engine)`. Throws `result_count`
    /// unless there is one result per player.
    LadderGame(const Participants& players, ExecuteResults results, Engine auto&& engine)
        : LadderGame{players, std::move(results), fair(players.size(), engine)} {}

    /// Returns the players. Player p starts on rail p.
    template <typename Self>
    [[nodiscard]] detail::RefOrValue<Self, Participants> players(this Self&& self) {
        return std::forward<Self>(self).players_;
    }
    /// Returns the results in input order. That is not their order under the rails: a view must use
    /// `bottom_results()`.
    template <typename Self>
    [[nodiscard]] detail::RefOrValue<Self, ExecuteResults> results(this Self&& self) {
        return std::forward<Self>(self).results_;
    }
    /// Returns the draw, whose `ladder()` has the rungs.
    template <typename Self>
    [[nodiscard]] detail::RefOrValue<Self, Draw> draw(this Self&& self) {
        return std::forward<Self>(self).draw_;
    }

    /// Returns the result under each rail, from the left, so `bottom[ladder.destination(player)]`
    /// is that player's result at every size. Each call builds the list, so keep it in a variable.
    [[nodiscard]] ExecuteResults bottom_results() const {
        return detail::Access::make<ExecuteResults>(results_, draw_.bottom());
    }

    /// Returns the result of `player`. Throws `off_the_ladder` if there is no such player.
    [[nodiscard]] std::string result_of(Position player) const {
        return results_[draw_.outcome()[player]].text();
    }
    /// Returns the result of the player called `name`, ignoring case. Throws `unknown_name`.
    [[nodiscard]] std::string result_of(std::string_view name) const {
        return result_of(players_.position_of(name));
    }
    void result_of(detail::Integer auto) const = delete; // Pass a Position or a name.

    /// Returns the starting rail of `player`, and then their rail after each row. Throws
    /// `off_the_ladder` if there is no such player.
    [[nodiscard]] std::vector<Position> path_of(Position player) const {
        return draw_.ladder().path(player);
    }
    /// Returns the path of the player called `name`, ignoring case. Throws `unknown_name`.
    [[nodiscard]] std::vector<Position> path_of(std::string_view name) const {
        return path_of(players_.position_of(name));
    }
    void path_of(detail::Integer auto) const = delete; // Pass a Position or a name.

    /// Returns each player with their result, in the order of `players()`.
    [[nodiscard]] std::vector<Assignment> assignments() const {
        std::vector<Assignment> assignments;
        assignments.reserve(players_.size());
        for (Position player; player.index() < players_.size(); ++player) {
            assignments.push_back({players_[player].text(), result_of(player)});
        }
        return assignments;
    }

    /// Returns each distinct result with its players, in the order of `results()`.
    [[nodiscard]] std::vector<Group> groups() const {
        const detail::DistinctLabels distinct{results_};
        std::vector<Group> groups;
        groups.reserve(distinct.first_positions.size());
        for (const Position result : distinct.first_positions) {
            groups.push_back({results_[result].text(), {}});
        }
        for (Position player; player.index() < players_.size(); ++player) {
            Group& group = groups[distinct.label_indices[draw_.outcome()[player].index()]];
            group.players.push_back(players_[player].text());
        }
        return groups;
    }

    /// Returns the players who have `result`, in the order of `results()`, which reveals nothing
    /// about the other players. The match is case-sensitive. Throws `unknown_result` if there is no
    /// such result, or a text error.
    [[nodiscard]] std::vector<Position> winners_of(std::string_view result) const {
        const std::string text =
            detail::normalize_or_throw(result, detail::ReservedPolicy::keep).text;
        const Permutation player_by_result = draw_.outcome().inverse();
        std::vector<Position> winners;
        for (Position position; position.index() < results_.size(); ++position) {
            if (results_[position] == text) {
                winners.push_back(player_by_result[position]);
            }
        }
        if (winners.empty()) {
            detail::throw_error({ErrorCode::unknown_result}, excerpt(text));
        }
        return winners;
    }

    /// Compares the players, the results and the draws.
    friend bool operator==(const LadderGame&, const LadderGame&) = default;

private:
    Participants players_;
    ExecuteResults results_;
    Draw draw_;
};

} // namespace dari::inline DARI_ABI
