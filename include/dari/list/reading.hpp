// The result of reading a list.
#pragma once

#include <dari/error.hpp>
#include <dari/text/detail/name_list.hpp>
#include <dari/version.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dari::inline DARI_ABI {

/// The location of an entry in a text.
struct ListPlace {
    std::size_t line = 0; ///< The 1-based line.
    std::size_t item = 0; ///< The 1-based item in a line of several, or 0 for the whole line.

    /// Orders by line, and then by item.
    friend auto operator<=>(ListPlace, ListPlace) = default;
};

/// A column of a table.
struct Column {
    std::size_t number = 0; ///< Its 1-based number.
    std::string heading;    ///< The start of its header cell, or "".

    /// Compares both members.
    friend bool operator==(const Column&, const Column&) = default;
};

/// Whether an entry plays and, if not, why.
enum class Standing : std::uint8_t {
    plays,      ///< It is a player.
    title,      ///< It is above the header.
    header,     ///< It is the header.
    spare,      ///< It is a row without a name.
    left_out,   ///< The answers exclude it.
    repeat,     ///< An earlier entry has the same name.
    unread,     ///< It is no valid name, or the column of names is not known.
    no_tickets, ///< It has 0 tickets.
};

/// Returns the enumerator's identifier, such as "left_out".
[[nodiscard]] constexpr std::string_view name_of(Standing standing) noexcept {
    constexpr auto names = std::to_array<std::string_view>(
        {"plays", "title", "header", "spare", "left_out", "repeat", "unread", "no_tickets"});
    return names[std::to_underlying(standing)];
}

/// What `read_list` found in a text. `roster_of` returns its players once it has no questions.
struct Reading {
    /// A line of the text, or one item of a line that has several.
    struct Entry {
        std::string text;  ///< The name. If it does not play, the start of its text.
        ListPlace place{}; ///< Its location.
        Standing standing = Standing::plays; ///< Whether it plays.
        std::uint32_t twin = 0; ///< For a `repeat`, the index of the entry that it repeats.
    };

    /// A diagnostic. `Error{fault, excerpt}` can be described to a user.
    struct Question {
        Fault fault;         ///< The cause and the location.
        std::string excerpt; ///< A printable part of the text.
        std::optional<std::size_t>
            entry{}; ///< The index of its entry, unless it is about the whole list.
    };

    std::vector<Entry> entries{}; ///< In input order.
    std::vector<Question>
        questions{};               ///< In input order. `offers` returns ways to settle them all.
    std::vector<Column> columns{}; ///< The columns of the names. A list without a header has none.
    std::vector<std::vector<std::string>>
        preview{};                ///< The first rows of a table, to choose a column by.
    detail::NameList players{};   ///< The distinct names that play, as a range of `UserName`.
    std::size_t repeats = 0;      ///< The number of repeated names that were skipped.
    std::size_t markers = 0;      ///< The number of list markers, such as `1.`, that were removed.
    std::size_t quoted_lines = 0; ///< The number of lines that were inside quoted cells.
    std::vector<std::size_t> ticket_counts{}; ///< One per player, if the answers ask for tickets.
};

} // namespace dari::inline DARI_ABI
