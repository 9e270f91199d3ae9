// Parses a printed picture, independently of the library.
#pragma once

#include <algorithm>
#include <cstddef>
#include <sstream>
#include <string>
#include <vector>

namespace picture_parser {

using Lines = std::vector<std::string>;

inline Lines split_lines(const std::string& text) {
    Lines lines;
    std::istringstream in{text};
    for (std::string line; std::getline(in, line);) {
        lines.push_back(line);
    }
    return lines;
}

inline Lines split_fields(const std::string& line) {
    Lines words;
    std::istringstream in{line};
    for (std::string word; in >> word;) {
        words.push_back(word);
    }
    return words;
}

inline std::vector<std::size_t> rail_columns(const std::string& row) {
    std::vector<std::size_t> columns;
    for (std::size_t at = row.find('|'); at != std::string::npos; at = row.find('|', at + 1)) {
        columns.push_back(at);
    }
    return columns;
}

/// The rail on which each rail's player ends, in a picture whose first and last lines are labels.
inline std::vector<std::size_t> trace_rails(const Lines& picture) {
    const std::vector<std::size_t> columns = rail_columns(picture.at(1));
    std::vector<std::size_t> ends;
    for (std::size_t column : columns) {
        for (std::size_t line = 1; line + 1 < picture.size(); ++line) {
            const std::string row = picture[line] + ' ';
            if (row.at(column + 1) == '-') {
                column = row.find_first_not_of('-', column + 1);
            } else if (row.at(column - 1) == '-') {
                column = row.find_last_not_of('-', column - 1);
            }
        }
        const auto end = std::find(columns.begin(), columns.end(), column);
        ends.push_back(static_cast<std::size_t>(end - columns.begin()));
    }
    return ends;
}

/// "name : result" for each player, for labels without spaces.
inline Lines assignments(const Lines& picture) {
    const Lines results = split_fields(picture.back());
    const std::vector<std::size_t> ends = trace_rails(picture);
    Lines lines = split_fields(picture.front());
    for (std::size_t player = 0; player < lines.size(); ++player) {
        lines[player] += " : " + results.at(ends.at(player));
    }
    return lines;
}

/// The picture in a game's output, which follows its heading and a blank line.
inline Lines extract_picture(const std::string& output,
                             const std::string& heading = "사다리 결과") {
    const std::size_t start = output.find(heading + "\n\n") + heading.size() + 2;
    return split_lines(output.substr(start, output.find("\n\n", start) - start));
}

inline Lines last_lines(const std::string& output, std::size_t count) {
    Lines lines = split_lines(output);
    lines.erase(lines.begin(),
                lines.end() - static_cast<std::ptrdiff_t>(std::min(count, lines.size())));
    return lines;
}

} // namespace picture_parser
