// Grapheme clusters, which the public API calls characters: segmentation, width and normalization.
#pragma once

#include <dari/bounded.hpp>
#include <dari/error.hpp>
#include <dari/text/detail/unicode.hpp>
#include <dari/version.hpp>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <string>
#include <string_view>
#include <utility>

namespace dari::inline DARI_ABI::detail {

/// Calls `visit(bytes, first_code_point)` for each grapheme cluster of `text`.
void for_each_grapheme(std::string_view text,
                       std::invocable<std::string_view, CodePoint> auto visit) {
    utf8proc_int32_t state = 0;
    while (!text.empty()) {
        std::string_view rest = text;
        const CodePoint first = pop_code_point(rest);
        auto last = static_cast<utf8proc_int32_t>(first.value);
        const std::size_t tail_size = measure_prefix(rest, [&](CodePoint point) {
            const auto next = static_cast<utf8proc_int32_t>(point.value);
            return !utf8proc_grapheme_break_stateful(std::exchange(last, next), next, &state);
        });
        const std::size_t size = text.size() - rest.size() + tail_size;
        visit(text.substr(0, size), first);
        text.remove_prefix(size);
    }
}

/// The longest emoji has 10 code points. The limit exists because utf8proc sorts the combining
/// marks of a cluster in quadratic time.
inline constexpr std::size_t max_grapheme_code_points = 16;

[[nodiscard]] inline Verdict check_grapheme_length(std::string_view grapheme) {
    std::size_t count = 0;
    for_each_code_point(grapheme, [&](CodePoint) { ++count; });
    return check_range(ErrorCode::character_too_long, count, 0, max_grapheme_code_points);
}

/// Returns the width in terminal cells. A cluster with any wide code point takes exactly two.
[[nodiscard]] inline std::size_t measure_grapheme_width(std::string_view grapheme) {
    constexpr char32_t emoji_style = 0xFE0F;
    std::size_t sum = 0;
    bool is_wide = false;
    for_each_code_point(grapheme, [&](CodePoint point) {
        is_wide = is_wide || point.width() == 2 || (point.value == emoji_style && sum > 0);
        sum += point.width();
    });
    return is_wide ? 2 : sum;
}

/// `composed` is NFC. `folded` is NFKC with case folding.
enum class NormalForm : std::uint16_t {
    composed = UTF8PROC_STABLE | UTF8PROC_COMPOSE,
    folded = composed | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD,
};

/// Returns `grapheme` in `form`. It must have passed `check_grapheme_length`.
[[nodiscard]] inline std::string normalize_grapheme(std::string_view grapheme, NormalForm form) {
    constexpr std::size_t capacity = max_grapheme_code_points * 18; // NFKC turns one into up to 18.
    const auto options = static_cast<utf8proc_option_t>(form);
    std::array<utf8proc_int32_t, capacity> parts; // NOLINT(*-member-init): written next.
    const utf8proc_ssize_t size = utf8proc_decompose(as_bytes(grapheme), std::ssize(grapheme),
                                                     parts.data(), capacity, options);
    require(check_range(ErrorCode::character_too_long, size, 0, capacity));
    std::string text;
    for (utf8proc_int32_t *piece = parts.data(), *const end = piece + size; piece != end;) {
        // utf8proc 2.8 drops U+11A7 after a syllable. It composes with nothing, so split there.
        utf8proc_int32_t* const piece_end = std::find(piece + 1, end, 0x11A7);
        std::for_each_n(
            piece, utf8proc_normalize_utf32(piece, piece_end - piece, options),
            [&](utf8proc_int32_t value) { CodePoint::from_value(value).append_to(text); });
        piece = piece_end;
    }
    return text;
}

/// Returns true if `point` is visible, never clusters with another such code point, and is the
/// same in every normal form.
[[nodiscard]] inline bool is_normalization_inert(CodePoint point) {
    const unsigned break_class = point.property->boundclass;
    std::string bytes;
    point.append_to(bytes);
    return point.kind() == CodePointKind::visible &&
           (break_class == UTF8PROC_BOUNDCLASS_OTHER ||
            break_class == UTF8PROC_BOUNDCLASS_EXTENDED_PICTOGRAPHIC) &&
           (point.is_unmapped() || normalize_grapheme(bytes, NormalForm::folded) == bytes);
}

} // namespace dari::inline DARI_ABI::detail
