// The options of the ladder's dialogue.
#pragma once

#include <dari/console/ladder_answers.hpp>
#include <dari/error.hpp>
#include <dari/ladder/size.hpp>
#include <dari/lottery/covered_game.hpp>
#include <dari/lottery/execute_results.hpp>
#include <dari/picture/ladder_text.hpp>
#include <dari/text/label.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <optional>
#include <ostream>
#include <string>

namespace dari::inline DARI_ABI {

/// The options of `play_ladder`, `reveal_ladder` and `show_ladder`. The dialogue skips each
/// question that they answer, and asks for the names again if those do not fit them.
struct LadderOptions {
    /// The results, as in a `Request`.
    std::optional<ExecuteResults> results{};
    /// The fill, as in a `Request`. With two or more labels, the results are not asked for.
    std::optional<ExecuteResults> fill{};
    /// The number of rows.
    std::optional<LadderHeight> height{};
    /// The maximum length of a name.
    NameLimit name_limit = default_name_limit;
    /// The name whose path the first picture marks.
    std::optional<std::string> trace{};
    /// How a path is marked.
    Marker marker = Marker::characters;
    /// If set, asking for a name animates its path before the result.
    Pause pause = nullptr;
    /// If true, the ladder starts covered, and each name that is asked for is revealed.
    bool hide = false;
    /// The stream for the note that results are reordered. If null, the note goes to the output.
    std::ostream* notes = nullptr;
    /// If set, a picture is written only if this returns true for it.
    std::function<bool(const Picture&)> fits = nullptr;
    /// If set, it replaces the pictures of a covered game. It is called at the start, after each
    /// reveal, and at the end. The `Reveal` is non-null only after a reveal.
    std::function<void(const CoveredGame&, const Reveal*)> stage = nullptr;

    /// Returns true if the dialogue asks for the results.
    [[nodiscard]] bool asks_for_results() const noexcept {
        return !results && (!fill || fill->size() == 1);
    }

    /// Throws if no names could fit the options: `result_count`, `unused_fill`, `same_results`, or,
    /// for `trace`, `reserved_name` or an error of `UserName`.
    void require_playable() const {
        if (!asks_for_results()) { // If any number of players fits, then one per label does.
            const std::size_t count = (results ? results->size() : 0) + (fill ? fill->size() : 0);
            detail::require(ExecuteResults::check(
                std::clamp(count, RailCount::least, RailCount::most), results, fill));
        }
        if (trace && asks_for_everyone(UserName{*trace, name_limit})) {
            detail::throw_error({ErrorCode::reserved_name});
        }
    }
};

} // namespace dari::inline DARI_ABI
