// The normalization behind `clean`, `name_key` and every label.
#pragma once

#include <dari/bounded.hpp>
#include <dari/error.hpp>
#include <dari/text/detail/grapheme.hpp>
#include <dari/text/detail/unicode.hpp>
#include <dari/version.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace dari::inline DARI_ABI {

/// The maximum length in bytes of a line of a dialogue, a seed, or any other text but a list.
inline constexpr std::size_t max_text_bytes = std::size_t{1} << 20U;

namespace detail {

/// The handling of code points that Unicode reserves as invisible. Seeds and stored games keep
/// them, because dropping one would change the game.
enum class ReservedPolicy : bool { drop, keep };

/// A valid `NormalizedText` that does not own its strings.
struct NormalizedView {
    std::string_view text{};
    std::string_view key{};
    std::uint32_t length = 0;
    std::uint32_t width = 0;
};

struct NormalizedText {
    std::string text{};
    std::string key{};      ///< Equal for texts that differ only in case, width or style.
    std::size_t length = 0; ///< In grapheme clusters.
    std::size_t width = 0;  ///< In terminal cells.
    Verdict fault{};        ///< If it is set, `text` is the excerpt for the error.

    [[nodiscard]] NormalizedView view() const noexcept {
        return {text, key, static_cast<std::uint32_t>(length), static_cast<std::uint32_t>(width)};
    }
};

/// With `keep`, a reserved code point is visible and a bidi embedding is a control character.
/// Stored seeds and records depend on that classification.
[[nodiscard]] inline CodePointKind classify_code_point(CodePoint point,
                                                       ReservedPolicy policy) noexcept {
    using enum CodePointKind;
    const CodePointKind kind = point.kind();
    if (policy == ReservedPolicy::keep && (kind == reserved || kind == embedding)) {
        return kind == reserved ? visible : control;
    }
    return kind;
}

/// Returns `input` trimmed, without invisible code points, and with each run of spaces collapsed.
[[nodiscard]] inline NormalizedText strip_invisible(std::string_view input, ReservedPolicy policy) {
    using enum CodePointKind;
    std::string output;
    CodePoint previous{};   // The last code point in the output, or 0 after a space.
    CodePoint terminator{}; // A line break or a tab after the text. Only space may follow it.
    while (!input.empty()) {
        const CodePoint point = pop_code_point(input);
        const CodePointKind kind = classify_code_point(point, policy);
        if (kind == control || (kind == visible && terminator.value != 0)) {
            const CodePoint invalid = kind == control ? point : terminator;
            return {.text = invalid.name(), .fault = Fault{ErrorCode::control_character}};
        }
        if (kind == visible || (previous.value != 0 && point.attaches_to(previous))) {
            if (previous.value == 0 && !output.empty()) {
                output += ' ';
            }
            point.append_to(output);
            previous = point;
        } else if (kind == space || kind == tab || kind == line_break) {
            if (kind != space && !output.empty()) {
                terminator = point;
            }
            previous = {};
        }
    }
    return {output};
}

/// Appends a printable `grapheme`, whose first code point is `first`, to both forms in `result`.
inline void append_grapheme(NormalizedText& result, std::string_view grapheme, CodePoint first) {
    ++result.length;
    if (grapheme.size() == first.size() && first.is_unmapped()) { // The common case.
        result.text += grapheme;
        result.key += grapheme;
        result.width += first.width();
        return;
    }
    // NFC lengthens a few clusters, so the length is checked before and after.
    const std::string composed = check_grapheme_length(grapheme)
                                     ? std::string{grapheme}
                                     : normalize_grapheme(grapheme, NormalForm::composed);
    if (const Verdict fault = check_grapheme_length(composed)) {
        result = {.fault = fault};
        return;
    }
    std::string without_joiners;
    for_each_code_point(composed, [&](CodePoint point) {
        if (point.kind() != CodePointKind::joiner) {
            point.append_to(without_joiners);
        }
    });
    result.text += composed;
    result.key += normalize_grapheme(without_joiners, NormalForm::folded);
    result.width += measure_grapheme_width(composed);
}

/// The general path of `normalize_and_measure`.
[[nodiscard]] inline NormalizedText normalize_graphemes(std::string_view input,
                                                        ReservedPolicy policy) {
    const NormalizedText printable = strip_invisible(input, policy);
    NormalizedText result;
    for_each_grapheme(printable.text, [&](std::string_view grapheme, CodePoint first) {
        if (!result.fault) {
            append_grapheme(result, grapheme, first);
        }
    });
    return printable.fault ? printable : result;
}

/// The fast path: returns the measures of `input` if it is already normalized, as most names are.
/// Its `key` is then `input` too, and still needs `to_ascii_lowercase`.
[[nodiscard]] inline std::optional<NormalizedView> measure_if_normalized(std::string_view input) {
    NormalizedView result{input, input};
    char32_t previous = U' ';
    for (std::string_view rest = input; !rest.empty(); ++result.length) {
        const char32_t value = pop_code_point_value(rest);
        if (is_hangul_syllable(value)) {
            result.width += 2;
        } else if ((U'!' <= value && value <= U'~') ||
                   (value == U' ' && previous != U' ' && !rest.empty())) {
            result.width += 1;
        } else if (const CodePoint point = CodePoint::from_value(value);
                   is_normalization_inert(point)) {
            result.width += static_cast<std::uint32_t>(point.width());
        } else {
            return std::nullopt;
        }
        previous = value;
    }
    return result;
}

[[nodiscard]] constexpr bool is_upper(char byte) noexcept { return 'A' <= byte && byte <= 'Z'; }

[[nodiscard]] inline std::string to_ascii_lowercase(std::string_view text) {
    std::string result{text};
    for (char& byte : result) {
        byte = is_upper(byte) ? static_cast<char>(byte - 'A' + 'a') : byte;
    }
    return result;
}

/// Normalizes `input`. Throws only `not_utf8`, and returns any other fault in the result.
[[nodiscard]] inline NormalizedText
normalize_and_measure(std::string_view input, ReservedPolicy policy = ReservedPolicy::drop) {
    if (const Verdict fault =
            check_range(ErrorCode::text_too_long, input.size(), 0, max_text_bytes)) {
        return {.fault = fault};
    }
    if (const std::optional<NormalizedView> view = measure_if_normalized(input)) {
        return {std::string{input}, to_ascii_lowercase(input), view->length, view->width};
    }
    return normalize_graphemes(input, policy);
}

/// Returns the result of `normalize_and_measure`, or throws its fault.
[[nodiscard]] inline NormalizedText
normalize_or_throw(std::string_view input, ReservedPolicy policy = ReservedPolicy::drop) {
    NormalizedText result = normalize_and_measure(input, policy);
    if (result.fault) {
        throw_error(*result.fault, result.text);
    }
    return result;
}

} // namespace detail
} // namespace dari::inline DARI_ABI
