// Generates the same 624 words as std::seed_seq does for std::mt19937_64. The standard library
// divides four times per word, which would dominate the time of a small draw.
#pragma once

#include <dari/version.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace dari::inline DARI_ABI::detail {

class SeedSequence {
public:
    using result_type = std::uint32_t;

    explicit SeedSequence(std::string_view bytes) noexcept : bytes_{bytes} {}

    template <typename Iterator>
    void generate(Iterator words, Iterator end) const noexcept {
        for (Iterator word = words; word != end; ++word) {
            *word = 0x8B8B'8B8B;
        }
        result_type last = *words;
        const auto add = [&](result_type value, auto& word_k, auto& word_p, auto& word_q) {
            const result_type r1 = 1'664'525U * xor_shift(word_k ^ word_p ^ last);
            last = r1 + value;
            word_p += r1;
            word_q += last;
            word_k = last;
        };
        // The values are the number of bytes, then each byte, then zeros. Bytes are unsigned,
        // because char is signed on some platforms and not on others.
        const char* byte = bytes_.data();
        for_each_step(words, 0, 1, [&](result_type, auto&... operands) {
            add(static_cast<result_type>(bytes_.size()), operands...);
        });
        for_each_step(words, 1, bytes_.size() + 1, [&](result_type k, auto&... operands) {
            add(k + static_cast<unsigned char>(*byte++), operands...);
        });
        for_each_step(words, bytes_.size() + 1, n, add);

        const std::size_t m = std::max<std::size_t>(n, bytes_.size() + 1);
        for_each_step(words, m, m + n,
                      [&](result_type k, auto& word_k, auto& word_p, auto& word_q) {
                          const result_type r3 = 1'566'083'941U * xor_shift(word_k + word_p + last);
                          last = r3 - k;
                          word_p ^= r3;
                          word_q ^= last;
                          word_k = last;
                      });
    }

private:
    // The names are the standard's, in [rand.util.seedseq].
    static constexpr result_type n = 624;
    static constexpr result_type p = 306;
    static constexpr result_type q = 317;

    [[nodiscard]] static result_type xor_shift(result_type x) noexcept { return x ^ x >> 27U; }

    /// Calls `visit(k, words[k], words[k + p], words[k + q])`, all modulo n, for each k in a range.
    /// It iterates in runs within which no index wraps.
    static void for_each_step(auto words, std::size_t from, std::size_t to, auto visit) noexcept {
        while (from < to) {
            const std::size_t k = from % n;
            const std::size_t index_p = (k + p) % n;
            const std::size_t index_q = (k + q) % n;
            const std::size_t run = (std::min)({to - from, n - k, n - index_p, n - index_q});
            for (std::size_t step = 0; step < run; ++step) {
                visit(static_cast<result_type>(k + step), words[k + step], words[index_p + step],
                      words[index_q + step]);
            }
            from += run;
        }
    }

    std::string_view bytes_;
};

} // namespace dari::inline DARI_ABI::detail
