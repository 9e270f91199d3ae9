// The types of lint rules and of their findings.
#pragma once

#include <dari/detail/support.hpp>
#include <dari/error.hpp>
#include <dari/version.hpp>

#include <cstddef>
#include <cstdint>
#include <utility>

namespace dari::inline DARI_ABI::detail {

/// The kinds of entry that a rule applies to. An entry has several.
enum class Scope : std::uint8_t {
    none = 0,
    row = 1U << 0U, ///< A row of a table.
    top_row = 1U << 1U,
    line = 1U << 2U,       ///< A line of a plain list.
    title_line = 1U << 3U, ///< A line after a blank one, or with only flagged lines above it.
    last_line = 1U << 4U,  ///< A line with only flagged lines below it.
    item = 1U << 5U,       ///< One of several names in a line.
    first_item = 1U << 6U,
    last_item = 1U << 7U,
};

/// The ways in which a user can state that an entry is meant as written.
enum class OptionMask : std::uint8_t {
    no_option = 0,
    lines = 1U << 0U,
    separator = 1U << 1U,
    columns = 1U << 2U,
    lines_and_columns = 1U << 3U,
    ranges = 1U << 4U,
    quotes = 1U << 5U, ///< The entry is in quotation marks.
    name = 1U << 6U,   ///< The entry is in `Answers::named`.
    tickets = 1U << 7U,
};

template <OneOf<Scope, OptionMask> Flags>
[[nodiscard]] constexpr Flags operator|(Flags left, Flags right) noexcept {
    return static_cast<Flags>(std::to_underlying(left) | std::to_underlying(right));
}
template <OneOf<Scope, OptionMask> Flags>
[[nodiscard]] constexpr bool intersects(Flags left, Flags right) noexcept {
    return (std::to_underlying(left) & std::to_underlying(right)) != 0;
}
template <OneOf<Scope, OptionMask> Flags>
[[nodiscard]] constexpr Flags flag_if(bool condition, Flags flag) noexcept {
    return condition ? flag : Flags{};
}

/// What a match suggests, which decides its fix-it and the order of the offers.
enum class Finding : std::uint8_t {
    not_a_player, ///< The first offer omits the line.
    unusual_name, ///< Only its shape differs. The first offer keeps the line, and another omits it.
    misread,      ///< It holds players, but may be split wrongly. No offer omits it.
};

struct EntryContext;

struct LintRule {
    ErrorCode code;
    Scope scope;
    bool (*matches)(const EntryContext&);
    OptionMask suppressed_by; ///< Any one of these suppresses it, and so does `name`.
    Finding finding;
};

/// Every line of a long log has one, so it is kept small.
struct Diagnostic {
    std::size_t entry_index = 0;
    const LintRule* rule = nullptr; ///< Null for an error, which no option suppresses.
    const Fault* error = nullptr;   ///< Null for a lint rule. It points into the Document.
    bool is_suppressed = false;

    [[nodiscard]] ErrorCode code() const noexcept {
        return rule != nullptr ? rule->code : error->code;
    }
    [[nodiscard]] Fault fault() const noexcept {
        return rule != nullptr ? Fault{rule->code} : *error;
    }
};

} // namespace dari::inline DARI_ABI::detail
