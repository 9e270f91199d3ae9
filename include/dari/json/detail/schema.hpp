// The fields that dari's JSON can have, and their types.
#pragma once

#include <dari/version.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string_view>
#include <utility>

namespace dari::inline DARI_ABI::detail {

enum class FieldType : std::uint8_t {
    unknown,
    number,
    text,
    numbers,
    texts,
    rows,       ///< For each row, the gaps that have a rung.
    pairs,      ///< Pairs of indices.
    assignments ///< Objects with a player and a result.
};

[[nodiscard]] inline FieldType get_field_type(std::string_view name) noexcept {
    using enum FieldType;
    static constexpr auto fields = std::to_array<std::pair<std::string_view, FieldType>>({
        {"version", number},        {"height", number},    {"prize_count", number},
        {"known", number},          {"attempts", number},  {"seed", text},
        {"generator", text},        {"bridge", text},      {"steps", text},
        {"added_rows", numbers},    {"revealed", numbers}, {"bottom", numbers},
        {"ticket_counts", numbers}, {"players", texts},    {"typed_results", texts},
        {"results", texts},         {"fill", texts},       {"rows", rows},
        {"added_rungs", pairs},     {"exclusions", pairs}, {"assignments", assignments},
    });
    for (const auto& [field, type] : fields) {
        if (field == name) {
            return type;
        }
    }
    return unknown;
}

/// A JSON value, or the start of one.
enum class Token : std::uint8_t { unsigned_number, string, array, object, other };

/// Returns true if a field of `type` has `token` at the nesting level `depth`.
[[nodiscard]] constexpr bool allows_token(FieldType type, std::size_t depth, Token token) noexcept {
    using enum Token;
    const auto matches_nesting = [&](std::initializer_list<Token> levels) {
        return depth < levels.size() && levels.begin()[depth] == token;
    };
    switch (type) {
    case FieldType::number: return matches_nesting({unsigned_number});
    case FieldType::text: return matches_nesting({string});
    case FieldType::numbers: return matches_nesting({array, unsigned_number});
    case FieldType::texts: return matches_nesting({array, string});
    case FieldType::rows:
    case FieldType::pairs: return matches_nesting({array, array, unsigned_number});
    case FieldType::assignments: return matches_nesting({array, object, string});
    case FieldType::unknown: break;
    }
    return true;
}

} // namespace dari::inline DARI_ABI::detail
