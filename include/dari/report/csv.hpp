// The outcome as CSV that a spreadsheet opens unchanged.
#pragma once

#include <dari/lottery/ladder_game.hpp>
#include <dari/report/results.hpp>
#include <dari/text/detail/strings.hpp>
#include <dari/text/detail/words.hpp>
#include <dari/text/writer.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <cstddef>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

namespace dari::inline DARI_ABI {
namespace detail {

/// The words that may occur between the digits of a date, a time or a number.
inline constexpr WordSet date_words{
    "e t a p am pm 년 월 일 시 분 초 오전 오후 年 月 日 時 时 分 秒 jan january feb february mar"
    " march apr april may jun june jul july aug august sep sept september oct october nov november"
    " dec december"};

/// Returns true if a spreadsheet would convert `text` to a formula, a date or a different number.
[[nodiscard]] inline bool needs_apostrophe(std::string_view text) {
    static constexpr CharacterSet formula_prefixes{"=+-@'\uFF1D\uFF0B\uFF0D\uFF20"};
    static constexpr WordSet booleans{"true false"};
    constexpr std::size_t max_exact_digits = 11; // A longer number is shown with an exponent.
    if (formula_prefixes.size_at(text, 0) > 0) {
        return true;
    }
    if (std::ranges::all_of(text, is_digit)) {
        return text.size() > max_exact_digits || (text.size() > 1 && text.front() == '0');
    }
    if (!may_have_digit(text)) {
        return text.size() <= std::string_view{"false"}.size() &&
               booleans.contains(fold_case_and_width(text));
    }
    const std::vector<std::string> words = split_words(fold_case_and_width(text));
    return std::ranges::any_of(words, starts_with_digit) &&
           std::ranges::all_of(words, [](const std::string& word) {
               return starts_with_digit(word) || date_words.contains(word);
           });
}

/// A leading apostrophe makes a spreadsheet keep the cell as text.
inline void write_cell(Writer& out, std::string_view text) {
    const bool is_guarded = needs_apostrophe(text);
    static constexpr CharacterSet delimiters{",;\""};
    const bool is_quoted =
        std::ranges::any_of(text, [](char byte) { return delimiters.may_start(byte); });
    if (is_guarded || is_quoted) {
        const std::string cell = (is_guarded ? "'" : "") + std::string{text};
        out << (is_quoted ? quote_text(cell) : cell);
    } else {
        out << text;
    }
}

inline void write_csv(Writer& out, const LadderGame& game) {
    out << "\xEF\xBB\xBFplayer,result\r\n"; // Excel needs the byte order mark to read UTF-8.
    for_each_assignment(game, [&](std::string_view player, std::string_view result) {
        write_cell(out, player);
        write_cell(out << ",", result);
        out << "\r\n";
    });
    out.flush();
}

} // namespace detail

/// Writes a byte order mark, the header `player,result`, and one row per player. A cell that a
/// spreadsheet would convert, such as `=1` or `007`, gets a leading `'`. Throws `write_failed`.
inline void write_csv(std::ostream& stream, const LadderGame& game) {
    Writer out{stream};
    detail::write_csv(out, game);
}

/// Returns the output of `write_csv` as a string.
[[nodiscard]] inline std::string csv_text(const LadderGame& game) {
    std::string text;
    Writer out{text};
    detail::write_csv(out, game);
    return text;
}

} // namespace dari::inline DARI_ABI
