// Converts user input to text that is safe to store, compare and print.
#pragma once

#include <dari/error.hpp>
#include <dari/text/detail/grapheme.hpp>
#include <dari/text/detail/normalize.hpp> // IWYU pragma: export
#include <dari/text/detail/unicode.hpp>
#include <dari/version.hpp>

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

namespace dari::inline DARI_ABI {

/// Returns `input` in NFC, trimmed, without invisible characters, and with each run of spaces
/// collapsed. Throws a *text error*: `not_utf8`, `text_too_long` above `max_text_bytes`,
/// `character_too_long`, or `control_character`, which includes an inner tab or line break.
[[nodiscard]] inline std::string clean(std::string_view input) {
    return detail::normalize_or_throw(input).text;
}

/// Returns a key that is equal for names that differ only in case, width, spacing or invisible
/// characters. Returns "" for input that `clean` rejects.
[[nodiscard]] inline std::string name_key(std::string_view input) {
    try {
        return detail::normalize_and_measure(input).key;
    } catch (const Error&) { // not_utf8
        return {};
    }
}

/// Returns the first `max_length` characters of `input` as one printable line, followed by "..." if
/// there are more. A control character becomes `<U+001B>`. Throws `not_utf8`.
[[nodiscard]] inline std::string excerpt(std::string_view input, std::size_t max_length = 20) {
    const auto clean_or_drop = [](std::string_view text) {
        detail::NormalizedText normalized = detail::normalize_and_measure(text);
        return normalized.fault ? "" : std::move(normalized.text);
    };
    std::string prefix;
    std::size_t length = 0;
    detail::for_each_grapheme(input, [&](std::string_view grapheme, detail::CodePoint first) {
        ++length;
        if (length > max_length) {
            return;
        }
        switch (first.kind()) {
        case detail::CodePointKind::space:
        case detail::CodePointKind::tab:
        case detail::CodePointKind::line_break: prefix += ' '; break;
        case detail::CodePointKind::control: prefix += '<' + first.name() + '>'; break;
        default: prefix += clean_or_drop(grapheme);
        }
    });
    return clean_or_drop(prefix) + (length > max_length ? "..." : "");
}

} // namespace dari::inline DARI_ABI
