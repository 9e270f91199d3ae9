// The generator for a ladder that players built before the seed existed.
#pragma once

#include <dari/detail/support.hpp>
#include <dari/ladder/draw.hpp>
#include <dari/ladder/ladder.hpp>
#include <dari/ladder/permutation.hpp>
#include <dari/ladder/sampling.hpp>
#include <dari/random/coins.hpp>
#include <dari/version.hpp>

#include <utility>

namespace dari::inline DARI_ABI {

/// Returns a draw with exactly the rungs of `ladder`, and the results shuffled along the bottom. A
/// uniform shuffle after any fixed permutation is uniform, so the odds are exactly equal.
[[nodiscard]] constexpr Draw given(Ladder ladder, Engine auto&& engine) {
    Permutation outcome = ladder.destinations().then(Permutation::random(ladder.rails(), engine));
    return detail::Access::make<Draw>(std::move(ladder), std::move(outcome), true, Rule::given);
}

/// Returns a draw on `ladder` with the distribution of `sampling`. The players are listed in the
/// order of the rails on which they end, so every rung counts. Throws the errors of
/// `sample_outcome`.
[[nodiscard]] constexpr Draw given(Ladder ladder, Engine auto&& engine, const Sampling& sampling) {
    Permutation outcome = detail::sample_in_order(ladder.destinations(), sampling, engine);
    return detail::Access::make<Draw>(std::move(ladder), std::move(outcome), true, Rule::given);
}

} // namespace dari::inline DARI_ABI
