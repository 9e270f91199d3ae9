// The result of a generator: a ladder, and the order of the results along its bottom.
#pragma once

#include <dari/detail/support.hpp>
#include <dari/ladder/ladder.hpp>
#include <dari/ladder/permutation.hpp>
#include <dari/ladder/rung.hpp>
#include <dari/ladder/size.hpp>
#include <dari/version.hpp>

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <random>
#include <string_view>
#include <utility>
#include <vector>

namespace dari::inline DARI_ABI {

/// Identifies a built-in generator at run time.
enum class Rule : std::uint8_t {
    fair,    ///< Equal odds, with rungs that lead to the outcome.
    classic, ///< The traditional rule, which is biased.
    folded,  ///< Equal odds, with rungs that are independent of the outcome.
    given,   ///< Equal odds, on a ladder that the caller supplies.
};

/// Returns the enumerator's identifier, such as "fair", which is also its name in records.
[[nodiscard]] constexpr std::string_view name_of(Rule rule) noexcept {
    constexpr std::array<std::string_view, 4> names{"fair", "classic", "folded", "given"};
    return names[std::to_underlying(rule)];
}

/// The ladder of a `Draw`. It is a `Ladder` that does not convert back to a `Draw`, because that
/// would discard the order of the results and change the winners.
class DrawnLadder : public Ladder {
public:
    using Ladder::operator=;

private:
    friend class Draw;
    constexpr explicit DrawnLadder(Ladder&& ladder) noexcept : Ladder{std::move(ladder)} {}
};

/// The rows and rungs that were added to a draw after its seed. Only a record of version 2, or a
/// saved game or a link of dari 1.2 or 1.3, has any. Row indices refer to the final ladder.
struct Additions {
    std::vector<std::size_t> rows{}; ///< The inserted rows, in ascending order.
    std::vector<Rung> rungs{};       ///< The added rungs, in the order in which they were added.

    /// Returns true if there are no rows and no rungs.
    [[nodiscard]] constexpr bool empty() const noexcept { return rows.empty() && rungs.empty(); }
    /// Compares both members.
    friend constexpr bool operator==(const Additions&, const Additions&) = default;
};

/// A ladder, and the result under each of its rails. Players and results are identified by their
/// positions in the input lists. Immutable: to let players add rungs, edit a `Ladder` and then call
/// `given`.
class Draw {
public:
    /// Puts result r under rail r. Implicit, so that a generator may return a `Ladder`.
    constexpr Draw(Ladder ladder) // NOLINT(*-explicit-*)
        : ladder_{std::move(ladder)}, outcome_{ladder_.destinations()} {}
    Draw(const DrawnLadder&) = delete; // Pass the whole draw, or its bottom() too.

    /// Puts result `bottom[r]` under rail r. Throws `size_mismatch` unless `bottom` has one element
    /// per rail.
    constexpr Draw(Ladder ladder, const Permutation& bottom)
        : ladder_{std::move(ladder)}, outcome_{ladder_.destinations().then(bottom)},
          is_reordered_{true} {}

    /// Returns the map from each player to their result.
    template <typename Self>
    [[nodiscard]] constexpr detail::RefOrValue<Self, Permutation> outcome(this Self&& self) {
        return std::forward<Self>(self).outcome_;
    }

    /// Returns the rungs. A path ends at a rail, and `bottom()` maps that rail to a result.
    template <typename Self>
    [[nodiscard]] constexpr detail::RefOrValue<Self, DrawnLadder> ladder(this Self&& self) {
        return std::forward<Self>(self).ladder_;
    }

    /// Returns true if the draw set the order of the results along the bottom. `folded` and `given`
    /// always do, and `fair` does with fewer rows than rails.
    [[nodiscard]] constexpr bool reordered() const noexcept { return is_reordered_; }

    /// Returns the map from each rail to the result under it. Each call traverses the ladder.
    [[nodiscard]] constexpr Permutation bottom() const {
        if (is_reordered_) {
            return ladder_.destinations().inverse().then(outcome_);
        }
        return Permutation::identity(ladder_.rails());
    }

    /// Returns the generator if it guarantees exact odds (`fair`, `folded` or `given`), and
    /// otherwise `nullopt`.
    [[nodiscard]] constexpr std::optional<Rule> promise() const noexcept { return fair_rule_; }

    /// Returns what was added after the seed. It is empty unless the draw was loaded with some.
    template <typename Self>
    [[nodiscard]] constexpr detail::RefOrValue<Self, Additions> added(this Self&& self) {
        return std::forward<Self>(self).additions_;
    }

    /// Returns true if the rungs, and the result under each rail, are equal.
    friend constexpr bool operator==(const Draw& left, const Draw& right) {
        return left.ladder_ == right.ladder_ && left.outcome_ == right.outcome_;
    }

private:
    friend struct detail::Access;

    /// For a generator that samples the outcome first, and for a loader.
    constexpr Draw(Ladder ladder, Permutation outcome, bool is_reordered, Rule fair_rule,
                   Additions additions = {}) noexcept
        : ladder_{std::move(ladder)}, outcome_{std::move(outcome)}, is_reordered_{is_reordered},
          fair_rule_{fair_rule}, additions_{std::move(additions)} {}

    DrawnLadder ladder_;
    Permutation outcome_;
    bool is_reordered_ = false;
    std::optional<Rule> fair_rule_;
    Additions additions_;
};

/// A callable with the signature of `fair`, `folded` and `classic`: it takes the rails, the height
/// and an engine of type `E`, and returns a `Draw` or a `Ladder`.
template <typename T, typename E = std::mt19937_64>
concept Generator = requires(T& generate, RailCount rails, LadderHeight height, E& engine) {
    { generate(rails, height, engine) } -> std::convertible_to<Draw>;
};

} // namespace dari::inline DARI_ABI
