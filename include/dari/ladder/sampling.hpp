// Samples an outcome with tickets, exclusions or both. docs/fairness.md states the distributions.
#pragma once

#include <dari/bounded.hpp>
#include <dari/detail/support.hpp>
#include <dari/error.hpp>
#include <dari/ladder/permutation.hpp>
#include <dari/ladder/position.hpp>
#include <dari/ladder/size.hpp>
#include <dari/random/coins.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace dari::inline DARI_ABI {

/// The maximum number of tickets of all players together.
inline constexpr std::size_t max_tickets = RailCount::most;
/// The maximum number of exclusions in one draw.
inline constexpr std::size_t max_exclusions = 1'000'000;

/// A player and a result that must not be paired.
struct Exclusion {
    Position player; ///< In the list of players.
    Position result; ///< In the list of results.

    /// Compares both members.
    friend constexpr bool operator==(Exclusion, Exclusion) = default;
};

/// The distribution of an outcome. By default, every outcome is equally likely.
struct Sampling {
    /// Each player's number of tickets, from 1. Empty means one each. Each result, in order, goes
    /// to the holder of a random ticket among the players who have no result yet.
    std::vector<std::size_t> ticket_counts{};
    /// The pairs that never occur. The other outcomes keep their relative probabilities.
    std::vector<Exclusion> exclusions{};
    /// For each result, the first result that equals it, so that an exclusion covers all of them.
    /// Empty means that all results differ.
    std::vector<Position> first_equal_results{};

    /// Returns the fault that `sample_outcome` would throw before it samples: `size_mismatch`,
    /// `ticket_count`, `too_many_tickets`, `too_many_exclusions`, `off_the_ladder`, or
    /// `player_without_result` or `result_without_player` with that one's 1-based `item`.
    [[nodiscard]] constexpr Verdict check(RailCount players) const {
        for (const Verdict& fault :
             {check_tickets(players.value()), check_indices(players.value())}) {
            if (fault) {
                return fault;
            }
        }
        return exclusions.empty() ? Verdict{} : normalize(players).check_partners(players.value());
    }

    /// Returns the canonical form, which samples the same outcomes: no `ticket_counts` if all are
    /// 1, and `exclusions` sorted, distinct, and naming the first of equal results. Throws
    /// `size_mismatch`, `too_many_exclusions` or `off_the_ladder`.
    [[nodiscard]] constexpr Sampling normalize(RailCount players) const {
        detail::require(check_indices(players.value()));
        Sampling result = *this;
        if (std::all_of(ticket_counts.begin(), ticket_counts.end(),
                        [](std::size_t count) { return count == 1; })) {
            result.ticket_counts.clear();
        }
        if (exclusions.empty()) {
            result.first_equal_results.clear();
            return result;
        }
        for (Exclusion& exclusion : result.exclusions) {
            exclusion.result = get_first_equal(exclusion.result);
        }
        result.sort_exclusions_by(&Exclusion::result, players.value());
        result.sort_exclusions_by(&Exclusion::player, players.value());
        result.exclusions.erase(std::unique(result.exclusions.begin(), result.exclusions.end()),
                                result.exclusions.end());
        return result;
    }

    /// Returns true if `outcome` has none of the excluded pairs. Throws `off_the_ladder`.
    [[nodiscard]] constexpr bool allows(const Permutation& outcome) const {
        return std::none_of(exclusions.begin(), exclusions.end(), [&](Exclusion exclusion) {
            return get_first_equal(outcome[exclusion.player]) == get_first_equal(exclusion.result);
        });
    }

    /// Compares every member.
    friend constexpr bool operator==(const Sampling&, const Sampling&) = default;

private:
    [[nodiscard]] constexpr Position get_first_equal(Position result) const {
        return result.index() < first_equal_results.size() ? first_equal_results[result.index()]
                                                           : result;
    }

    /// A stable counting sort. std::sort would add to the compile time of every user.
    constexpr void sort_exclusions_by(Position Exclusion::* key, std::size_t key_count) {
        std::vector<std::size_t> offsets(key_count + 1);
        for (const Exclusion& exclusion : exclusions) {
            ++offsets[(exclusion.*key).index() + 1];
        }
        for (std::size_t index = 0; index < key_count; ++index) {
            offsets[index + 1] += offsets[index];
        }
        for (const Exclusion& exclusion : std::vector<Exclusion>{exclusions}) {
            exclusions[offsets[(exclusion.*key).index()]++] = exclusion;
        }
    }

    [[nodiscard]] constexpr Verdict check_tickets(std::size_t player_count) const {
        std::uint64_t total = 0;
        for (std::size_t index = 0; index < ticket_counts.size(); ++index) {
            if (Verdict fault = detail::check_range(ErrorCode::ticket_count, ticket_counts[index],
                                                    1, max_tickets)) {
                fault->item = index + 1;
                return fault;
            }
            total += ticket_counts[index];
        }
        if (!ticket_counts.empty() && ticket_counts.size() != player_count) {
            return detail::check_same_size(ticket_counts.size(), player_count);
        }
        return detail::check_range(ErrorCode::too_many_tickets, total, 0, max_tickets);
    }

    [[nodiscard]] constexpr Verdict check_indices(std::size_t size) const {
        if (!first_equal_results.empty() && first_equal_results.size() != size) {
            return detail::check_same_size(first_equal_results.size(), size);
        }
        std::size_t max_index = 0;
        for (const Position result : first_equal_results) {
            max_index = (std::max)(max_index, result.index());
        }
        for (const auto [player, result] : exclusions) {
            max_index = (std::max)({max_index, player.index(), result.index()});
        }
        const Verdict fault = detail::check_range(ErrorCode::too_many_exclusions, exclusions.size(),
                                                  0, max_exclusions);
        return fault ? fault : detail::check_index(ErrorCode::off_the_ladder, max_index, size);
    }

    /// `exclusions` must be normalized.
    [[nodiscard]] constexpr Verdict check_partners(std::size_t size) const {
        std::vector<std::size_t> copy_counts(size);
        for (Position result; result.index() < size; ++result) {
            ++copy_counts[get_first_equal(result).index()];
        }
        std::vector<std::size_t> excluded_result_counts(size);
        std::vector<std::size_t> excluded_player_counts(size);
        for (const auto [player, result] : exclusions) {
            excluded_result_counts[player.index()] += copy_counts[result.index()];
            ++excluded_player_counts[result.index()];
        }
        for (std::size_t index = 0; index < size; ++index) {
            if (excluded_result_counts[index] == size) {
                return Fault{.code = ErrorCode::player_without_result, .item = index + 1};
            }
        }
        for (std::size_t index = 0; index < size; ++index) {
            if (excluded_player_counts[index] + copy_counts[index] > size) {
                return Fault{.code = ErrorCode::result_without_player, .item = index + 1};
            }
        }
        return {};
    }
};

namespace detail {

[[nodiscard]] constexpr std::size_t
sum_tickets(const std::vector<std::size_t>& ticket_counts) noexcept {
    std::size_t total = 0;
    for (const std::size_t count : ticket_counts) {
        total += count;
    }
    return total;
}

/// Shuffles the tickets, and ranks the players by their best one. `holders` has each ticket's
/// player.
[[nodiscard]] constexpr Permutation rank_by_tickets(const std::vector<Position>& holders,
                                                    RailCount players, Engine auto& engine) {
    constexpr Position unranked{RailCount::most};
    const Permutation tickets_by_rank = Permutation::random(holders.size(), engine).inverse();
    std::vector<Position> ranks(players.value(), unranked);
    Position next_rank;
    for (const Position ticket : tickets_by_rank) {
        if (Position& rank = ranks[holders[ticket.index()].index()]; rank == unranked) {
            rank = next_rank++;
        }
    }
    return Access::make<Permutation>(std::move(ranks));
}

/// Samples an outcome with the players listed in the order that `list_positions` maps them to.
[[nodiscard]] constexpr Permutation sample_in_order(const Permutation& list_positions,
                                                    const Sampling& sampling, Engine auto& engine) {
    // The limit is a count, so that a seed succeeds or fails alike on every machine.
    constexpr std::size_t max_steps = 20'000'000;
    constexpr std::size_t steps_per_attempt = 20; // Beside one per ticket.
    const RailCount players{list_positions.size()};
    require(sampling.check(players));

    const bool has_tickets = !sampling.ticket_counts.empty();
    std::vector<Position> holders;
    if (has_tickets) {
        for (const Permutation in_order = list_positions.inverse();
             const Position player : in_order) {
            holders.insert(holders.end(), sampling.ticket_counts[player.index()], player);
        }
    }
    const std::size_t ticket_count = has_tickets ? holders.size() : players.value();
    for (std::size_t attempt = 0; attempt < max_steps / (ticket_count + steps_per_attempt);
         ++attempt) {
        Permutation outcome = has_tickets
                                  ? rank_by_tickets(holders, players, engine)
                                  : list_positions.then(Permutation::random(players, engine));
        if (sampling.allows(outcome)) {
            return outcome;
        }
    }
    throw_error({ErrorCode::exclusions_too_tight});
}

} // namespace detail

/// Returns a map from players to results, with exactly the distribution of `sampling`. With the
/// default one, it equals `Permutation::random`. Throws the fault of `sampling.check(players)`, or
/// `exclusions_too_tight` if about 20 million shuffle steps yield no valid outcome.
[[nodiscard]] constexpr Permutation sample_outcome(RailCount players, Engine auto&& engine,
                                                   const Sampling& sampling) {
    return detail::sample_in_order(Permutation::identity(players), sampling, engine);
}

} // namespace dari::inline DARI_ABI
