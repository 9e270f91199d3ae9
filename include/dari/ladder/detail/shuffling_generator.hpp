// The interface that `fair` and `folded` share.
#pragma once

#include <dari/detail/support.hpp>
#include <dari/error.hpp>
#include <dari/ladder/draw.hpp>
#include <dari/ladder/permutation.hpp>
#include <dari/ladder/sampling.hpp>
#include <dari/ladder/size.hpp>
#include <dari/random/coins.hpp>
#include <dari/version.hpp>

namespace dari::inline DARI_ABI::detail {

/// Samples the outcome, and then calls `Derived::build_draw(outcome, height, engine)`.
template <typename Derived>
struct ShufflingGenerator { // NOLINT(bugprone-crtp-constructor-accessibility): it has no state.
    /// Returns a draw in which all n! outcomes are equally likely. Throws `too_many_cells`.
    [[nodiscard]] constexpr Draw operator()(RailCount rails, LadderHeight height,
                                            Engine auto&& engine) const {
        require(check_size(rails, height));
        return Derived::build_draw(Permutation::random(rails, engine), height, engine);
    }

    /// Returns a draw whose outcome is `sample_outcome(rails, engine, sampling)`. Throws its
    /// errors, or `too_many_cells`.
    [[nodiscard]] constexpr Draw operator()(RailCount rails, LadderHeight height,
                                            Engine auto&& engine, const Sampling& sampling) const {
        require(check_size(rails, height));
        return Derived::build_draw(sample_outcome(rails, engine, sampling), height, engine);
    }

    /// Returns a draw of `default_height(rails)` in which all outcomes are equally likely.
    [[nodiscard]] constexpr Draw operator()(RailCount rails, Engine auto&& engine) const {
        return (*this)(rails, default_height(rails), engine);
    }

    // These turn a wrong argument into one short compiler error.
    void operator()(RailCount, Integer auto, auto&&) const = delete; // Pass LadderHeight{n}.
    template <NotAnEngine T>
    void operator()(RailCount, T&&) const = delete; // Pass an engine, such as seed.engine().
    template <NotAnEngine T>
    void operator()(RailCount, LadderHeight, T&&) const = delete; // Pass an engine.
};

} // namespace dari::inline DARI_ABI::detail
