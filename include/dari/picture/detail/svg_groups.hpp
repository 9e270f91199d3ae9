// The list under the SVG's ladder: each result in large type, with its players.
#pragma once

#include <dari/lottery/ladder_game.hpp>
#include <dari/picture/detail/svg_text.hpp>
#include <dari/text/writer.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace dari::inline DARI_ABI::detail {

/// Uses several columns if every group fits in one line. Holds views into `groups`.
class SvgGroups {
public:
    SvgGroups(const std::vector<Group>& groups, std::size_t width) {
        const std::size_t available_width =
            width * 16 / font_pixels; // Text is measured at a size of 16.
        std::size_t max_width = 0;
        for (const Group& group : groups) {
            line_width_ = 0;
            add(group.result, ": ", available_width, true);
            for (const std::string& player : group.players) {
                add(player, &player == &group.players.back() ? "" : ", ", available_width, false);
            }
            max_width = line_count_ > static_cast<std::size_t>(&group - groups.data()) + 1
                            ? available_width
                            : (std::max)(max_width, line_width_);
        }
        column_count_ = (std::max)(available_width / (max_width + indent), std::size_t{1});
        column_pitch_ = width / column_count_;
    }

    [[nodiscard]] std::size_t height() const noexcept {
        return (line_count_ + column_count_ - 1) / column_count_ * line_pitch;
    }

    void write(Writer& out, std::size_t x, std::size_t y) const {
        out << R"(<g class="groups" xml:space="preserve" font-size=")" << font_pixels << "\">";
        for (std::size_t line = 0; const Span& span : spans_) {
            if (span.starts_line) {
                out << (line > 0 ? "</text>" : "") << "\n<text x=\""
                    << x + line % column_count_ * column_pitch_ +
                           (span.is_result ? 0 : indent * font_pixels / 16)
                    << "\" y=\"" << y + line / column_count_ * line_pitch + font_pixels << "\">";
                ++line;
            }
            out << (span.is_result ? R"(<tspan font-weight="bold">)" : "");
            write_line(out, span.line);
            out << span.suffix << (span.is_result ? "</tspan>" : "");
        }
        out << "</text></g>\n";
    }

private:
    static constexpr std::size_t font_pixels = 24;
    static constexpr std::size_t line_pitch = 38;
    static constexpr std::size_t indent = 16;
    static constexpr std::size_t suffix_pixels = 12;

    struct Span {
        SvgLine line;
        std::string_view suffix;
        bool is_result;
        bool starts_line;
    };

    void add(std::string_view text, std::string_view suffix, std::size_t available_width,
             bool is_result) {
        const std::size_t max_pixels = available_width - indent - suffix_pixels;
        const WrappedText wrapped{text, max_pixels, max_pixels};
        for (const SvgLine& line : wrapped.lines) {
            const std::size_t pixels = line.pixels + suffix_pixels;
            const bool starts_line = line_width_ == 0 || line_width_ + pixels > available_width ||
                                     &line != &wrapped.lines.front();
            if (starts_line) {
                line_width_ = is_result ? 0 : indent;
                ++line_count_;
            }
            line_width_ += pixels;
            spans_.push_back(
                {line, &line == &wrapped.lines.back() ? suffix : "", is_result, starts_line});
        }
    }

    std::vector<Span> spans_;
    std::size_t line_count_ = 0;
    std::size_t line_width_ = 0; ///< The width of the last line, in pixels.
    std::size_t column_count_ = 1;
    std::size_t column_pitch_ = 0;
};

} // namespace dari::inline DARI_ABI::detail
