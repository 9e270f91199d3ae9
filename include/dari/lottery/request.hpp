// Everything that decides a draw, except the seed.
#pragma once

#include <dari/bounded.hpp>
#include <dari/error.hpp>
#include <dari/ladder/draw.hpp>
#include <dari/ladder/ladder.hpp>
#include <dari/ladder/position.hpp>
#include <dari/ladder/sampling.hpp>
#include <dari/ladder/size.hpp>
#include <dari/lottery/execute_results.hpp>
#include <dari/lottery/ladder_game.hpp>
#include <dari/lottery/participants.hpp>
#include <dari/lottery/summary.hpp>
#include <dari/text/clean.hpp>
#include <dari/version.hpp>

#include <concepts>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace dari::inline DARI_ABI {

/// The argument of `draw_lots`, and the content of an announcement. Only `players` is required.
struct Request {
    /// The players, in the order of the rails.
    Participants players;
    /// The results. Without these or a fill, they are the numbers from 1.
    std::optional<ExecuteResults> results{};
    /// The labels that are repeated, in a cycle, for the players that `results` leaves over.
    std::optional<ExecuteResults> fill{};
    /// The number of rows. The default is `default_height(players.size())`.
    std::optional<LadderHeight> height{};
    /// The generator. For `given`, set `ladder` instead.
    Rule rule = Rule::fair;
    /// Only to replay a stored draw that had rungs added after its seed.
    Additions added{};
    /// Rungs that were fixed before the seed. It excludes `height`, `added` and another `rule`.
    std::optional<Ladder> ladder{};
    /// Each player's number of tickets, from 1. Empty means one each.
    std::vector<std::size_t> ticket_counts{};
    /// Pairs of positions in `players` and `all_results()`. Each also covers every equal result.
    std::vector<Exclusion> exclusions{};

    /// Returns the generator that `draw_lots` uses: `given` if there is a `ladder`, or else `rule`.
    [[nodiscard]] Rule drawn_by() const noexcept { return ladder ? Rule::given : rule; }

    /// Returns the height of `ladder`, or `height`, or the default.
    [[nodiscard]] LadderHeight rows() const {
        return ladder ? ladder->height() : height.value_or(default_height(players.size()));
    }

    /// Returns one result per player. Throws `result_count`, `unused_fill` or `same_results`.
    [[nodiscard]] ExecuteResults all_results() const {
        return ExecuteResults::for_players(players.size(), results, fill);
    }

    /// Returns the result of the players who win nothing: the only label of `fill`, if there are
    /// `results` and it is not among them. Otherwise returns `nullopt`.
    [[nodiscard]] std::optional<std::string> blank() const {
        return results && fill ? detail::find_blank({results->begin(), results->size()}, *fill)
                               : std::nullopt;
    }

    /// Returns how `all_results()` is composed, or `nullopt` if there is no `fill`.
    [[nodiscard]] std::optional<Filling> filling() const { return make_filling(results, fill); }

    /// Returns the distribution of the outcome, in canonical form. Throws the errors of
    /// `all_results` and of `Sampling::normalize`.
    [[nodiscard]] Sampling sampling() const { return collect_sampling().normalize(players.size()); }

    /// Returns the fault that `draw_lots` would throw: `ladder_conflict`, `size_mismatch` for a
    /// `ladder` of another width, `result_count`, `unused_fill`, `same_results` or
    /// `too_many_cells`; `sampling_conflict`, or a fault of `Sampling::check`. It does not check
    /// `added`.
    [[nodiscard]] Verdict check() const {
        const bool has_other_rule = rule == Rule::folded || rule == Rule::classic;
        if (ladder ? height || has_other_rule || !added.empty() : rule == Rule::given) {
            return Fault{ErrorCode::ladder_conflict};
        }
        if (ladder && ladder->rails() != players.size()) {
            return detail::check_same_size(ladder->rails().value(), players.size());
        }
        if ((rule == Rule::classic || !added.empty()) &&
            (!ticket_counts.empty() || !exclusions.empty())) {
            return Fault{ErrorCode::sampling_conflict};
        }
        for (const Verdict& fault : {ExecuteResults::check(players.size(), results, fill),
                                     check_size(players.size(), rows())}) {
            if (fault) {
                return fault;
            }
        }
        return collect_sampling().check(players.size());
    }

    /// Throws the fault of `check()`, with the name of the player or the result that it is about.
    void require_valid() const {
        const Verdict fault = check();
        if (!fault) {
            return;
        }
        const Position item{fault->item > 0 ? fault->item - 1 : 0};
        if (fault->code == ErrorCode::result_without_player) {
            detail::throw_error(*fault, excerpt(all_results()[item]));
        }
        const bool names_player = fault->code == ErrorCode::player_without_result ||
                                  fault->code == ErrorCode::ticket_count;
        detail::throw_error(
            *fault, names_player && item.index() < players.size() ? excerpt(players[item]) : "");
    }

    /// Consumes the request, and returns its game on the draw `generate(rails, height)`. Throws the
    /// fault of `check()`.
    [[nodiscard]] LadderGame game(std::invocable<RailCount, LadderHeight> auto generate) && {
        require_valid();
        ExecuteResults filled = all_results();
        Draw draw = generate(RailCount{players.size()}, rows());
        return {std::move(players), std::move(filled), std::move(draw)};
    }

private:
    [[nodiscard]] Sampling collect_sampling() const {
        return {ticket_counts, exclusions,
                exclusions.empty() ? std::vector<Position>{}
                                   : detail::find_first_equals(all_results())};
    }
};

} // namespace dari::inline DARI_ABI
