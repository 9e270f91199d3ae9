#include "lists.hpp"

#include "input.hpp"
#include "offers.hpp"

#include <dari/list/assignments.hpp>
#include <dari/list/offers.hpp>
#include <dari/list/results.hpp>
#include <dari/list/roster_note.hpp>

#include <utility>

namespace cli {
namespace {

[[nodiscard]] dari::Answers parse_answers(const Program& program, const LadderFlags& flags) {
    return {
        .columns =
            program.read(flags.column, dari::split_list).value_or(std::vector<std::string>{}),
        .lines = program.read(flags.lines, dari::LineSet::parse),
        .unique = static_cast<bool>(flags.unique),
        .separator = program.read(flags.separator, dari::clean).value_or(""),
        .ranges = static_cast<bool>(flags.ranges),
        .namesakes = static_cast<bool>(flags.namesakes),
        .ignore_quotes = static_cast<bool>(flags.ignore_quotes),
        .tickets = program.read(flags.tickets, dari::clean).value_or(""),
    };
}

} // namespace

PlayerList read_players(const Program& program, const LadderFlags& flags, dari::NameLimit limit) {
    const dari::Answers answers = parse_answers(program, flags);
    const std::string text =
        flags.names ? *flags.names.text : read_file(program, flags.names_file, read_list_text);
    auto list = dari::try_invoke(dari::read_roster_or_offers, text, answers, limit);
    if (!list) {
        const bool is_encoding = list.error().code() == dari::ErrorCode::not_utf8;
        throw UsageError{flags.list(),
                         program.messages().describe(list.error()) +
                             (is_encoding ? program.program_messages().convert_encoding() : "")};
    }
    if (!list->roster) {
        throw UsageError{flags.list(),
                         program.messages().describe(list->roster.error()) +
                             format_offers(list->offers, answers, program.program_messages())};
    }
    dari::Roster& roster = *list->roster;
    if (const auto names = program.read(flags.exclude, dari::split_list)) {
        program.with_flag_context(flags.exclude, [&] { roster.remove_players(*names); });
    }
    const bool is_evident = flags.names && dari::is_one_line(text) && roster.is_as_written() &&
                            !flags.exclude && !flags.output;
    std::string note = is_evident ? "" : dari::roster_note(roster, program.messages()) + '\n';
    return {std::move(roster.players), std::move(roster.ticket_counts), std::move(note)};
}

std::optional<dari::ExecuteResults> read_results(const Program& program, const LadderFlags& flags,
                                                 std::optional<std::size_t> player_count) {
    if (!flags.results) {
        return std::nullopt;
    }
    const auto counts = program.read(flags.counts, dari::parse_counts);
    dari::ResultsOptions options{.is_literal = counts || !flags.fill,
                                 .ranges = static_cast<bool>(flags.ranges)};
    if (options.is_literal) {
        options.expected_count = counts ? counts->size() : player_count;
    }
    const auto results = dari::try_invoke(dari::read_results, *flags.results.text, options);
    if (!results) {
        throw UsageError{flags.results,
                         program.messages().describe(results.error()) +
                             format_result_offers(*flags.results.text, program.program_messages())};
    }
    return counts
               ? program.with_flag_context(flags.counts, [&] { return results->repeated(*counts); })
               : *results;
}

std::optional<dari::ExecuteResults> read_fill(const Program& program, const LadderFlags& flags) {
    return program.read(flags.fill, [&](const std::string& input) {
        return dari::read_results(input, {.ranges = static_cast<bool>(flags.ranges)});
    });
}

std::vector<dari::Assignment> read_table_assignments(std::string_view text,
                                                     const dari::Request& request) {
    return dari::read_assignments(text, request);
}

} // namespace cli
