#pragma once

#include "picture_parser.hpp"

#include <dari/text.hpp>

#include <sstream>
#include <string>
#include <vector>

/// What a dialogue wrote, and how it ended.
struct Transcript {
    std::string text;
    dari::Ending ending{};

    [[nodiscard]] bool has(const std::string& piece) const { return text.contains(piece); }

    [[nodiscard]] picture_parser::Lines errors() const {
        picture_parser::Lines lines = picture_parser::split_lines(text);
        std::erase_if(lines, [](const std::string& line) { return !line.starts_with("[ERROR] "); });
        return lines;
    }

    /// The text as if each bad answer had not been given: without the error, and without the
    /// question that follows it, if that is the same question again.
    [[nodiscard]] std::string without_errors() const {
        const picture_parser::Lines lines = picture_parser::split_lines(text);
        std::string kept;
        for (std::size_t at = 0; at < lines.size(); ++at) {
            if (lines[at].starts_with("[ERROR] ") && at + 1 < lines.size() &&
                lines[at + 1] == lines[at - 1]) {
                ++at;
            } else {
                kept += lines[at] + '\n';
            }
        }
        return kept;
    }
};

/// Runs `play(in, out)` on that input.
Transcript transcribe(const std::string& input, auto play) {
    std::istringstream in{input};
    std::ostringstream out;
    const dari::Ending ending = play(in, out);
    return {out.str(), ending};
}
