// The generators and their odds, selected at run time.
#pragma once

#include <dari/error.hpp>
#include <dari/ladder/classic.hpp>
#include <dari/ladder/draw.hpp>
#include <dari/ladder/fair.hpp>
#include <dari/ladder/folded.hpp>
#include <dari/ladder/odds.hpp>
#include <dari/ladder/sampling.hpp>
#include <dari/ladder/size.hpp>
#include <dari/random/coins.hpp>
#include <dari/version.hpp>

namespace dari::inline DARI_ABI {

/// Returns the draw of the generator that `rule` names. Throws `too_many_cells`, or
/// `ladder_conflict` for `Rule::given`, which takes a ladder and not a height.
[[nodiscard]] Draw generate(Rule rule, RailCount rails, LadderHeight height, Engine auto&& engine) {
    switch (rule) {
    case Rule::fair: return fair(rails, height, engine);
    case Rule::classic: return classic(rails, height, engine);
    case Rule::folded: return folded(rails, height, engine);
    case Rule::given: break;
    }
    detail::throw_error({ErrorCode::ladder_conflict});
}

/// Returns the draw of `rule` with the distribution of `sampling`. Also throws the errors of
/// `sample_outcome`, or `sampling_conflict` unless `rule` is `fair` or `folded`.
[[nodiscard]] Draw generate(Rule rule, RailCount rails, LadderHeight height, Engine auto&& engine,
                            const Sampling& sampling) {
    if (sampling == Sampling{}) {
        return generate(rule, rails, height, engine);
    }
    if (rule != Rule::fair && rule != Rule::folded) {
        detail::throw_error({ErrorCode::sampling_conflict});
    }
    return rule == Rule::fair ? fair(rails, height, engine, sampling)
                              : folded(rails, height, engine, sampling);
}

/// Returns the odds of the generator that `rule` names. Throws `odds_too_wide` above 500 rails, and
/// `odds_too_large` above a million cells.
[[nodiscard]] inline Odds odds(Rule rule, RailCount rails, LadderHeight height) {
    return rule == Rule::classic ? odds(classic, rails, height) : odds(fair, rails, height);
}

} // namespace dari::inline DARI_ABI
