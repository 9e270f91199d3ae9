// Seeds, from which games are replayed.
#pragma once

#include <dari/detail/support.hpp>
#include <dari/error.hpp>
#include <dari/random/detail/seed_sequence.hpp>
#include <dari/version.hpp>

#include <array>
#include <cstddef>
#include <random>
#include <string>
#include <string_view>

#ifdef __GLIBC__
#include <sys/random.h>
#endif

namespace dari::inline DARI_ABI {

/// Any non-empty text. The same bytes produce the same game on every platform and in every release.
class Seed {
public:
    /// Returns the fault that the constructor would throw for `text`.
    [[nodiscard]] static constexpr Verdict check(std::string_view text) noexcept {
        return text.empty() ? Verdict{Fault{ErrorCode::empty_seed}} : Verdict{};
    }

    /// Stores the bytes of `text` unchanged; use `parse_seed` for user input. Throws `empty_seed`.
    explicit Seed(std::string_view text) : text_{text} { detail::require(check(text)); }
    explicit Seed(detail::Integer auto) = delete; // A seed is text. Use std::to_string.

    /// Returns a seed of 128 bits of system entropy, as 32 hexadecimal digits.
    [[nodiscard]] static Seed fresh() {
        constexpr std::string_view digits = "0123456789abcdef";
        std::array<char, 32> text{};
        for (std::size_t index = 0; const unsigned char byte : read_system_entropy()) {
            text[index++] = digits[byte / 16U];
            text[index++] = digits[byte % 16U];
        }
        return Seed{{text.data(), text.size()}};
    }

    /// Returns the text, to display or store.
    [[nodiscard]] std::string text() const { return text_; }

    /// Returns a new engine at the start of this seed's sequence. It is not cryptographic.
    [[nodiscard]] std::mt19937_64 engine() const {
        detail::SeedSequence sequence{text_};
        return std::mt19937_64{sequence};
    }

    /// Compares the bytes.
    friend bool operator==(const Seed&, const Seed&) = default;

private:
    [[nodiscard]] static std::array<unsigned char, 16> read_system_entropy() {
        std::array<unsigned char, 16> bytes{};
#ifdef __GLIBC__
        // libstdc++'s random_device probes the processor first, which can take tens of
        // microseconds.
        if (getentropy(bytes.data(), bytes.size()) == 0) {
            return bytes;
        }
#endif
        std::random_device device;
        for (unsigned char& byte : bytes) {
            byte = static_cast<unsigned char>(device());
        }
        return bytes;
    }

    std::string text_;
};

} // namespace dari::inline DARI_ABI
