// Labels: the names at the top of the rails, and the results at the bottom.
#pragma once

#include <dari/bounded.hpp>
#include <dari/detail/support.hpp>
#include <dari/error.hpp>
#include <dari/text/clean.hpp>
#include <dari/version.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <utility>

namespace dari::inline DARI_ABI {
namespace detail {

/// The maximum length of a label, and the code to report above it.
struct LengthLimit {
    std::size_t max_length;
    ErrorCode code;
};

/// Returns the fault that prevents `normalized` from being a label.
[[nodiscard]] inline Verdict check_label(const NormalizedView& normalized,
                                         LengthLimit limit) noexcept {
    return normalized.width == 0 ? Fault{ErrorCode::empty_item}
                                 : check_range(limit.code, normalized.length, 1, limit.max_length);
}
[[nodiscard]] inline Verdict check_label(const NormalizedText& normalized,
                                         LengthLimit limit) noexcept {
    return normalized.fault ? normalized.fault : check_label(normalized.view(), limit);
}

/// Returns `input` normalized. Throws a text error, or the fault of `check_label`.
[[nodiscard]] inline NormalizedText normalize_label(std::string_view input, LengthLimit limit) {
    NormalizedText normalized = normalize_or_throw(input);
    if (const Verdict fault = check_label(normalized, limit)) {
        throw_error(*fault, excerpt(normalized.text));
    }
    return normalized;
}

inline constexpr LengthLimit result_length_limit{100, ErrorCode::result_too_long};

} // namespace detail

/// A result or a name: `clean` text of 1 to 100 characters. Converts to `std::string_view`.
class Label {
public:
    /// The maximum length in characters.
    static constexpr std::size_t max_length = detail::result_length_limit.max_length;

    /// Stores `clean(input)`. Throws `empty_item`, `result_too_long`, or a text error of `clean`.
    explicit Label(std::string_view input)
        : Label{detail::normalize_label(input, detail::result_length_limit).view()} {}

    /// Returns the text.
    template <typename Self>
    [[nodiscard]] detail::RefOrValue<Self, std::string> text(this Self&& self) {
        return std::forward<Self>(self).text_;
    }
    /// Returns a view of the text, which is valid as long as this label is.
    operator std::string_view() const noexcept { return text_; } // NOLINT(*-explicit-*)

    /// Returns the length in user-perceived characters: 👍🏽 is one.
    [[nodiscard]] std::size_t length() const noexcept { return length_; }
    /// Returns the width in terminal cells: 가 takes two.
    [[nodiscard]] std::size_t width() const noexcept { return width_; }

    /// Compares the texts byte for byte.
    friend bool operator==(const Label&, const Label&) = default;
    /// Compares the text with `text` byte for byte. To ignore case and width, compare `name_key`s.
    friend bool operator==(const Label& label, std::string_view text) noexcept {
        return label.text_ == text;
    }

protected:
    friend struct detail::Access;

    /// `normalized` must have passed `check_label`.
    explicit Label(const detail::NormalizedView& normalized)
        : text_{normalized.text}, length_{normalized.length}, width_{normalized.width} {}

private:
    std::string text_;
    std::uint32_t length_;
    std::uint32_t width_;
};

/// The maximum length of a name in characters, from 1 to 100. Any other value throws `name_limit`.
using NameLimit = Bounded<1, Label::max_length, ErrorCode::name_limit>;

/// The specification's limit of 5 characters: the default of `UserName` and `Participants`.
inline constexpr NameLimit default_name_limit{5};
/// The highest limit, 100 characters: the default of `read_roster`.
inline constexpr NameLimit roster_name_limit{Label::max_length};

namespace detail {

[[nodiscard]] constexpr LengthLimit to_length_limit(NameLimit limit) noexcept {
    return {limit.value(), ErrorCode::name_too_long};
}

} // namespace detail

/// A player's name: a `Label` of at most a `NameLimit` characters.
class UserName : public Label {
public:
    /// The width of a column of the text picture, unless a label is wider.
    static constexpr std::size_t cells = 5;

    /// Stores `clean(input)`. Throws `empty_item`, `name_too_long` above `limit`, or a text error
    /// of `clean`.
    explicit UserName(std::string_view input, NameLimit limit = default_name_limit)
        : UserName{detail::normalize_label(input, detail::to_length_limit(limit)).view()} {}

    /// Returns the name padded to five cells: right-aligned, with one space after a shorter name.
    [[nodiscard]] std::string formatted() const {
        return width() < cells ? std::string(cells - 1 - width(), ' ') + text() + ' ' : text();
    }

private:
    friend struct detail::Access;

    explicit UserName(const detail::NormalizedView& normalized) : Label{normalized} {}
};

} // namespace dari::inline DARI_ABI

/// Hashes a `Label` or a `UserName`.
template <dari::detail::OneOf<dari::Label, dari::UserName> T>
struct std::hash<T> { // NOLINT(*-dcl58-cpp,*-std-namespace-*): both are dari's own types.
    /// Returns the hash of the text.
    [[nodiscard]] std::size_t operator()(const T& label) const noexcept {
        return std::hash<std::string_view>{}(label);
    }
};
