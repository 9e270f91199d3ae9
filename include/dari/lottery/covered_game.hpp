// The players' view of a game, and its reveal.
#pragma once

#include <dari/detail/support.hpp>
#include <dari/error.hpp>
#include <dari/ladder/draw.hpp>
#include <dari/ladder/ladder.hpp>
#include <dari/ladder/permutation.hpp>
#include <dari/ladder/position.hpp>
#include <dari/ladder/rung.hpp>
#include <dari/lottery/execute_results.hpp>
#include <dari/lottery/ladder_game.hpp>
#include <dari/lottery/participants.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dari::inline DARI_ABI {

/// What revealing one player uncovers.
struct Reveal {
    std::vector<Position> path; ///< The starting rail, and then the player's rail after each row.
    std::string result;         ///< The text of the player's result.

    /// Compares both members.
    friend bool operator==(const Reveal&, const Reveal&) = default;
};

/// A game that exposes only what its players may see. Before the first reveal, nothing that it
/// returns depends on the outcome. A `folded` or `given` draw shows its rungs and covers its
/// results. Any other draw covers its rungs, and also its results if they are reordered.
class CoveredGame {
public:
    /// Covers `game`. No player is revealed.
    explicit CoveredGame(LadderGame game)
        : game_{std::move(game)}, is_revealed_(players().size()),
          result_by_rail_(players().size()) {
        if (!shows_rungs()) {
            revealed_rungs_.emplace(full_ladder().rails(), full_ladder().height());
        }
        for (std::size_t rail = 0; !reordered() && rail < result_by_rail_.size(); ++rail) {
            result_by_rail_[rail] = Position{rail};
        }
    }

    /// Returns the players. Player p starts on rail p.
    template <typename Self>
    [[nodiscard]] detail::RefOrValue<Self, Participants> players(this Self&& self) {
        return self.game_.players();
    }
    /// Returns the results in input order. For the result under a rail, call `under`.
    template <typename Self>
    [[nodiscard]] detail::RefOrValue<Self, ExecuteResults> results(this Self&& self) {
        return self.game_.results();
    }
    /// Returns the visible rungs: all if `shows_rungs()`, or else those on a revealed path.
    template <typename Self>
    [[nodiscard]] detail::RefOrValue<Self, Ladder> shown(this Self&& self) {
        return self.revealed_rungs_ ? *self.revealed_rungs_ : self.full_ladder();
    }
    /// Returns what was added after the seed. It is empty unless the game was loaded with some.
    template <typename Self>
    [[nodiscard]] detail::RefOrValue<Self, Additions> added(this Self&& self) {
        return self.game_.draw().added();
    }

    /// Returns true if the results are shuffled along the bottom, and therefore covered.
    [[nodiscard]] bool reordered() const noexcept { return game_.draw().reordered(); }
    /// Returns true if `folded` made the draw.
    [[nodiscard]] bool is_folded() const noexcept { return game_.draw().promise() == Rule::folded; }
    /// Returns true if every rung is visible from the start, as for `folded` and `given`.
    [[nodiscard]] bool shows_rungs() const noexcept {
        return is_folded() || game_.draw().promise() == Rule::given;
    }

    /// Returns the position in `results()` of the result under `rail`, or `nullopt` while it is
    /// covered. Throws `off_the_ladder` if there is no such rail.
    [[nodiscard]] std::optional<Position> under(Position rail) const {
        detail::require(full_ladder().check(rail));
        return result_by_rail_.at(rail.index());
    }

    /// Returns the result of `player`, or `nullopt` until they are revealed. Throws
    /// `off_the_ladder` if there is no such player.
    [[nodiscard]] std::optional<std::string> result_of(Position player) const {
        return is_revealed(player) ? std::optional{game_.result_of(player)} : std::nullopt;
    }
    /// Returns the result of the player called `name`, or `nullopt` until they are revealed. Throws
    /// `unknown_name`.
    [[nodiscard]] std::optional<std::string> result_of(std::string_view name) const {
        return result_of(players().position_of(name));
    }
    void result_of(detail::Integer auto) const = delete; // Pass a Position or a name.

    /// Returns the starting rail of `player` and their rail after each row, or `nullopt` until they
    /// are revealed. Throws `off_the_ladder` if there is no such player.
    [[nodiscard]] std::optional<std::vector<Position>> path_of(Position player) const {
        return is_revealed(player) ? std::optional{game_.path_of(player)} : std::nullopt;
    }
    /// Returns the path of the player called `name`, or `nullopt` until they are revealed. Throws
    /// `unknown_name`.
    [[nodiscard]] std::optional<std::vector<Position>> path_of(std::string_view name) const {
        return path_of(players().position_of(name));
    }
    void path_of(detail::Integer auto) const = delete; // Pass a Position or a name.

    /// Returns the first player who is not revealed, or `nullopt` if everyone is.
    [[nodiscard]] std::optional<Position> next() const {
        const auto covered = std::find(is_revealed_.begin(), is_revealed_.end(), false);
        return covered == is_revealed_.end()
                   ? std::nullopt
                   : std::optional{Position{covered - is_revealed_.begin()}};
    }

    /// Reveals `player`, and returns their path and result. Idempotent. Throws `off_the_ladder` if
    /// there is no such player.
    Reveal reveal(Position player) {
        Reveal reveal{game_.path_of(player), game_.result_of(player)};
        const std::vector<Position>& path = reveal.path;
        for (std::size_t row = 0; revealed_rungs_ && row + 1 < path.size(); ++row) {
            const Rung rung{row, (std::min)(path[row], path[row + 1]).index()};
            if (path[row] != path[row + 1] && !revealed_rungs_->has(rung)) {
                revealed_rungs_->add(rung);
            }
        }
        is_revealed_.at(player.index()) = true;
        result_by_rail_[path.back().index()] = game_.draw().outcome()[player];
        return reveal;
    }
    /// Reveals the player called `name`, ignoring case, and returns their path and result.
    /// Idempotent. Throws `unknown_name`.
    Reveal reveal(std::string_view name) { return reveal(players().position_of(name)); }
    void reveal(detail::Integer auto) = delete; // Pass a Position or a name.

    /// Reveals everyone who has `result`, and returns them in the order of `players()`. The match
    /// is case-sensitive. Throws `unknown_result` if there is no such result, or a text error.
    std::vector<Position> reveal_winners(std::string_view result) {
        std::vector<Position> winners = game_.winners_of(result);
        std::sort(winners.begin(), winners.end());
        for (const Position player : winners) {
            reveal(player);
        }
        return winners;
    }

    /// Reveals and returns one more player who has `result`, or `nullopt` if none is left. The
    /// order leaks nothing about the others. Throws as `reveal_winners` does.
    std::optional<Position> reveal_winner(std::string_view result) {
        for (const Position player : game_.winners_of(result)) {
            if (!is_revealed_[player.index()]) {
                reveal(player);
                return player;
            }
        }
        return std::nullopt;
    }

    /// Reveals everyone, and returns the complete game, which this object owns.
    const LadderGame& reveal_all() & {
        const Permutation bottom = game_.draw().bottom();
        revealed_rungs_.reset();
        is_revealed_.assign(is_revealed_.size(), true);
        result_by_rail_.assign(bottom.begin(), bottom.end());
        return game_;
    }

    /// Compares what is visible. The covered parts may differ.
    friend bool operator==(const CoveredGame& left, const CoveredGame& right) {
        return left.players() == right.players() && left.results() == right.results() &&
               left.shown() == right.shown() && left.is_revealed_ == right.is_revealed_ &&
               left.result_by_rail_ == right.result_by_rail_;
    }

private:
    [[nodiscard]] const Ladder& full_ladder() const noexcept { return game_.draw().ladder(); }

    [[nodiscard]] bool is_revealed(Position player) const {
        detail::require(full_ladder().check(player));
        return is_revealed_.at(player.index());
    }

    LadderGame game_;
    std::optional<Ladder> revealed_rungs_; ///< Empty if every rung is visible.
    std::vector<bool> is_revealed_;
    std::vector<std::optional<Position>> result_by_rail_;
};

} // namespace dari::inline DARI_ABI
