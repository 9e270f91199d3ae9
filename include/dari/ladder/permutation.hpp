// A bijection between positions, such as from players to results.
#pragma once

#include <dari/bounded.hpp>
#include <dari/detail/support.hpp>
#include <dari/error.hpp>
#include <dari/ladder/position.hpp>
#include <dari/ladder/size.hpp>
#include <dari/random/coins.hpp>
#include <dari/random/shuffle.hpp>
#include <dari/version.hpp>

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <ranges>
#include <span>
#include <utility>
#include <vector>

namespace dari::inline DARI_ABI {

/// Maps each of 2 to 50,000 positions to a distinct target among them. A contiguous range of those
/// targets.
class Permutation {
public:
    /// Returns the fault that the constructor would throw for `targets`.
    [[nodiscard]] static constexpr Verdict check(const detail::IntegerRange auto& targets) {
        return Permutation(std::vector<Position>{}).try_assign(targets);
    }

    /// Maps position i to `targets[i]`. Throws `rail_count` unless there are 2 to 50,000 targets,
    /// and `not_a_permutation` if one is out of range or repeated.
    constexpr explicit Permutation(const detail::IntegerRange auto& targets) {
        detail::require(try_assign(targets));
    }
    /// Takes a braced list of targets, as in `Permutation{2, 0, 1}`. Throws `rail_count` or
    /// `not_a_permutation`.
    template <detail::Integer T = int>
    constexpr Permutation(std::initializer_list<T> targets) : Permutation(std::span{targets}) {}

    /// Returns the permutation that maps each of `size` positions to itself.
    [[nodiscard]] static constexpr Permutation identity(RailCount size) {
        std::vector<Position> targets(size.value());
        for (std::size_t index = 0; index < size.value(); ++index) {
            targets[index] = Position{index};
        }
        return Permutation(std::move(targets));
    }

    /// Returns a uniformly random permutation. The result for a given engine state is the same on
    /// every platform.
    [[nodiscard]] static constexpr Permutation random(RailCount size, Engine auto&& engine) {
        Permutation result = identity(size);
        detail::BitStream bits{engine};
        detail::shuffle(result.targets_,
                        [&](std::uint16_t bound) { return detail::sample_index(bits, bound); });
        return result;
    }
    template <detail::NotAnEngine T>
    static Permutation random(RailCount, T&&) = delete; // Pass an engine, such as seed.engine().

    /// Returns the target of `source`. Throws `off_the_ladder` unless `source.index() < size()`.
    [[nodiscard]] constexpr Position operator[](Position source) const {
        detail::require(detail::check_index(ErrorCode::off_the_ladder, source.index(), size()));
        return targets_[source.index()];
    }

    /// Swaps the targets of `first` and `second`. Throws `off_the_ladder` if either is too large.
    constexpr void trade(Position first, Position second) {
        const Position target = (*this)[first];
        targets_[first.index()] = (*this)[second];
        targets_[second.index()] = target;
    }

    /// Returns the permutation that maps each target back to its source.
    [[nodiscard]] constexpr Permutation inverse() const {
        std::vector<Position> sources(size());
        for (std::size_t index = 0; index < size(); ++index) {
            sources[targets_[index].index()] = Position{index};
        }
        return Permutation(std::move(sources));
    }

    /// Returns the composition that maps p to `next[(*this)[p]]`. Throws `size_mismatch` if the
    /// sizes differ.
    [[nodiscard]] constexpr Permutation then(const Permutation& next) const {
        detail::require(detail::check_same_size(next.size(), size()));
        Permutation composition = *this;
        for (Position& target : composition.targets_) {
            target = next.targets_[target.index()];
        }
        return composition;
    }

    /// Returns the number of positions.
    [[nodiscard]] constexpr std::size_t size() const noexcept { return targets_.size(); }
    /// Returns an iterator to the target of the first position.
    [[nodiscard]] constexpr const Position* begin() const& noexcept { return targets_.data(); }
    /// Returns an iterator past the last target.
    [[nodiscard]] constexpr const Position* end() const& noexcept { return begin() + size(); }
    void begin() const&& = delete; // The iterator would dangle.
    void end() const&& = delete;   // The iterator would dangle.

    /// Compares the targets.
    friend constexpr bool operator==(const Permutation&, const Permutation&) = default;

private:
    friend struct detail::Access;

    constexpr explicit Permutation(std::vector<Position> targets) noexcept
        : targets_{std::move(targets)} {}

    constexpr Verdict try_assign(const detail::IntegerRange auto& targets) {
        const auto count = static_cast<std::size_t>(std::ranges::size(targets));
        if (const Verdict fault = RailCount::check(count)) {
            return fault;
        }
        std::vector<std::size_t> occurrences(count);
        for (const auto target : targets) {
            if (detail::check_index(ErrorCode::not_a_permutation, target, count) ||
                occurrences[static_cast<std::size_t>(target)]++ != 0) {
                return Fault{ErrorCode::not_a_permutation, detail::saturate(target), 0,
                             detail::saturate(count - 1), size() + 1};
            }
            targets_.emplace_back(target);
        }
        return {};
    }

    std::vector<Position> targets_;
};

} // namespace dari::inline DARI_ABI
