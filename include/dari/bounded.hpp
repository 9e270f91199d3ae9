// Integers whose range is checked at construction.
#pragma once

#include <dari/detail/support.hpp>
#include <dari/error.hpp>
#include <dari/version.hpp>

#include <compare>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace dari::inline DARI_ABI {
namespace detail {

[[nodiscard]] constexpr std::int64_t saturate(Integer auto value) noexcept {
    return std::in_range<std::int64_t>(value) ? static_cast<std::int64_t>(value) : INT64_MAX;
}

/// Returns a fault with `code` unless `minimum <= value <= maximum`.
[[nodiscard]] constexpr Verdict check_range(ErrorCode code, Integer auto value,
                                            Integer auto minimum, Integer auto maximum) noexcept {
    if (std::cmp_less(value, minimum) || std::cmp_greater(value, maximum)) {
        return Fault{code, saturate(value), saturate(minimum), saturate(maximum)};
    }
    return {};
}

/// Returns a fault with `code` unless `0 <= index < size`.
[[nodiscard]] constexpr Verdict check_index(ErrorCode code, Integer auto index,
                                            std::size_t size) noexcept {
    return check_range(code, index, 0, saturate(size) - 1);
}

/// Returns `size_mismatch` unless `actual == expected`.
[[nodiscard]] constexpr Verdict check_same_size(std::size_t actual, std::size_t expected) noexcept {
    return check_range(ErrorCode::size_mismatch, actual, expected, expected);
}

enum class Conversion : bool { explicit_only, implicit };

} // namespace detail

/// An integer from `Least` to `Most`. Constructing it from any other value throws `Code`.
template <std::size_t Least, std::size_t Most, ErrorCode Code,
          detail::Conversion From = detail::Conversion::explicit_only>
class Bounded {
public:
    static constexpr std::size_t least = Least; ///< The minimum value.
    static constexpr std::size_t most = Most;   ///< The maximum value.

    /// Returns the fault that the constructor would throw for `value`.
    [[nodiscard]] static constexpr Verdict check(detail::Integer auto value) noexcept {
        return detail::check_range(Code, value, Least, Most);
    }

    /// Stores `value`. Throws `Code` unless it is from `least` to `most`.
    template <detail::Integer T>
    constexpr explicit(From == detail::Conversion::explicit_only) Bounded(T value)
        : value_{static_cast<std::uint32_t>(value)} {
        detail::require(check(value));
    }

    /// Returns the integer.
    [[nodiscard]] constexpr std::size_t value() const noexcept { return value_; }

    /// Compares the values.
    friend constexpr bool operator==(Bounded, Bounded) = default;
    /// Orders by value.
    friend constexpr auto operator<=>(Bounded, Bounded) = default;

    /// Compares with any integer, even one that is out of range.
    friend constexpr bool operator==(Bounded left, detail::Integer auto right) noexcept {
        return std::cmp_equal(left.value_, right);
    }
    /// Orders against any integer, even one that is out of range.
    friend constexpr std::strong_ordering operator<=>(Bounded left,
                                                      detail::Integer auto right) noexcept {
        return std::int64_t{left.value_} <=> detail::saturate(right);
    }

private:
    static_assert(Most <= UINT32_MAX);
    std::uint32_t value_;
};

} // namespace dari::inline DARI_ABI
