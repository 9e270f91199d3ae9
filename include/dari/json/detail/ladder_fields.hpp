// Writes and reads the fields that a record and a saved ladder game share.
#pragma once

#include <dari/detail/support.hpp>
#include <dari/error.hpp>
#include <dari/json/detail/fields.hpp>
#include <dari/ladder/draw.hpp>
#include <dari/ladder/ladder.hpp>
#include <dari/ladder/position.hpp>
#include <dari/ladder/rung.hpp>
#include <dari/ladder/sampling.hpp>
#include <dari/ladder/size.hpp>
#include <dari/lottery/execute_results.hpp>
#include <dari/lottery/participants.hpp>
#include <dari/text/clean.hpp>
#include <dari/text/label.hpp>
#include <dari/text/writer.hpp>
#include <dari/version.hpp>
#include <nlohmann/json_fwd.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <ranges>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dari::inline DARI_ABI::detail {

/// Returns `text` as a JSON string literal.
[[nodiscard]] inline std::string to_json_string(const std::string& text) {
    return nlohmann::json(text).dump();
}

/// Writes `, "name": [...]`.
template <SizedRange T>
void write_array(Writer& out, std::string_view name, const T& items,
                 std::invocable<std::ranges::range_reference_t<const T>> auto write_item) {
    out << ", \"" << name << "\": [";
    for (std::string_view separator; const auto& item : items) {
        out << std::exchange(separator, ", ");
        write_item(item);
    }
    out << "]";
}

void write_labels(Writer& out, std::string_view name, const SizedRange auto& labels) {
    write_array(out, name, labels,
                [&](const Label& label) { out << to_json_string(label.text()); });
}

inline void write_rows(Writer& out, const Ladder& ladder) {
    out << R"(, "rows": [)";
    for (std::size_t row = 0; row < ladder.height().value(); ++row) {
        out << (row > 0 ? ", [" : "[");
        std::string_view separator;
        ladder.for_each_gap(row,
                            [&](std::size_t gap) { out << std::exchange(separator, ", ") << gap; });
        out << "]";
    }
    out << "]";
}

inline void write_additions(Writer& out, const Additions& added) {
    if (!added.empty()) {
        write_array(out, "added_rows", added.rows, [&](std::size_t row) { out << row; });
        write_array(out, "added_rungs", added.rungs,
                    [&](Rung rung) { out << "[" << rung.row << ", " << rung.gap << "]"; });
    }
}

[[nodiscard]] inline ExecuteResults make_results(const std::vector<std::string>& texts) {
    return Access::make<ExecuteResults>(texts, ReservedPolicy::keep);
}

/// Clamps `number`, so that it cannot wrap in 32 bits.
[[nodiscard]] constexpr std::size_t to_index(std::uint64_t number) noexcept {
    return static_cast<std::size_t>(std::min<std::uint64_t>(number, UINT32_MAX));
}

inline void write_sampling(Writer& out, const Sampling& sampling) {
    write_array(out, "ticket_counts", sampling.ticket_counts,
                [&](std::size_t count) { out << count; });
    write_array(out, "exclusions", sampling.exclusions, [&](Exclusion exclusion) {
        out << "[" << exclusion.player.index() << ", " << exclusion.result.index() << "]";
    });
}

/// Returns the sampling of a version 4 record, in canonical form.
[[nodiscard]] inline Sampling read_sampling(Fields& fields, RailCount players) {
    Sampling sampling{.first_equal_results =
                          find_first_equals(make_results(fields["typed_results"].texts))};
    for (const std::uint64_t count : fields["ticket_counts"].numbers) {
        sampling.ticket_counts.push_back(to_index(count));
    }
    const std::vector<std::uint64_t>& pairs = fields["exclusions"].numbers;
    for (std::size_t index = 0; index < pairs.size(); index += 2) {
        sampling.exclusions.push_back(
            {Position{to_index(pairs[index])}, Position{to_index(pairs[index + 1])}});
    }
    require(sampling.check(players));
    return sampling.normalize(players);
}

[[nodiscard]] inline Additions read_additions(Fields& fields) {
    Additions added;
    for (const std::uint64_t row : fields["added_rows"].numbers) {
        added.rows.push_back(to_index(row));
    }
    const std::vector<std::uint64_t>& pairs = fields["added_rungs"].numbers;
    for (std::size_t index = 0; index < pairs.size(); index += 2) {
        added.rungs.push_back({to_index(pairs[index]), to_index(pairs[index + 1])});
    }
    return added;
}

[[nodiscard]] inline Ladder read_ladder(Fields& fields, RailCount rails) {
    const std::vector<std::vector<bool>>& rows = fields["rows"].rows;
    Ladder ladder{rails, LadderHeight{rows.size()}};
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (std::size_t gap = 0; gap < rows[row].size(); ++gap) {
            if (rows[row][gap]) {
                ladder.add({row, gap});
            }
        }
    }
    return ladder;
}

[[nodiscard]] inline Rule read_rule(Fields& fields) {
    for (const Rule rule : {Rule::fair, Rule::classic, Rule::folded, Rule::given}) {
        if (fields.get_text("generator") == name_of(rule)) {
            return rule;
        }
    }
    throw_error({ErrorCode::bad_field}, "generator");
}

[[nodiscard]] inline Participants read_players(Fields& fields) {
    return Access::make<Participants>(fields["players"].texts, roster_name_limit,
                                      ReservedPolicy::keep);
}

} // namespace dari::inline DARI_ABI::detail
