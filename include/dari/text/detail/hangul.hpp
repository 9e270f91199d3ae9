// Splits Hangul into the keystrokes that compose it.
#pragma once

#include <dari/text/detail/strings.hpp>
#include <dari/text/detail/unicode.hpp>
#include <dari/version.hpp>

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace dari::inline DARI_ABI::detail {

/// Returns `key`, a `name_key`, with each syllable and jamo replaced by its keystrokes. The result
/// for an unfinished word, such as `김민ㅅ` or `갈`, is a prefix of that for `김민수` or `가람`.
[[nodiscard]] inline std::string to_keystrokes(std::string_view key) {
    // Each table is in the order of Unicode's conjoining jamo.
    static const std::vector<std::string_view> initials =
        split_at("ㄱ ㄲ ㄴ ㄷ ㄸ ㄹ ㅁ ㅂ ㅃ ㅅ ㅆ ㅇ ㅈ ㅉ ㅊ ㅋ ㅌ ㅍ ㅎ", ' ');
    static const std::vector<std::string_view> vowels = split_at(
        "ㅏ ㅐ ㅑ ㅒ ㅓ ㅔ ㅕ ㅖ ㅗ ㅗㅏ ㅗㅐ ㅗㅣ ㅛ ㅜ ㅜㅓ ㅜㅔ ㅜㅣ ㅠ ㅡ ㅡㅣ ㅣ", ' ');
    static const std::vector<std::string_view> finals = // The first is the absence of a final.
        split_at(" ㄱ ㄲ ㄱㅅ ㄴ ㄴㅈ ㄴㅎ ㄷ ㄹ ㄹㄱ ㄹㅁ ㄹㅂ ㄹㅅ ㄹㅌ ㄹㅍ ㄹㅎ ㅁ ㅂ ㅂㅅ ㅅ "
                 "ㅆ ㅇ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ",
                 ' ');
    constexpr char32_t first_syllable = 0xAC00;
    constexpr char32_t first_initial = 0x1100;
    constexpr char32_t last_initial = 0x1112;
    std::string keystrokes;
    for_each_code_point(key, [&](CodePoint point) {
        if (is_hangul_syllable(point.value)) {
            const std::size_t index = point.value - first_syllable;
            keystrokes.append(initials[index / finals.size() / vowels.size()])
                .append(vowels[index / finals.size() % vowels.size()])
                .append(finals[index % finals.size()]);
        } else if (point.is_in(first_initial, last_initial)) {
            keystrokes += initials[point.value - first_initial];
        } else {
            point.append_to(keystrokes);
        }
    });
    return keystrokes;
}

} // namespace dari::inline DARI_ABI::detail
