// A link's fields as a request, and a record as a link's fields.
#pragma once

#include "values.hpp"

#include <dari/text.hpp>

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace web {

template <typename Size>
std::vector<Size> parse_numbers(const val& fields, const char* name) {
    std::vector<Size> all;
    for (const std::string& item : dari::decode_labels(get_string(fields, name))) {
        all.push_back(dari::parse_number<Size>(item));
    }
    return all;
}

inline std::vector<std::size_t> parse_indices(const val& fields, const char* name) {
    using Index = dari::Bounded<0, dari::LadderHeight::most, dari::ErrorCode::off_the_ladder>;
    std::vector<std::size_t> indices;
    for (const Index index : parse_numbers<Index>(fields, name)) {
        indices.push_back(index.value());
    }
    return indices;
}

inline std::vector<std::size_t> parse_tickets(const val& fields) {
    std::vector<std::size_t> counts;
    for (const dari::ResultCount count : parse_numbers<dari::ResultCount>(fields, "tickets")) {
        counts.push_back(count.value());
    }
    return counts;
}

/// The results, the fill and the height in a link's fields.
struct Stakes {
    std::optional<dari::ExecuteResults> results, fill;
    std::optional<dari::LadderHeight> height;

    explicit Stakes(const val& fields) {
        const auto read = [&](const char* name, auto parse) {
            const std::string text = get_string(fields, name);
            return text.empty() ? std::nullopt : std::optional{parse(text)};
        };
        results = read("results", decode_results);
        fill = read("fill", decode_results);
        height = read("height", dari::parse_number<dari::LadderHeight>);
        const auto counts = parse_numbers<dari::ResultCount>(fields, "counts");
        if (results && !counts.empty()) {
            results = results->repeated(counts);
        }
    }
};

/// A page writes the names as one stored line. Anything else was written by hand, and is read like
/// any typed list.
inline dari::Participants parse_players(const val& fields) {
    const std::string names = get_string(fields, "names");
    const std::vector<std::string> columns = dari::decode_labels(get_string(fields, "column"));
    if (columns.empty() && dari::is_one_line(names)) {
        const std::vector<std::string> stored = dari::decode_labels(names);
        if (stored.size() > 1) {
            return dari::Participants{stored, dari::roster_name_limit};
        }
    }
    return dari::read_roster(names, columns).players;
}

inline dari::Request parse_request(const val& fields) {
    Stakes stakes{fields};
    dari::Request request{parse_players(fields), std::move(stakes.results), std::move(stakes.fill),
                          stakes.height};
    if (const std::string rule = get_string(fields, "rule"); rule == name_of(dari::Rule::folded)) {
        request.rule = dari::Rule::folded;
    } else if (!rule.empty() && rule != name_of(dari::Rule::fair)) {
        throw dari::Error{{dari::ErrorCode::not_a_choice}, "fair, folded"};
    }
    if (const std::string rows = get_string(fields, "rows"); !rows.empty()) {
        request.ladder = dari::parse_ladder(request.players.size(), rows);
    }
    // Pages before 1.3 wrote links whose fill gives everyone the same result.
    if (const dari::Verdict fault = request.check();
        fault && fault->code == dari::ErrorCode::same_results) {
        const dari::ExecuteResults label{
            request.results.value_or(*request.fill)[dari::Position{0}]};
        request.results = label.repeated({dari::ResultCount{request.players.size()}});
        request.fill.reset();
    }
    request.ticket_counts = parse_tickets(fields);
    request.added.rows = parse_indices(fields, "added_rows");
    const std::vector<std::size_t> rungs = parse_indices(fields, "added_rungs");
    for (std::size_t index = 0; index < rungs.size(); index += 2) {
        request.added.rungs.push_back(
            {rungs[index], index + 1 < rungs.size() ? rungs[index + 1] : SIZE_MAX});
    }
    return request;
}

inline dari::Seed parse_link_seed(const val& fields) {
    return dari::parse_seed(get_string(fields, "seed"));
}

std::vector<std::size_t> flatten(const auto& rungs) {
    std::vector<std::size_t> indices;
    for (const dari::Rung rung : rungs) {
        indices.insert(indices.end(), {rung.row, rung.gap});
    }
    return indices;
}

inline val join_numbers(const std::vector<std::size_t>& numbers) {
    return to_uint32_array(numbers, std::identity{}).call<val>("join", val{", "});
}

inline val to_link_fields(const dari::Additions& added) {
    return make_object({{"added_rows", join_numbers(added.rows)},
                        {"added_rungs", join_numbers(flatten(added.rungs))}});
}

/// Returns the fields of a link that reproduces exactly this draw, or undefined if no link can.
inline val to_link_fields(const dari::Record& record) {
    val fields = to_link_fields(record.game.draw().added());
    fields.set("names", dari::encode_labels(record.game.players()));
    const dari::ExecuteResults& results = record.game.results();
    const std::size_t prize_count = record.filling ? record.filling->prize_count : results.size();
    fields.set("results", dari::encode_labels(std::span{results.begin(), prize_count}));
    fields.set("fill", record.filling ? dari::encode_labels(record.filling->labels) : "");
    if (record.rule == dari::Rule::given) {
        fields.set("rows", dari::ladder_line(record.game.draw().ladder()));
    } else {
        fields.set("height", std::to_string(record.height().value()));
        fields.set("rule", std::string{name_of(record.rule)});
    }
    fields.set("tickets", join_numbers(record.sampling.ticket_counts));
    fields.set("seed", record.seed.text());
    const val same = to_result(
        [&] { return dari::draw_lots(parse_request(fields), parse_link_seed(fields)) == record; });
    return same["value"].isTrue() ? fields : val::undefined();
}

} // namespace web
