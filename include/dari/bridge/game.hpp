// The state of a bridge game, and its two transitions: move and retry.
#pragma once

#include <dari/bridge/bridge.hpp>
#include <dari/error.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace dari::inline DARI_ABI {

/// The state of the current attempt.
enum class BridgeStatus : std::uint8_t {
    playing, ///< `move` is valid.
    fallen,  ///< The last tile broke. `retry` is valid.
    crossed, ///< Every tile held, and the game is over.
};

/// One move of an attempt.
struct Step {
    Side side{};       ///< The tile that the player chose.
    bool held = false; ///< False if that tile broke.

    /// Compares both members.
    friend constexpr bool operator==(Step, Step) = default;
};

/// The moves of one attempt, in order: a contiguous range that owns them and does not allocate.
class Steps {
public:
    /// Returns the number of moves, which is also the index of the next step while playing.
    [[nodiscard]] constexpr std::size_t size() const noexcept { return size_; }
    /// Returns an iterator to the first move.
    [[nodiscard]] constexpr const Step* begin() const& noexcept { return steps_.data(); }
    /// Returns an iterator past the last move.
    [[nodiscard]] constexpr const Step* end() const& noexcept { return begin() + size_; }
    void begin() const&& = delete; // The iterator would dangle.
    void end() const&& = delete;   // The iterator would dangle.

    /// Compares the moves.
    friend constexpr bool operator==(const Steps&, const Steps&) = default;

private:
    friend class BridgeGame;
    std::array<Step, BridgeLength::most> steps_{};
    std::size_t size_ = 0;
};

/// The complete state of a game, for storage. It contains the solution, so hide it from the player.
struct SavedBridgeGame {
    Bridge bridge;              ///< The tiles that hold.
    std::size_t held = 0;       ///< The number of tiles that have held in this attempt.
    bool fallen = false;        ///< True if the tile after those broke.
    std::size_t known = 0;      ///< The number of steps that earlier attempts revealed.
    std::uint64_t attempts = 1; ///< The number of attempts, including this one.

    /// Compares every member.
    friend constexpr bool operator==(const SavedBridgeGame&, const SavedBridgeGame&) = default;
};

/// A game in progress. The player chooses a tile at each step. A tile that breaks ends the attempt,
/// and a retry restarts the same bridge. Only `save` exposes tiles that the player has not tried.
class BridgeGame {
public:
    /// Returns `impossible_game` if no sequence of moves produces `saved`.
    [[nodiscard]] static constexpr Verdict check(const SavedBridgeGame& saved) noexcept {
        const std::size_t length = saved.bridge.length().value();
        const bool is_reachable = saved.held <= length - (saved.fallen ? 1 : 0) &&
                                  saved.known <= length && saved.attempts > 0 &&
                                  (saved.known > 0) == (saved.attempts > 1);
        return is_reachable ? Verdict{} : Fault{ErrorCode::impossible_game};
    }

    /// Starts the first attempt on `bridge`.
    constexpr explicit BridgeGame(Bridge bridge) noexcept : bridge_{bridge} {}

    /// Restores the game that `save` returned. Throws `impossible_game` for an unreachable state.
    constexpr explicit BridgeGame(const SavedBridgeGame& saved)
        : bridge_{saved.bridge}, held_count_{saved.held}, known_count_{saved.known},
          attempt_count_{saved.attempts} {
        detail::require(check(saved));
        if (saved.fallen || held_count_ == length()) {
            status_ = saved.fallen ? BridgeStatus::fallen : BridgeStatus::crossed;
        }
    }

    /// Steps on the tile on `side`, and returns the new status. Throws `attempt_over` unless
    /// `status()` is `playing`.
    constexpr BridgeStatus move(Side side) {
        if (status_ != BridgeStatus::playing) {
            detail::throw_error({ErrorCode::attempt_over});
        }
        if (!bridge_.holds(held_count_, side)) {
            status_ = BridgeStatus::fallen;
            return status_;
        }
        ++held_count_;
        if (held_count_ >= length()) {
            status_ = BridgeStatus::crossed;
        }
        return status_;
    }

    /// Starts a new attempt at the first step. Throws `not_fallen` unless `status()` is `fallen`.
    constexpr void retry() {
        if (status_ != BridgeStatus::fallen) {
            detail::throw_error({ErrorCode::not_fallen});
        }
        known_count_ = (std::max)(known_count_, count_moves());
        held_count_ = 0;
        status_ = BridgeStatus::playing;
        ++attempt_count_;
    }

    /// Returns the state of the current attempt.
    [[nodiscard]] constexpr BridgeStatus status() const noexcept { return status_; }

    /// Returns the moves of the current attempt. After a fall, the last one has `held == false`.
    [[nodiscard]] constexpr Steps steps() const noexcept {
        Steps steps;
        steps.size_ = count_moves();
        for (std::size_t step = 0; step < steps.size_; ++step) {
            const bool held = step < held_count_;
            steps.steps_[step] = {bridge_.holds(step, Side::up) == held ? Side::up : Side::down,
                                  held};
        }
        return steps;
    }

    /// Returns the side that holds at the 0-based `step`, or `nullopt` if no attempt has tried it.
    [[nodiscard]] constexpr std::optional<Side> known(std::size_t step) const noexcept {
        if (step >= known_count_ && step >= count_moves()) {
            return std::nullopt;
        }
        return bridge_.holds(step, Side::up) ? Side::up : Side::down;
    }

    /// Returns the number of attempts, including the current one.
    [[nodiscard]] constexpr std::uint64_t attempts() const noexcept { return attempt_count_; }
    /// Returns the number of steps of the bridge.
    [[nodiscard]] constexpr BridgeLength length() const noexcept { return bridge_.length(); }

    /// Returns the complete state, including the solution.
    [[nodiscard]] constexpr SavedBridgeGame save() const noexcept {
        return {bridge_, held_count_, status_ == BridgeStatus::fallen, known_count_,
                attempt_count_};
    }

    /// Compares the complete states.
    friend constexpr bool operator==(const BridgeGame&, const BridgeGame&) = default;

private:
    [[nodiscard]] constexpr std::size_t count_moves() const noexcept {
        return held_count_ + (status_ == BridgeStatus::fallen ? 1 : 0);
    }

    Bridge bridge_;
    std::size_t held_count_ = 0;
    std::size_t known_count_ = 0;
    std::uint64_t attempt_count_ = 1;
    BridgeStatus status_ = BridgeStatus::playing;
};

} // namespace dari::inline DARI_ABI
