// An announcement as a command of dari-ladder.
#pragma once

#include "../../cli/shell.hpp"
#include "link.hpp"
#include "values.hpp"

#include <dari/text.hpp>

#include <cstddef>
#include <string>
#include <vector>

namespace web {

/// Returns `--results` and `--counts`, with each run of equal results written once.
inline std::string format_result_flags(const dari::ExecuteResults& results) {
    std::vector<dari::Label> labels;
    std::vector<std::size_t> counts;
    for (const dari::Label& result : results) {
        if (labels.empty() || labels.back() != result) {
            labels.push_back(result);
            counts.push_back(0);
        }
        ++counts.back();
    }
    return cli::format_flag("--results", dari::join_list(labels)) +
           cli::format_flag("--counts", to_text(join_numbers(counts)));
}

/// Returns the `command` that draws `fields`, and the text of the `namesFile` that it reads, if the
/// names are too many for a flag or have tickets.
inline val format_command(const val& fields, const std::string& file_name) {
    constexpr std::size_t max_inline_names = 100;
    return to_result([&] {
        using cli::format_flag;
        const dari::Request request = parse_request(fields);
        const bool has_tickets = !request.ticket_counts.empty();
        const bool needs_file = has_tickets || request.players.size() > max_inline_names;
        std::string command = "dari-ladder";
        command += needs_file ? format_flag("--names-file", file_name)
                              : format_flag("--names", dari::join_list(request.players));
        command += format_flag("--tickets", has_tickets ? "suffix" : "");
        command += request.results ? format_result_flags(*request.results) : "";
        command += format_flag("--fill", request.fill ? dari::join_list(*request.fill) : "");
        command += format_flag("--height", get_string(fields, "height"));
        command += format_flag("--rows", get_string(fields, "rows"));
        command += request.rule == dari::Rule::folded ? " --folded" : "";
        command += format_flag("--seed", get_string(fields, "seed"));
        return make_object({{"command", from_text(command + " --output draw.json")},
                            {"namesFile", needs_file ? from_text(dari::join_lines(
                                                           request.players, request.ticket_counts))
                                                     : val::undefined()}});
    });
}

} // namespace web
