// The exclusions of `--avoid`.
#pragma once

#include "input.hpp"
#include "lists.hpp"
#include "output.hpp"
#include "program.hpp"

#include <dari/json.hpp>

#include <cstddef>
#include <istream>
#include <string>
#include <vector>

namespace cli {

/// Returns the assignments of a record, or of a table of players and results.
[[nodiscard]] inline std::vector<dari::Assignment> read_earlier_draw(std::istream& in,
                                                                     const dari::Request& request) {
    const std::string text = read_list_text(in);
    const std::size_t start = text.find_first_not_of("\xEF\xBB\xBF \t\r\n");
    return start < text.size() && text[start] == '{' ? dari::read_record(text).game.assignments()
                                                     : read_table_assignments(text, request);
}

/// Adds the exclusions of each file of `avoid` to `request`, and returns the notes on the rows that
/// match nothing. Throws a UsageError for a file in which no row matches, or which `output`
/// replaces.
[[nodiscard]] inline std::string add_exclusions(dari::Request& request, const Program& program,
                                                const Flag& avoid, const Flag& output) {
    std::string notes;
    for (const std::string& path : avoid.all_texts) {
        const Flag file{.name = avoid.name, .text = path};
        require_distinct_output(program, output, file);
        const std::vector<dari::Assignment> rows = read_file(
            program, file, [&](std::istream& in) { return read_earlier_draw(in, request); });
        const std::size_t unmatched_count = dari::exclude_assignments(request, rows);
        const std::string name =
            program.with_flag_context(file, [&] { return dari::excerpt(path, 200); });
        if (unmatched_count == rows.size()) {
            throw UsageError{file, program.program_messages().no_matching_row({{"text", name}})};
        }
        if (unmatched_count > 0) {
            notes += program.program_messages().unmatched_rows(
                         {{"text", name}, {"count", unmatched_count}}) +
                     '\n';
        }
    }
    return notes;
}

} // namespace cli
