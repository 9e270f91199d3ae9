// Word lists and word splitting, for the list reader and the CSV writer.
#pragma once

#include <dari/text/clean.hpp>
#include <dari/text/detail/strings.hpp>
#include <dari/text/detail/unicode.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace dari::inline DARI_ABI::detail {

/// A constant set of lower-case words. A Latin word matches only at word boundaries.
class WordSet {
public:
    /// `words` is separated by single spaces, and must outlive the set.
    constexpr explicit WordSet(std::string_view words) {
        for (std::size_t start = 0; start < words.size(); ++size_) {
            const std::size_t end = (std::min)(words.find(' ', start), words.size());
            words_.at(size_) = words.substr(start, end - start);
            has_prefix_hash_.at(hash_prefix(words_.at(size_))) = true;
            has_suffix_hash_.at(hash_suffix(words_.at(size_))) = true;
            start = end + 1;
        }
    }

    [[nodiscard]] const std::string_view* begin() const noexcept { return words_.data(); }
    [[nodiscard]] const std::string_view* end() const noexcept { return words_.data() + size_; }

    [[nodiscard]] bool contains(std::string_view text) const noexcept {
        return has_prefix_hash_[hash_prefix(text)] && std::find(begin(), end(), text) != end();
    }
    [[nodiscard]] bool matches_suffix(std::string_view text) const noexcept {
        return has_suffix_hash_[hash_suffix(text)] &&
               std::any_of(begin(), end(), [&](std::string_view word) {
                   return get_byte(text, text.size() - 1) == word.back() &&
                          matches_at(text, word, text.size() - word.size());
               });
    }
    [[nodiscard]] bool matches_prefix(std::string_view text) const noexcept {
        return has_prefix_hash_[hash_prefix(text)] &&
               std::any_of(begin(), end(), [&](std::string_view word) {
                   return get_byte(text, 0) == word.front() && matches_at(text, word, 0);
               });
    }
    [[nodiscard]] bool matches_anywhere(std::string_view text) const noexcept {
        return std::any_of(begin(), end(), [&](std::string_view word) {
            return matches_at(text, word, text.find(word));
        });
    }

private:
    static constexpr std::size_t capacity = 160;

    /// Hashes the byte at the edge of a text and, unless that is a whole character, its neighbour.
    [[nodiscard]] static constexpr std::uint8_t hash_edge(char outer, char inner) noexcept {
        const auto byte = static_cast<std::uint8_t>(outer);
        return byte < 0x80
                   ? byte
                   : static_cast<std::uint8_t>(61 * byte + static_cast<std::uint8_t>(inner));
    }
    [[nodiscard]] static constexpr std::uint8_t hash_prefix(std::string_view text) noexcept {
        return hash_edge(get_byte(text, 0), get_byte(text, 1));
    }
    [[nodiscard]] static constexpr std::uint8_t hash_suffix(std::string_view text) noexcept {
        return hash_edge(get_byte(text, text.size() - 1), get_byte(text, text.size() - 2));
    }

    [[nodiscard]] static bool matches_at(std::string_view text, std::string_view word,
                                         std::size_t offset) {
        const auto is_latin = [&](std::size_t index) { return is_lower(get_byte(text, index)); };
        return offset < text.size() && text.substr(offset).starts_with(word) &&
               !(is_latin(offset) && (is_latin(offset - 1) || is_latin(offset + word.size())));
    }

    std::array<std::string_view, capacity> words_{};
    std::size_t size_ = 0;
    // Every name is tested against several sets, and these reject most of them in one step.
    std::array<bool, 256> has_prefix_hash_{};
    std::array<bool, 256> has_suffix_hash_{};
};

/// Longer text is neither a known word nor a name of 100 characters.
inline constexpr std::size_t max_folded_bytes = 400;

/// Returns `input` on one line, in lower case and at half width. Returns "" if it is not printable,
/// or longer than `max_folded_bytes`.
[[nodiscard]] inline std::string fold_case_and_width(std::string_view input) {
    std::string text{input.size() > max_folded_bytes ? "" : input};
    std::ranges::replace_if(
        text, [](char byte) { return byte == '\t' || byte == '\n' || byte == '\r'; }, ' ');
    return normalize_and_measure(text).key;
}

/// A fast test with no false negatives. Full-width digits start with the byte EF.
[[nodiscard]] inline bool may_have_digit(std::string_view text) noexcept {
    return std::ranges::any_of(text, [](char byte) { return is_digit(byte) || byte == '\xEF'; });
}

/// Returns the runs of letters and the runs of digits in folded text: `총`, `3`, `명` for `총 3명`.
[[nodiscard]] inline std::vector<std::string> split_words(std::string_view folded) {
    std::vector<std::string> words;
    bool was_letter = false;
    bool was_digit = false;
    for_each_code_point(folded, [&](CodePoint point) {
        const bool is_letter = point.is_letter() || point.value == U'_';
        const bool is_ascii_digit = point.is_in(U'0', U'9');
        if (is_letter || is_ascii_digit) {
            const bool continues_word = is_letter ? was_letter : was_digit;
            point.append_to(continues_word ? words.back() : words.emplace_back());
        }
        was_letter = is_letter;
        was_digit = is_ascii_digit;
    });
    return words;
}

} // namespace dari::inline DARI_ABI::detail
