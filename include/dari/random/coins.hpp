// The sources of randomness, and the extraction of uniform bits from them.
#pragma once

#include <dari/bounded.hpp>
#include <dari/detail/support.hpp>
#include <dari/error.hpp>
#include <dari/version.hpp>

#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <random>
#include <type_traits>

namespace dari::inline DARI_ABI {

/// A standard random engine of up to 64 bits, or a reference to one.
template <typename T>
concept Engine = std::uniform_random_bit_generator<std::remove_reference_t<T>> &&
                 sizeof(std::invoke_result_t<T&>) <= sizeof(std::uint64_t);

namespace detail {

/// A bool, or an integer that must be 0 or 1.
template <typename T>
concept Coin = Integer<T> || std::same_as<T, bool>;

[[nodiscard]] constexpr Verdict check_coin(Coin auto coin) noexcept {
    return check_range(ErrorCode::not_a_coin, +coin, 0, 1);
}

} // namespace detail

/// An `Engine`, or a callable that returns one random bit (a coin) as a bool, 0 or 1. A function
/// that receives any other number from it throws `not_a_coin`.
template <typename T>
concept CoinSource = Engine<T> || detail::Coin<std::invoke_result_t<T&>>;

namespace detail {

// Overloads with these constraints are deleted, so that a wrong type causes one short error.
template <typename T>
concept NotACoinSource = !CoinSource<T>;
template <typename T>
concept NotAnEngine = !Engine<T>;

using Word = std::uint64_t;
inline constexpr std::size_t word_bits = 64;

/// Returns a word with its lowest `count` bits set. `count` may be 0, or 64 and more.
[[nodiscard]] constexpr Word make_low_mask(std::size_t count) noexcept {
    return count >= word_bits ? ~Word{0} : (Word{1} << count) - 1;
}

/// Splits the values of a source into uniform bits, least significant first. It calls the source
/// only when its buffer is empty, and discards the buffer on destruction.
template <CoinSource Source>
class BitStream {
public:
    constexpr explicit BitStream(Source& source) noexcept : source_{&source} {}

    /// Returns the next `count` bits, at most 64, with the first in the least significant bit.
    [[nodiscard]] constexpr Word next_bits(std::size_t count) {
        Word bits = buffer_;
        std::size_t remaining = count;
        while (remaining > buffered_count_) {
            remaining -= buffered_count_;
            buffer_ = next_value();
            buffered_count_ = bits_per_call;
            bits |= buffer_ << (count - remaining);
        }
        buffer_ = remaining < word_bits ? buffer_ >> remaining : 0;
        buffered_count_ -= remaining;
        return bits & make_low_mask(count);
    }

private:
    struct Limits {
        Word minimum, maximum;
    };
    static constexpr Limits limits = [] {
        if constexpr (Engine<Source>) {
            return Limits{(Source::min)(), (Source::max)()};
        } else {
            return Limits{0, 1};
        }
    }();
    static constexpr Word range = limits.maximum - limits.minimum;
    static constexpr std::size_t bits_per_call =
        range == ~Word{0} ? word_bits : static_cast<std::size_t>(std::bit_width(range + 1)) - 1;

    /// Rejection sampling: only the values below a power of two have uniform bits.
    constexpr Word next_value() {
        for (;;) {
            const auto sample = (*source_)();
            if constexpr (!Engine<Source>) {
                require(check_coin(sample));
            }
            const Word value = static_cast<Word>(sample) - limits.minimum;
            if (value <= make_low_mask(bits_per_call)) {
                return value;
            }
        }
    }

    Source* source_;
    Word buffer_ = 0;
    std::size_t buffered_count_ = 0;
};

} // namespace detail
} // namespace dari::inline DARI_ABI
