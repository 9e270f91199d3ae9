// The library's offers, as flags that can be pasted into a shell.
#pragma once

#include "messages.hpp"
#include "shell.hpp"

#include <dari/list/answers.hpp>
#include <dari/list/offer.hpp>
#include <dari/list/plain_text.hpp>
#include <dari/list/result_offers.hpp>
#include <dari/list/roster_note.hpp>
#include <dari/lottery.hpp>
#include <dari/report/notes.hpp>

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace cli {

[[nodiscard]] inline std::string format_answers(const dari::Answers& answers) {
    const std::string columns =
        answers.columns.empty() ? "" : dari::encode_labels(dari::ExecuteResults{answers.columns});
    return format_flag("--separator", answers.separator) + format_flag("--column", columns) +
           format_flag("--lines", answers.lines ? answers.lines->text() : "") +
           (answers.ranges ? " --ranges" : "") + (answers.ignore_quotes ? " --ignore-quotes" : "") +
           (answers.unique ? " --unique" : "") + (answers.namesakes ? " --namesakes" : "") +
           format_flag("--tickets", answers.tickets);
}

/// Returns two lines for an offer: its description, and then only its flags, so that pasting that
/// line never runs a name. Returns "" if `flags` is too long to be passed.
[[nodiscard]] inline std::string format_offer(const std::string& description,
                                              const std::string& flags) {
    constexpr std::size_t max_flag_bytes = 100'000; // Linux takes no value of more than 128 KiB.
    return flags.size() < max_flag_bytes ? "\n* " + description + "\n " + flags : "";
}

/// Returns the lines to print after the error of a list. `given` are the flags that they replace.
[[nodiscard]] inline std::string format_offers(const std::vector<dari::Offer>& offers,
                                               const dari::Answers& given,
                                               const ProgramMessages& messages) {
    std::string lines;
    for (const dari::Offer& offer : offers) {
        lines +=
            format_offer(dari::offer_note(offer, messages.library), format_answers(offer.answers));
    }
    const std::string replaced = format_answers(given);
    const std::string heading =
        replaced.empty() ? messages.offers()
                         : messages.replacing_offers({{"text", dari::excerpt(replaced, 200)}});
    return lines.empty() ? "" : '\n' + heading + lines;
}

/// Returns the lines to print after the error of a list of results.
[[nodiscard]] inline std::string format_result_offers(std::string_view input,
                                                      const ProgramMessages& messages) {
    std::string lines;
    for (const auto& [results, counts] : dari::result_offers(input)) {
        std::string numbers;
        for (const dari::ResultCount count : counts) {
            numbers += (numbers.empty() ? "" : ",") + std::to_string(count.value());
        }
        if (const auto all = dari::try_invoke(&dari::ExecuteResults::repeated, results, counts)) {
            lines += format_offer(
                dari::results_note(*all, messages.library),
                format_flag("--results", dari::join_list(results)) +
                    format_flag("--counts", all->size() > results.size() ? numbers : ""));
        }
    }
    return lines.empty() ? "" : '\n' + messages.replacing_offers({{"text", "--results"}}) + lines;
}

} // namespace cli
