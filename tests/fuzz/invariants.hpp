#pragma once

#include <dari/text.hpp>

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <string>

inline void expect(bool holds, const char* invariant) {
    if (!holds) {
        std::cerr << "Broken: " << invariant << '\n';
        std::abort();
    }
}

inline std::string text_of(const std::uint8_t* data, std::size_t size) {
    return {data, data + size};
}

/// Valid UTF-8 (or this throws), with no control character but the line feed.
inline void expect_printable(const std::string& text) {
    dari::detail::for_each_code_point(text, [](dari::detail::CodePoint read) {
        const char32_t point = read.value;
        const bool control = (point < 0x20 && point != U'\n') || (0x7F <= point && point <= 0x9F);
        const bool bidi =
            (0x2028 <= point && point <= 0x202E) || (0x2066 <= point && point <= 0x2069);
        expect(!control && !bidi, "no control characters");
    });
    expect(!text.contains(" \n"), "no trailing spaces");
}
