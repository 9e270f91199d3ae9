// Loads a record, and checks it against its own seed and against an announcement.
#pragma once

#include <dari/bounded.hpp>
#include <dari/detail/support.hpp>
#include <dari/error.hpp>
#include <dari/json/detail/fields.hpp>
#include <dari/json/detail/ladder_fields.hpp>
#include <dari/json/source.hpp>
#include <dari/ladder/draw.hpp>
#include <dari/ladder/given.hpp>
#include <dari/ladder/ladder.hpp>
#include <dari/ladder/permutation.hpp>
#include <dari/ladder/position.hpp>
#include <dari/ladder/sampling.hpp>
#include <dari/ladder/size.hpp>
#include <dari/lottery/execute_results.hpp>
#include <dari/lottery/ladder_game.hpp>
#include <dari/lottery/participants.hpp>
#include <dari/lottery/record.hpp>
#include <dari/lottery/request.hpp>
#include <dari/lottery/summary.hpp>
#include <dari/messages/messages.hpp>
#include <dari/random/seed.hpp>
#include <dari/report/notes.hpp>
#include <dari/text/clean.hpp>
#include <dari/text/label.hpp>
#include <dari/text/ladder_line.hpp>
#include <dari/text/seed_text.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dari::inline DARI_ABI {

/// What a check of a record has established.
enum class Proof : bool {
    agrees_with_itself, ///< Its seed and lists reproduce it. That is also true of a rigged list.
    announced,          ///< It is also the draw of the announced request and seed.
};

/// A record that `check_record` has reproduced.
struct Checked {
    Record record;                           ///< The draw.
    Proof proof = Proof::agrees_with_itself; ///< Call a draw verified only if it is `announced`.
    std::vector<std::string> unchecked{};    ///< The names of up to ten fields that were ignored.

    /// Sets `proof` to `announced` if the record is the draw of `announced` and `seed`. Otherwise
    /// throws `rungs_added`, `other_seed`, `other_players`, `other_results`, `other_rule`,
    /// `other_rows`, `other_height`, `other_tickets`, `other_exclusions`, or the fault of
    /// `announced.check()`. Heights are compared if one was announced or the rule is `classic`, as
    /// no other height changes the winners.
    void require_announced(const Request& announced, const Seed& seed) {
        if (!record.game.draw().added().empty() || !announced.added.empty()) {
            detail::throw_error({ErrorCode::rungs_added});
        }
        require_same(ErrorCode::other_seed, record.seed.text(), seed.text());
        require_same_list(ErrorCode::other_players, record.game.players(), announced.players);
        announced.require_valid();
        require_same_list(ErrorCode::other_results, record.game.results(), announced.all_results());
        require_same(ErrorCode::other_rule, name_of(record.rule), name_of(announced.drawn_by()));
        if (announced.ladder) {
            require_same_rows(record.game.draw().ladder(), *announced.ladder);
        } else if (announced.height || record.rule == Rule::classic) {
            require_same(ErrorCode::other_height, std::to_string(record.height().value()),
                         std::to_string(announced.rows().value()));
        }
        require_same_sampling(announced.sampling());
        proof = Proof::announced;
    }

private:
    void require_same_sampling(const Sampling& announced) const {
        const LadderGame& game = record.game;
        const auto format_tickets = [&](const Sampling& sampling, Position player) {
            const std::size_t count =
                sampling.ticket_counts.empty() ? 1 : sampling.ticket_counts[player.index()];
            return game.players()[player].text() + '*' + std::to_string(count);
        };
        const bool has_other_tickets = record.sampling.ticket_counts != announced.ticket_counts;
        for (Position player; has_other_tickets && player.index() < game.players().size();
             ++player) {
            require_same(ErrorCode::other_tickets, format_tickets(record.sampling, player),
                         format_tickets(announced, player));
        }
        const std::vector<Exclusion>& recorded = record.sampling.exclusions;
        const auto [left, right] =
            std::mismatch(recorded.begin(), recorded.end(), announced.exclusions.begin(),
                          announced.exclusions.end());
        const auto format_pair = [&](Exclusion pair) {
            return "'" + excerpt(game.players()[pair.player]) + " : " +
                   excerpt(game.results()[pair.result]) + "'";
        };
        if (recorded != announced.exclusions) {
            detail::throw_error(
                {ErrorCode::other_exclusions},
                (left == recorded.end() ? "-" : format_pair(*left)) +
                    " != " + (right == announced.exclusions.end() ? "-" : format_pair(*right)));
        }
    }

    static void require_same(ErrorCode code, std::string_view recorded, std::string_view announced,
                             std::size_t item = 0) {
        const auto quote = [](std::string_view text) {
            return text.empty() ? "-" : "'" + excerpt(detail::escape_hidden(text), 200) + "'";
        };
        if (recorded != announced) {
            detail::throw_error({.code = code, .item = item},
                                quote(recorded) + " != " + quote(announced));
        }
    }

    static void require_same_rows(const Ladder& recorded, const Ladder& announced) {
        const auto format_row = [](const Ladder& ladder, std::size_t row) {
            return row < ladder.height()
                       ? "'" + ladder_line({ladder.rails(), std::array{ladder.row(row)}}) + "'"
                       : "-";
        };
        for (std::size_t row = 0; row < recorded.height() || row < announced.height(); ++row) {
            if (format_row(recorded, row) != format_row(announced, row)) {
                detail::throw_error({ErrorCode::other_rows, detail::saturate(row + 1)},
                                    excerpt(format_row(recorded, row), 60) +
                                        " != " + excerpt(format_row(announced, row), 60));
            }
        }
    }

    static void require_same_list(ErrorCode code, const detail::SizedRange auto& recorded,
                                  const detail::SizedRange auto& announced) {
        for (std::size_t index = 0; index < (std::max)(recorded.size(), announced.size());
             ++index) {
            require_same(code, index < recorded.size() ? recorded.begin()[index].text() : "",
                         index < announced.size() ? announced.begin()[index].text() : "",
                         index + 1);
        }
    }
};

namespace detail {

/// Throws `record_differs` unless `stored`, at `field[index]member`, equals `drawn`.
inline void require_same(const std::string& stored, const Label& drawn, std::string_view field,
                         std::size_t index, std::string_view member = {}) {
    if (stored != drawn.text()) {
        throw_error({ErrorCode::record_differs},
                    std::string{field} + '[' + std::to_string(index) + ']' + std::string{member} +
                        ": '" + excerpt(stored) + "' != '" + excerpt(drawn.text()) + "'");
    }
}

inline void require_same_rows(const std::vector<std::vector<bool>>& stored, const Ladder& ladder) {
    for (std::size_t row = 0; row < (std::max)(stored.size(), ladder.height().value()); ++row) {
        std::vector<bool> drawn;
        ladder.for_each_gap(row, [&](std::size_t gap) { append_rung(drawn, gap); });
        if (row >= (std::min)(stored.size(), ladder.height().value()) || stored[row] != drawn) {
            throw_error({ErrorCode::record_differs}, "rows[" + std::to_string(row) + ']');
        }
    }
}

/// Returns the texts of the field `name`. Throws `record_differs` unless there are `count`.
[[nodiscard]] inline const std::vector<std::string>& get_texts(Fields& fields, const char* name,
                                                               std::size_t count) {
    if (fields[name].texts.size() != count) {
        throw_error({ErrorCode::record_differs}, std::string{name} + ".length");
    }
    return fields[name].texts;
}

/// A record of 1.0.0 has no `typed_results`, so they are derived from `bottom`.
[[nodiscard]] inline ExecuteResults read_input_results(Fields& fields, const Permutation& bottom) {
    if (fields.has("typed_results")) {
        return make_results(get_texts(fields, "typed_results", bottom.size()));
    }
    const std::vector<std::string>& bottom_texts = get_texts(fields, "results", bottom.size());
    std::vector<std::string> results;
    for (const Position rail : bottom.inverse()) {
        results.push_back(bottom_texts[rail.index()]);
    }
    return make_results(results);
}

/// Returns the optional fields that record which of `results` are fill.
[[nodiscard]] inline std::optional<Filling> read_filling(Fields& fields,
                                                         const ExecuteResults& results) {
    if (!fields.has("fill")) {
        return std::nullopt;
    }
    Filling filling{to_index(fields.get_number("prize_count")), make_results(fields["fill"].texts)};
    if (!filling.describes(results)) {
        throw_error({ErrorCode::record_differs}, "fill");
    }
    return filling;
}

/// Returns the draw of `seed` and `rule`. Only a given ladder is read from the record.
[[nodiscard]] inline Draw reproduce_draw(Fields& fields, const Seed& seed, Rule rule,
                                         RailCount rails, const Sampling& sampling) {
    const std::uint64_t version = fields.get_number("version");
    const LadderHeight height{fields.get_number("height")};
    if (version != 4 && (rule == Rule::given) != (version == 3)) {
        throw_error({ErrorCode::bad_field}, "generator");
    }
    if (rule != Rule::given) {
        return replay_draw(seed, rule, rails, height,
                           version == 2 ? read_additions(fields) : Additions{}, sampling);
    }
    if (height != fields["rows"].rows.size()) {
        throw_error({ErrorCode::record_differs}, "height");
    }
    return given(read_ladder(fields, rails), seed.engine(), sampling);
}

[[nodiscard]] inline Checked reproduce_record(Fields& fields) {
    const Seed seed{fields.get_text("seed")};
    require_printable(seed);
    const Rule rule = read_rule(fields);
    Participants players = read_players(fields);
    const std::size_t size = players.size();
    Sampling sampling =
        fields.get_number("version") == 4 ? read_sampling(fields, size) : Sampling{};
    Draw draw = reproduce_draw(fields, seed, rule, size, sampling);
    require_same_rows(fields["rows"].rows, draw.ladder());
    const Permutation bottom = draw.bottom();
    const std::vector<std::string>& bottom_texts = get_texts(fields, "results", size);
    ExecuteResults results = read_input_results(fields, bottom);
    for (std::size_t rail = 0; rail < size; ++rail) {
        require_same(bottom_texts[rail], results[bottom[Position{rail}]], "results", rail);
    }
    const std::vector<std::string>& pairs = get_texts(fields, "assignments", 2 * size);
    for (std::size_t index = 0; index < size; ++index) {
        const Position player{index};
        require_same(pairs[2 * index], players[player], "assignments", index, ".player");
        require_same(pairs[2 * index + 1], results[draw.outcome()[player]], "assignments", index,
                     ".result");
    }
    std::optional<Filling> filling = read_filling(fields, results);
    return {{seed,
             rule,
             {std::move(players), std::move(results), std::move(draw)},
             std::move(sampling),
             std::move(filling)},
            Proof::agrees_with_itself,
            fields.list_unused()};
}

} // namespace detail

/// Loads a record from a stream or a string, and reproduces it from its own seed and lists. Throws
/// `record_differs` at the first difference, a JSON error, or the error of an invalid value.
[[nodiscard]] inline Checked check_record(JsonSource source) {
    return detail::reproduce_record(source.fields());
}

/// Loads a record, and verifies that it is the draw of `announced` and `seed`. Throws an error of
/// `check_record(source)` or of `Checked::require_announced`.
[[nodiscard]] inline Checked check_record(JsonSource source, const Request& announced,
                                          const Seed& seed) {
    Checked checked = check_record(std::move(source));
    checked.require_announced(announced, seed);
    return checked;
}

/// Returns `check_record(source).record`. Throws `record_differs`, a JSON error, or the error of an
/// invalid value.
[[nodiscard]] inline Record read_record(JsonSource source) {
    return check_record(std::move(source)).record;
}

/// Returns the note for a user on what `checked` proves, with any warnings and ignored fields.
[[nodiscard]] inline std::string checked_note(const Checked& checked, const Messages& messages) {
    std::string fields;
    for (const std::string& field : checked.unchecked) {
        fields += (fields.empty() ? "'" : ", '") + field + "'";
    }
    return detail::format_check_note(checked.record, checked.proof == Proof::announced, messages) +
           (fields.empty() ? "" : '\n' + messages.unchecked({{"fields", fields}}));
}

} // namespace dari::inline DARI_ABI
