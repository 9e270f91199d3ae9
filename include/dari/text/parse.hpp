// The parser of integers.
#pragma once

#include <dari/bounded.hpp>
#include <dari/error.hpp>
#include <dari/text/clean.hpp>
#include <dari/text/detail/strings.hpp>
#include <dari/text/detail/unicode.hpp>
#include <dari/version.hpp>

#include <charconv>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace dari::inline DARI_ABI {
namespace detail {

/// Returns `clean(input)` with full-width forms as ASCII. NFKC would also turn 5² into 52.
[[nodiscard]] inline std::string to_half_width(std::string_view input) {
    constexpr char32_t offset = 0xFF01 - U'!';
    std::string text;
    for_each_code_point(clean(input), [&](CodePoint point) {
        if (point.is_in(0xFF01, 0xFF5E)) {
            text += static_cast<char>(point.value - offset);
        } else if (point.kind() != CodePointKind::joiner) {
            point.append_to(text);
        }
    });
    return text;
}

/// Returns the value of `text`, saturated to SIZE_MAX, or `nullopt` unless it is all ASCII digits.
[[nodiscard]] inline std::optional<std::size_t> parse_digits(std::string_view text) {
    std::size_t number = SIZE_MAX;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return !text.empty() && consists_of(text, digits) ? std::optional{number} : std::nullopt;
}

template <typename T>
concept BoundedNumber = std::constructible_from<T, std::int64_t> && (T::least <= T::most);

} // namespace detail

/// Returns the decimal integer in `input` as a `Bounded` type: `parse_number<LadderHeight>("
/// +05")`. Accepts full-width digits. Throws `not_a_number`, the range error of `T`, or a text
/// error of `clean`.
template <detail::BoundedNumber T>
[[nodiscard]] T parse_number(std::string_view input) {
    const std::string text = detail::to_half_width(input);
    const bool is_negative = text.starts_with('-');
    const auto number = detail::parse_digits(text.substr(is_negative || text.starts_with('+')));
    if (!number) {
        detail::throw_error({.code = ErrorCode::not_a_number, .least = T::least, .most = T::most});
    }
    return T{(is_negative ? -1 : 1) * detail::saturate(*number)};
}

} // namespace dari::inline DARI_ABI
