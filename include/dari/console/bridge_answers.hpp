// The parsers of the bridge's one-letter answers.
#pragma once

#include <dari/bridge/bridge.hpp>
#include <dari/error.hpp>
#include <dari/text/detail/unicode.hpp>
#include <dari/text/parse.hpp>
#include <dari/version.hpp>

#include <string>
#include <string_view>

namespace dari::inline DARI_ABI {
namespace detail {

/// Returns true if `input` is the upper-case letter `yes`, and false if it is `no`.
[[nodiscard]] inline bool parse_choice(std::string_view input, char yes, char no) {
    const std::string answer = to_half_width(input);
    std::string_view rest = answer;
    const CodePoint letter = rest.empty() ? CodePoint::from_value(0) : pop_code_point(rest);
    const auto matches = [&](int ascii) { return letter.value == static_cast<char32_t>(ascii); };
    ErrorCode code = ErrorCode::not_a_choice;
    if (rest.empty()) {
        if (matches(yes) || matches(no)) {
            return matches(yes);
        }
        if (matches(yes - 'A' + 'a') || matches(no - 'A' + 'a')) {
            code = ErrorCode::lower_case;
        } else if (letter.is_in(0x3131, 0x318E) || letter.is_in(0x1100, 0x11FF)) { // A jamo.
            code = ErrorCode::korean_keyboard;
        }
    }
    throw_error({code}, std::string{yes, ',', ' ', no});
}

} // namespace detail

/// Returns `Side::up` for `U` and `Side::down` for `D`. Throws `lower_case`, `korean_keyboard`,
/// `not_a_choice`, or a text error of `clean`.
[[nodiscard]] inline Side parse_side(std::string_view input) {
    return detail::parse_choice(input, 'U', 'D') ? Side::up : Side::down;
}

/// Returns true for `R` (retry) and false for `Q` (quit). Throws `lower_case`, `korean_keyboard`,
/// `not_a_choice`, or a text error of `clean`.
[[nodiscard]] inline bool parse_retry(std::string_view input) {
    return detail::parse_choice(input, 'R', 'Q');
}

} // namespace dari::inline DARI_ABI
