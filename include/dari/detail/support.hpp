// Concepts and helpers that every component uses.
#pragma once

#include <dari/version.hpp>

#include <concepts>
#include <ranges>
#include <type_traits>
#include <utility>

namespace dari::inline DARI_ABI::detail {

/// Never instantiates `T`, so it is safe in a constraint that users' incomplete types reach.
template <typename T, typename... Types>
concept OneOf = (std::same_as<T, Types> || ...);

/// Parameters take any integer type, so that a value is range-checked before it can wrap.
template <typename T>
concept Integer = std::integral<T> && !OneOf<T, bool, char>;

template <typename T>
concept SizedRange = std::ranges::sized_range<const T> && std::ranges::input_range<const T>;

template <typename T>
concept IntegerRange = SizedRange<T> && Integer<std::ranges::range_value_t<const T>>;

/// The return type of an accessor: `const T&` on an lvalue, and `T` on a temporary, where a
/// reference would dangle.
template <typename Self, typename T>
using RefOrValue = std::conditional_t<std::is_lvalue_reference_v<Self>, const T&, T>;

/// Calls a private constructor with arguments that the library has already validated.
struct Access {
    template <typename T, typename... Arguments>
    [[nodiscard]] static constexpr T make(Arguments&&... arguments) {
        return T(std::forward<Arguments>(arguments)...);
    }
};

} // namespace dari::inline DARI_ABI::detail
