// Converts between labels, stored lines, and the text of the form's fields.
#pragma once

#include "values.hpp"

#include <dari/text.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace web {

/// Returns the array `labels` as one stored line.
inline val encode_labels(const val& labels) {
    return to_result([&] {
        return dari::encode_labels(
            dari::ExecuteResults{emscripten::vecFromJSArray<std::string>(labels)});
    });
}

/// Returns the labels of a stored `line`.
inline val decode_labels(const val& line) {
    return to_result([&] { return to_label_array(decode_results(to_text(line))); });
}

/// Returns the names of a stored `line` as text for the form, one per line.
inline val format_names(const val& line, const val& ticket_counts) {
    return to_result([&] {
        return from_text(dari::join_lines(
            dari::Participants{dari::decode_labels(to_text(line)), dari::roster_name_limit},
            emscripten::convertJSArrayToNumberVector<std::size_t>(ticket_counts)));
    });
}

/// Returns the count in `text`, or 0 if it has none.
inline std::size_t read_count(const val& text, bool counts_teams) {
    const std::optional<std::size_t> count = dari::read_count(
        to_text(text), counts_teams ? dari::CountUnit::teams : dari::CountUnit::items);
    return count.value_or(0);
}

/// Returns the readings of pasted prizes. If `isCertain`, there is one, which needs no
/// confirmation. One item is taken as written, because its count has a field of its own.
inline val read_prizes(const val& input) {
    return to_result([&] {
        const std::string text = to_text(input);
        auto results =
            dari::try_invoke([&] { return dari::read_results(text, {.is_literal = true}); });
        if (!results || results->size() > 1) {
            results = dari::try_invoke([&] { return dari::read_results(text); });
        }
        const std::vector<dari::CountedResults> offers =
            results ? std::vector<dari::CountedResults>{{*results,
                                                         {results->size(), dari::ResultCount{1}}}}
                    : dari::result_offers(text);
        if (offers.empty()) {
            throw dari::Error{results.error().fault(), results.error().excerpt()};
        }
        val readings = val::array();
        for (const auto& [labels, counts] : offers) {
            readings.call<void>(
                "push",
                make_object({{"names", to_label_array(labels)},
                             {"counts", to_uint32_array(counts, &dari::ResultCount::value)}}));
        }
        return make_object({{"isCertain", val{results.has_value()}}, {"readings", readings}});
    });
}

} // namespace web
