// A user's answers to the reader's questions.
#pragma once

#include <dari/list/line_set.hpp>
#include <dari/version.hpp>

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace dari::inline DARI_ABI {

/// The options of the reader. Each overrules a guess, and settles the questions about it.
struct Answers {
    /// The columns of names: headings or 1-based numbers, whose cells are joined with a space. A
    /// single `2+4` reads both columns in turn, and `2-` or `1-5` every cell in that range.
    std::vector<std::string> columns{};
    /// The lines that play. It settles every question about a whole line.
    std::optional<LineSet> lines{};
    /// If true, a repeated name plays once, at its first position.
    bool unique = false;
    /// Up to 32 marks, words or keywords that split a line, with spaces between them: `comma :
    /// and`.
    std::string separator{};
    /// If true, `1-20`, `001-050` and `A01-A20` expand to each name in the range.
    bool ranges = false;
    /// Whether the entries with a given name play, wherever they are. Case and width are ignored.
    std::map<std::string, bool> named{};
    /// If true, a repeated name is another person, and gets a number: `민수 (2)`.
    bool namesakes = false;
    /// If true, quotation marks are ordinary text.
    bool ignore_quotes = false;
    /// Where each player's number of tickets is: `suffix` for `name*3` or `name x3`, `repeats` for
    /// repeated names, or a column's heading or number. With `none`, such text is read as written.
    std::string tickets{};

    /// Compares every member.
    friend bool operator==(const Answers&, const Answers&) = default;
};

} // namespace dari::inline DARI_ABI
