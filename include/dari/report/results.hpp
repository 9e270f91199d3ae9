// The outcome as plain text, by player or by result.
#pragma once

#include <dari/ladder/position.hpp>
#include <dari/lottery/ladder_game.hpp>
#include <dari/text/detail/strings.hpp>
#include <dari/text/writer.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <ostream>
#include <string>
#include <string_view>
#include <utility>

namespace dari::inline DARI_ABI {
namespace detail {

/// Calls `visit(name, result)` for each player, without copying the texts.
void for_each_assignment(const LadderGame& game,
                         std::invocable<std::string_view, std::string_view> auto visit) {
    // The results are read in random order. In a loop of their own, their cache misses overlap.
    constexpr std::size_t batch_size = 64;
    std::array<std::string_view, batch_size> results;
    for (std::size_t first = 0; first < game.players().size(); first += batch_size) {
        const std::size_t count = (std::min)(batch_size, game.players().size() - first);
        for (std::size_t index = 0; index < count; ++index) {
            results[index] = game.results()[game.draw().outcome()[Position{first + index}]];
        }
        for (std::size_t index = 0; index < count; ++index) {
            visit(game.players()[Position{first + index}], results[index]);
        }
    }
}

} // namespace detail

/// Writes one line per player, such as `mina : 당첨`, in input order. Throws `write_failed`.
inline void write_assignments(std::ostream& stream, const LadderGame& game) {
    Writer out{stream};
    detail::for_each_assignment(game, [&](std::string_view player, std::string_view result) {
        out << player << " : " << result << "\n";
    });
    out.flush();
}

/// Returns `name` as an item of a comma-separated line: quoted if it has a comma of any kind.
[[nodiscard]] inline std::string quote_name(std::string_view name) {
    return detail::commas.count_in(name) > 0 ? detail::quote_text(name) : std::string{name};
}

/// Writes one line per distinct result, such as `A: 김민준, 박서윤`, in input order. A name with a
/// comma is quoted. Throws `write_failed`.
inline void write_groups(std::ostream& stream, const LadderGame& game) {
    Writer out{stream};
    for (const Group& group : game.groups()) {
        out << group.result;
        for (const char* separator = ": "; const std::string& player : group.players) {
            out << std::exchange(separator, ", ") << quote_name(player);
        }
        out << "\n";
    }
    out.flush();
}

} // namespace dari::inline DARI_ABI
