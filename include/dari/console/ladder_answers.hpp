// The parsers of the ladder's answers that involve the command `all`.
#pragma once

#include <dari/error.hpp>
#include <dari/ladder/position.hpp>
#include <dari/lottery/participants.hpp>
#include <dari/text/clean.hpp>
#include <dari/text/label.hpp>
#include <dari/version.hpp>

#include <optional>
#include <string_view>

namespace dari::inline DARI_ABI {

/// Returns true if `input` is the command `all`, in any case. Throws a text error of `clean`.
[[nodiscard]] inline bool asks_for_everyone(std::string_view input) {
    return detail::normalize_or_throw(input).key == "all";
}

/// Returns `Participants::parse(line, limit)` for a dialogue. Throws `reserved_name` if a player is
/// called `all`, or an error of that function.
[[nodiscard]] inline Participants parse_dialogue_players(std::string_view line,
                                                         NameLimit limit = default_name_limit) {
    Participants players = Participants::parse(line, limit);
    if (const std::optional<Position> reserved = players.find("all")) {
        detail::throw_error({.code = ErrorCode::reserved_name, .item = reserved->index() + 1});
    }
    return players;
}

/// Whose result a user asks for.
struct PlayerSelection {
    std::optional<Position> player; ///< `nullopt` selects everyone.
};

/// Selects everyone for `all`, and otherwise the one of `players` called `input`. Throws
/// `unknown_name`, or a text error of `clean`.
[[nodiscard]] inline PlayerSelection parse_selection(std::string_view input,
                                                     const Participants& players) {
    return {asks_for_everyone(input) ? std::nullopt : std::optional{players.position_of(input)}};
}

} // namespace dari::inline DARI_ABI
