// Wraps and writes text for an SVG, which cannot wrap or measure text by itself.
#pragma once

#include <dari/text/detail/grapheme.hpp>
#include <dari/text/detail/unicode.hpp>
#include <dari/text/writer.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

namespace dari::inline DARI_ABI::detail {

/// Returns an upper bound on the width of a character in common sans-serif fonts at 16 pixels.
[[nodiscard]] inline std::size_t estimate_pixel_width(CodePoint first) noexcept {
    if (first.value > U'~') {
        return first.width() == 2 && first.is_left_to_right() && !first.is_in(0x1F000, 0x1FFFF)
                   ? 17
                   : 21;
    }
    const bool is_narrow = first.value == U' ' || first.is_in(U'0', U'9') ||
                           (first.is_in(U'a', U'z') && first.value != U'm' && first.value != U'w');
    return is_narrow ? 12 : 18;
}

/// One line of a wrapped label.
struct SvgLine {
    std::string_view text;
    std::size_t pixels = 0;
    bool right_to_left = false; ///< Whether the label's first letter is right-to-left.
};

/// Text broken at spaces into lines of about `target_width` pixels. A word wider than `max_width`
/// is broken, preferably at a number or at punctuation. Holds views into `text`.
class WrappedText {
public:
    WrappedText(std::string_view text, std::size_t target_width, std::size_t max_width) {
        std::vector<Glyph> glyphs;
        glyphs.reserve(text.size() / 2 + 1);
        std::optional<bool> right_to_left;
        for_each_grapheme(text, [&](std::string_view bytes, CodePoint first) {
            glyphs.push_back({bytes, bytes.size() > 4 ? 21 : estimate_pixel_width(first)});
            if (!right_to_left && (first.is_left_to_right() || first.is_right_to_left())) {
                right_to_left = first.is_right_to_left();
            }
        });
        for (std::size_t next = 0; next < glyphs.size();) {
            SvgLine line{{}, 0, right_to_left.value_or(false)};
            const char* const start = glyphs[next].bytes.data();
            for (const std::size_t end = find_line_end(glyphs, next, target_width, max_width);
                 next < end; ++next) {
                line.text = {start, line.text.size() + glyphs[next].bytes.size()};
                line.pixels += glyphs[next].pixels;
            }
            pixels = (std::max)(pixels, lines.emplace_back(line).pixels);
        }
    }

    std::vector<SvgLine> lines;
    std::size_t pixels = 0; ///< The width of the max_width line.

private:
    struct Glyph {
        std::string_view bytes;
        std::size_t pixels;

        [[nodiscard]] bool is_one_of(std::string_view ascii) const noexcept {
            return bytes.size() == 1 && ascii.contains(bytes.front());
        }
    };

    /// Returns the index of the first glyph that is not on the line that begins at `start`.
    [[nodiscard]] static std::size_t find_line_end(const std::vector<Glyph>& glyphs,
                                                   std::size_t start, std::size_t target_width,
                                                   std::size_t max_width) noexcept {
        std::size_t space_break = 0;
        std::size_t joint_break = 0;
        std::size_t width = glyphs[start].pixels;
        for (std::size_t index = start + 1; index < glyphs.size(); ++index) {
            const Glyph& before = glyphs[index - 1];
            if (before.bytes == " ") {
                space_break = index;
            }
            const bool is_joint = glyphs[index].is_one_of("0123456789")
                                      ? !before.is_one_of("0123456789,.")
                                      : before.is_one_of("@/_-.");
            if (is_joint) {
                joint_break = index;
            }
            width += glyphs[index].pixels;
            if (glyphs[index].bytes != " " &&
                width > (space_break > 0 ? target_width : max_width)) {
                const std::size_t in_word = joint_break > 0 ? joint_break : index;
                return space_break > 0 ? space_break : in_word;
            }
        }
        return glyphs.size();
    }
};

inline void write_escaped(Writer& out, std::string_view text) {
    for (const char& byte : text) {
        switch (byte) {
        case '&': out << "&amp;"; break;
        case '<': out << "&lt;"; break;
        case '>': out << "&gt;"; break;
        default: out << std::string_view{&byte, 1};
        }
    }
}

/// Right-to-left text is put in an isolate, so that it cannot reorder the text beside it.
inline void write_line(Writer& out, const SvgLine& line) {
    out << (line.right_to_left ? "&#x2067;" : "");
    write_escaped(out, line.text);
    out << (line.right_to_left ? "&#x2069;" : "");
}

inline constexpr std::size_t line_pixels = 24;

/// Writes a text element anchored at `x`, with its first baseline at `y`.
inline void write_text(Writer& out, std::string_view css_class, const WrappedText& text,
                       std::size_t x, std::size_t y) {
    out << "<text class=\"" << css_class << "\" x=\"" << x << "\" y=\"" << y << "\">";
    write_line(out, text.lines.front());
    for (std::size_t line = 1; line < text.lines.size(); ++line) {
        out << "<tspan x=\"" << x << "\" dy=\"" << line_pixels << "\">";
        write_line(out, text.lines[line]);
        out << "</tspan>";
    }
    out << "</text>";
}

} // namespace dari::inline DARI_ABI::detail
