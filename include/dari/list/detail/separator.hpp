// The delimiters that split a line into cells.
#pragma once

#include <dari/list/detail/markers.hpp>
#include <dari/text/detail/grapheme.hpp>
#include <dari/text/detail/strings.hpp>
#include <dari/text/detail/unicode.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace dari::inline DARI_ABI::detail {

/// A set of delimiters. Each has a token: a literal mark or word, or a keyword such as `comma` or
/// `space`. docs/lists.md lists the keywords.
class Separator {
public:
    Separator() = default;
    Separator(std::initializer_list<std::string_view> tokens) {
        for (const std::string_view token : tokens) {
            add(token);
        }
    }

    /// Adds the delimiters of `token`, unless it is present. `none` has no delimiter.
    void add(std::string_view token) {
        if (token.empty() || contains(token)) {
            return;
        }
        tokens_.emplace_back(token);
        if (token == "comma") {
            add_each(commas.all, Context::anywhere);
        } else if (token == "space" || token == "marks") {
            add_each(" \u3000\u00A0",
                     token == "space" ? Context::after_text : Context::before_marker);
        } else if (token == "digits") {
            add_delimiter(" ", Context::before_digit);
        } else if (token == "spaces") {
            add_delimiter("  ", Context::after_text);
        } else if (token == ":") {
            add_each(":\uFF1A", Context::outside_time);
        } else if (token == "tab") {
            add_delimiter("\t", Context::anywhere);
        } else if (token != "none") {
            const bool occurs_in_names = token == "-" || token == "&" || is_lower(token.front());
            add_delimiter(token, occurs_in_names ? Context::between_spaces : Context::anywhere);
        }
    }

    [[nodiscard]] const std::vector<std::string>& tokens() const noexcept { return tokens_; }
    [[nodiscard]] bool contains(std::string_view token) const {
        return std::ranges::find(tokens_, token) != tokens_.end();
    }
    [[nodiscard]] bool is_only(std::string_view token) const {
        return tokens_.size() == 1 && tokens_.front() == token;
    }
    /// Returns true if it splits at every kind of comma, as a list that a person typed needs.
    [[nodiscard]] bool is_informal() const { return contains("comma"); }
    /// Returns true if it is the delimiter of a program's export.
    [[nodiscard]] bool is_export() const {
        return is_only(",") || is_only("tab") || is_only(";") || is_only("|");
    }
    /// Returns true if the text may have a header, and line breaks inside quotation marks.
    [[nodiscard]] bool is_tabular() const {
        return is_export() || is_only("comma") || is_only("none");
    }

    /// Returns true if a delimiter starts with `byte`.
    [[nodiscard]] bool may_start(char byte) const noexcept {
        return is_first_byte_[static_cast<unsigned char>(byte)];
    }

    /// Returns the length in bytes of the delimiter at `offset` in `text`, or 0 if there is none.
    [[nodiscard]] std::size_t size_at(std::string_view text, std::size_t offset) const {
        const Delimiter* const delimiter = find_delimiter(text, offset);
        if (delimiter == nullptr) {
            return 0;
        }
        return delimiter->text == "  " ? measure_blank_prefix(text.substr(offset))
                                       : delimiter->text.size();
    }

    /// Returns the subset of the tokens that match somewhere in `text`.
    [[nodiscard]] Separator select_matching(std::string_view text) const {
        Separator subset;
        for (std::size_t offset = 0; offset < text.size(); ++offset) {
            if (const Delimiter* const delimiter = find_delimiter(text, offset)) {
                subset.add(tokens_[delimiter->token_index]);
            }
        }
        return subset;
    }

    friend bool operator==(const Separator& left, const Separator& right) {
        return left.tokens_ == right.tokens_;
    }

private:
    enum class Context : std::uint8_t {
        anywhere,
        after_text,
        between_spaces,
        outside_time,  ///< Not in `3:10`.
        before_marker, ///< Before `@` or `2.`.
        before_digit,
    };
    struct Delimiter {
        std::string text;
        Context context;
        std::size_t token_index;
    };

    void add_delimiter(std::string_view text, Context context) {
        delimiters_.push_back({std::string{text}, context, tokens_.size() - 1});
        is_first_byte_[static_cast<unsigned char>(text.front())] = true;
    }
    void add_each(std::string_view characters, Context context) {
        for_each_grapheme(characters,
                          [&](std::string_view text, CodePoint) { add_delimiter(text, context); });
    }

    [[nodiscard]] const Delimiter* find_delimiter(std::string_view text, std::size_t offset) const {
        if (!may_start(text[offset])) {
            return nullptr;
        }
        const auto match = std::ranges::find_if(delimiters_, [&](const Delimiter& delimiter) {
            return text.substr(offset).starts_with(delimiter.text) &&
                   is_in_context(delimiter.context, text.substr(0, offset),
                                 text.substr(offset + delimiter.text.size()));
        });
        return match == delimiters_.end() ? nullptr : &*match;
    }

    [[nodiscard]] static bool is_in_context(Context context, std::string_view before,
                                            std::string_view after) {
        const char previous = get_byte(before, before.size() - 1);
        switch (context) {
        case Context::after_text: return static_cast<unsigned char>(previous) > ' ';
        case Context::between_spaces: return previous == ' ' && after.starts_with(' ');
        case Context::outside_time: return !is_digit(previous) || !starts_with_digit(after);
        case Context::before_marker:
            if (after.starts_with('@')) { // `2. @하늘` is one item.
                return (previous != '.' && previous != ')') ||
                       !is_digit(get_byte(before, before.size() - 2));
            }
            return parse_marker(after).style == ListMarker::numbered;
        case Context::before_digit: return starts_with_digit(after);
        case Context::anywhere: break;
        }
        return true;
    }

    std::vector<std::string> tokens_;
    std::vector<Delimiter> delimiters_;
    std::array<bool, 256> is_first_byte_{};
};

/// How to split a text into cells.
struct Dialect {
    Separator separator;
    bool ignores_quotes = false;

    friend bool operator==(const Dialect&, const Dialect&) = default;
};

} // namespace dari::inline DARI_ABI::detail
