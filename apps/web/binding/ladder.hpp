// The ladder, for the page: its rungs before there is a seed, and its reveal afterwards.
#pragma once

#include "link.hpp"
#include "values.hpp"

#include <dari/json.hpp>
#include <dari/text.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <iterator>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace web {

inline val flatten_rungs(const dari::Ladder& ladder) {
    return to_uint32_array(flatten(ladder.rungs()), std::identity{});
}

inline val describe_results(const dari::ExecuteResults& results,
                            const std::optional<dari::Filling>& filling) {
    constexpr std::array kind_names{"unspecified", "prizes", "teams", "order"};
    const dari::ResultSummary summary = dari::summarize_results(results, filling);
    return make_object({{"kind", val{kind_names.at(std::to_underlying(summary.kind))}},
                        {"results", to_string_array(summary.tallies, &dari::ResultTally::result)},
                        {"counts", to_uint32_array(summary.tallies, &dari::ResultTally::count)},
                        {"isPrize", to_uint32_array(summary.tallies, &dari::ResultTally::is_prize)},
                        {"blank", summary.blank ? val{*summary.blank} : val::undefined()},
                        {"callOrder", to_string_array(summary.call_order(), std::identity{})}});
}

inline val describe_sampling(const dari::Sampling& sampling) {
    return make_object({{"ticketCounts", to_uint32_array(sampling.ticket_counts, std::identity{})},
                        {"note", localize([&](const dari::Messages& messages) {
                             return dari::sampling_note(sampling, messages);
                         })}});
}

/// Returns the number of teams of at most `size`, or 0 if that makes fewer than two.
inline std::size_t count_teams(std::size_t players, std::size_t size) {
    return dari::try_invoke([&] { return dari::count_teams(players, size); }).value_or(0);
}

/// A draw that has no seed yet: an announcement, or a ladder that still takes rungs.
class Lobby {
public:
    static val open(const val& fields) {
        return to_result([&] {
            dari::Request request = parse_request(fields);
            request.require_valid();
            return Lobby{std::move(request)};
        });
    }

    [[nodiscard]] val get_snapshot() const {
        return make_object(
            {{"players", to_label_array(request_.players)},
             {"summary", describe_results(request_.all_results(), request_.filling())},
             {"sampling", describe_sampling(request_.sampling())},
             {"height", val{request_.rows().value()}}});
    }
    [[nodiscard]] val rungs() const {
        return request_.ladder ? flatten_rungs(*request_.ladder) : val::array();
    }
    [[nodiscard]] val search(const std::string& query) const {
        return to_uint32_array(request_.players.search(query), &dari::Position::index);
    }

private:
    explicit Lobby(dari::Request request) : request_{std::move(request)} {}

    dari::Request request_;
};

/// Returns the initial rows. The engine that generates them has no part in the draw.
inline std::string generate_rows(std::size_t rails, std::size_t height) {
    return dari::ladder_line(
        dari::folded(rails, dari::LadderHeight{height}, dari::Seed::fresh().engine()).ladder());
}

/// Returns the rows with a new one for each rung. `rungs` has a row and a gap for each, from the
/// top.
inline std::string insert_rungs(const std::string& rows, std::size_t rails, const val& rungs) {
    dari::Ladder ladder = dari::parse_ladder(rails, rows);
    const auto indices = emscripten::convertJSArrayToNumberVector<std::size_t>(rungs);
    for (std::size_t index = 0; index + 1 < indices.size(); index += 2) {
        ladder.insert(indices[index], dari::Row{rails, {indices[index + 1]}});
    }
    return dari::ladder_line(ladder);
}

/// Returns the summary and the height. The form calls this at every key press, so it reads no
/// names.
inline val plan_results(const val& fields, std::size_t players) {
    return to_result([&] {
        const Stakes stakes{fields};
        const dari::LadderHeight height = stakes.height.value_or(dari::default_height(players));
        const auto results =
            dari::ExecuteResults::for_players(players, stakes.results, stakes.fill);
        for (const dari::Verdict& fault : {dari::check_size(players, height),
                                           dari::Sampling{parse_tickets(fields)}.check(players)}) {
            if (fault) {
                throw dari::Error{*fault};
            }
        }
        return make_object({{"summary", describe_results(results, dari::make_filling(stakes.results,
                                                                                     stakes.fill))},
                            {"height", val{height.value()}}});
    });
}

/// Checks the record against the announcement, if one is given.
inline val check_record(const std::string& json, const val& announced) {
    return to_result([&] {
        const dari::Checked checked =
            announced.isUndefined()
                ? dari::check_record(json)
                : dari::check_record(json, parse_request(announced), parse_link_seed(announced));
        return make_object({{"isAnnounced", val{checked.proof == dari::Proof::announced}},
                            {"note", localize([&](const dari::Messages& words) {
                                 return dari::checked_note(checked, words);
                             })},
                            {"fields", to_link_fields(checked.record)}});
    });
}

/// The page shows the covered game. The record has what a running step and the saved files need.
class Game {
public:
    static val draw(const val& fields) {
        return to_result(
            [&] { return Game{dari::draw_lots(parse_request(fields), parse_link_seed(fields))}; });
    }
    static val open(const std::string& json) {
        return to_result([&] { return Game{dari::check_record(json).record}; });
    }

    [[nodiscard]] val get_snapshot() const {
        return make_object(
            {{"players", to_label_array(covered_.players())},
             {"summary", describe_results(covered_.results(), record_.filling)},
             {"sampling", describe_sampling(record_.sampling)},
             {"height", val{covered_.shown().height().value()}},
             {"showsRungs", val{covered_.shows_rungs()}},
             {"added", to_uint32_array(flatten(covered_.added().rungs), std::identity{})},
             {"seed", localize([&](const dari::Messages& words) {
                  return dari::seed_note(record_.seed, words);
              })}});
    }

    /// These return each player's result, and the one under each rail. Those that are covered are
    /// empty.
    [[nodiscard]] val get_result_by_player() const {
        return to_string_array(rails(), [&](dari::Position player) {
            return covered_.result_of(player).value_or("");
        });
    }
    [[nodiscard]] val get_result_by_rail() const {
        return to_string_array(rails(), [&](dari::Position rail) {
            const std::optional<dari::Position> result = covered_.under(rail);
            return result ? covered_.results()[*result].text() : "";
        });
    }
    [[nodiscard]] val rungs() const { return flatten_rungs(covered_.shown()); }
    [[nodiscard]] val search(const std::string& query) const {
        return to_uint32_array(covered_.players().search(query), &dari::Position::index);
    }

    [[nodiscard]] val get_path(std::size_t player) const {
        return to_uint32_array(record_.game.path_of(dari::Position{player}),
                               &dari::Position::index);
    }
    [[nodiscard]] val get_winners(const std::string& result) const {
        return to_uint32_array(record_.game.winners_of(result), &dari::Position::index);
    }
    /// Returns the players of every group in one array, because a call per group would be slow.
    [[nodiscard]] val get_grouped_players() const {
        std::vector<std::string> players;
        for (dari::Group& group : record_.game.groups()) {
            std::ranges::move(group.players, std::back_inserter(players));
        }
        return to_string_array(players, std::identity{});
    }

    void reveal(const val& players) {
        for (const std::size_t player :
             emscripten::convertJSArrayToNumberVector<std::size_t>(players)) {
            covered_.reveal(dari::Position{player});
        }
    }
    void reveal_all() { covered_.reveal_all(); }

    [[nodiscard]] val csv() const { return to_uint8_array(dari::csv_text(record_.game)); }
    [[nodiscard]] val record() const { return to_uint8_array(dari::record_text(record_)); }

private:
    explicit Game(dari::Record record) : record_{std::move(record)}, covered_{record_.game} {}

    [[nodiscard]] dari::Permutation rails() const {
        return dari::Permutation::identity(covered_.players().size());
    }

    dari::Record record_;
    dari::CoveredGame covered_;
};

} // namespace web
