// Loads the rungs that dari 1.2 and 1.3 let players add after the seed.
#pragma once

#include <dari/detail/support.hpp>
#include <dari/error.hpp>
#include <dari/ladder/draw.hpp>
#include <dari/ladder/ladder.hpp>
#include <dari/ladder/rung.hpp>
#include <dari/ladder/size.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

namespace dari::inline DARI_ABI::detail {

/// Returns true if `ladder` contains `additions`, and if they kept the odds equal: unless the
/// results are reordered, they are whole rows at the top or the bottom.
[[nodiscard]] inline bool are_valid_additions(Ladder ladder, bool is_reordered,
                                              const Additions& additions) {
    const std::vector<std::size_t>& rows = additions.rows;
    const std::size_t height = ladder.height().value();
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const bool is_outer = rows[index] == index || rows[index] == height - rows.size() + index;
        const bool is_sorted = rows[index] < (index + 1 < rows.size() ? rows[index + 1] : height);
        if (!is_sorted || !(is_reordered || is_outer)) {
            return false;
        }
    }
    for (const Rung rung : additions.rungs) {
        if (!ladder.has(rung) ||
            !(is_reordered || std::binary_search(rows.begin(), rows.end(), rung.row))) {
            return false;
        }
        ladder.remove(rung); // A rung that is listed twice then fails.
    }
    return rows.size() < height;
}

/// Returns `draw`, whose ladder already contains `additions`, with its rule and additions recorded.
/// Throws `impossible_game` if no released version could have stored that combination.
[[nodiscard]] inline Draw restore_draw(const Draw& draw, bool is_reordered, Rule rule,
                                       Additions additions) {
    const bool is_valid_rule = rule == Rule::fair || (rule == Rule::folded && is_reordered) ||
                               (rule == Rule::given && is_reordered && additions.empty());
    if (!is_valid_rule || !are_valid_additions(draw.ladder(), is_reordered, additions)) {
        throw_error({ErrorCode::impossible_game});
    }
    return Access::make<Draw>(draw.ladder(), draw.outcome(), is_reordered, rule,
                              std::move(additions));
}

/// Returns `draw`, which `rule` generated, with `additions` applied and the results left in place.
/// Throws `impossible_game`, or an error of `Ladder::add`.
[[nodiscard]] inline Draw apply_additions(const Draw& draw, Rule rule, const Additions& additions) {
    Ladder ladder{draw.ladder().rails(),
                  LadderHeight{draw.ladder().height().value() + additions.rows.size()}};
    for (std::size_t row = 0, inserted_count = 0; row < ladder.height().value(); ++row) {
        if (inserted_count < additions.rows.size() && additions.rows[inserted_count] == row) {
            ++inserted_count;
        } else {
            draw.ladder().for_each_gap(row - inserted_count,
                                       [&](std::size_t gap) { ladder.add({row, gap}); });
        }
    }
    for (const Rung rung : additions.rungs) {
        ladder.add(rung);
    }
    return restore_draw({std::move(ladder), draw.bottom()}, draw.reordered(), rule, additions);
}

} // namespace dari::inline DARI_ABI::detail
