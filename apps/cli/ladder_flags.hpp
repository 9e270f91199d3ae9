// The flags of dari-ladder, and which of them go together.
#pragma once

#include "program.hpp"

#include <dari/error.hpp>
#include <dari/ladder/draw.hpp>

#include <cstdint>
#include <string>
#include <string_view>

namespace cli {

enum class Format : std::uint8_t { text, groups, csv, json, svg };

struct LadderFlags {
    Flag names{"--names", "LIST", "The players; with this, nothing is asked"};
    Flag names_file{"--names-file", "PATH",
                    "The same from a list or a table in a file (-: standard input)"};
    Flag column{"--column", "LIST",
                "The columns of names: a header, 2, 1,2 (joined), 2+4 (both) or 2- (every cell)"};
    Flag separator{"--separator", "MARKS",
                   "What splits a line, such as \"comma and\", :, tab, space or none"};
    Flag ranges{"--ranges", nullptr, "Read 1-20 or A01-A20 as each name or result in that range"};
    Flag lines{"--lines", "RANGES", "The lines that play, such as 4-31, 4- or 1,3-"};
    Flag unique{"--unique", nullptr, "Let a repeated name play once"};
    Flag namesakes{"--namesakes", nullptr, "Take a repeated name as another person, and number it"};
    Flag ignore_quotes{"--ignore-quotes", nullptr, "Read quotation marks as ordinary text"};
    Flag exclude{"--exclude", "LIST", "Leave these players out"};
    Flag tickets{"--tickets", "COLUMN|suffix|repeats|none",
                 "Each player's number of tickets: a column, name*3, or repeated names"};
    Flag avoid{"--avoid", "PATH",
               "Give nobody a result that they have in this record or table (repeatable)", true};
    Flag gift_exchange{"--gift-exchange", nullptr,
                       "The players are the results, and nobody draws themselves"};
    Flag team_size{"--team-size", "N", "Make even teams of at most N, numbered from 1"};
    Flag results{"--results", "LIST", "The results (default: 1 to n)"};
    Flag counts{"--counts", "LIST", "How many there are of each result"};
    Flag fill{"--fill", "LIST", "Results to repeat for the remaining players"};
    Flag height{"--height", "N", "Rows (default: players + 4, at most 30)"};
    Flag rows{"--rows", "TEXT",
              "Draw on this ladder, such as \"0 2/1//0\": each row's gaps, from the top"};
    Flag name_limit{"--max-name-length", "N",
                    "Characters in a name (default: 100; in the dialogue, 5)"};
    Flag format{"--format", "text|groups|csv|json|svg",
                "How to write the draw (default: as --output ends, or text)"};
    Flag output{"--output", "PATH", "Write the draw to this file, as UTF-8"};
    Flag hide{"--hide", nullptr, "Open the ladder covered, and reveal the players one by one"};
    Flag trace{"--trace", "NAME", "Mark this player's path in the text picture"};
    Flag animate{"--animate", nullptr, "In the dialogue, draw each path row by row"};
    Flag folded{"--folded", nullptr, "Random rungs that may be shown, with the same winners"};
    Flag classic{"--classic", nullptr, "Use the traditional coin rule, which is biased"};
    Flag odds{"--odds", nullptr, "Print each player's chance of each result, in place of a draw"};
    Flag replay{"--replay", "PATH", "Check a JSON record, and write its draw (-: standard input)"};

    /// Returns the groups of `--help`, and the relations that CLI11 enforces.
    [[nodiscard]] Interface declare(const Flag& seed) {
        return {
            .groups = {{"Players",
                        {&names, &names_file, &column, &separator, &lines, &ranges, &unique,
                         &namesakes, &ignore_quotes, &exclude, &tickets, &name_limit}},
                       {"Results", {&results, &counts, &fill, &team_size, &gift_exchange, &avoid}},
                       {"Ladder", {&height, &rows, &folded, &classic}},
                       {"Output", {&format, &output, &hide, &trace, &animate}},
                       {"Checking", {&replay, &odds}}},
            .needs = {{&counts, {&results}}},
            .excludes = {{&names, {&names_file}},
                         {&unique, {&namesakes}},
                         {&rows, {&height, &folded, &classic}},
                         {&folded, {&classic}},
                         {&avoid, {&classic, &odds}},
                         {&gift_exchange, {&classic, &odds, &results, &fill, &team_size}},
                         {&team_size, {&results, &fill}},
                         {&animate, {&names, &names_file, &replay, &hide}},
                         {&hide, {&trace, &odds, &output}},
                         {&odds, {&seed, &trace, &replay}}},
            .examples = R"(Examples:
  Who pays for lunch, revealed one name at a time
    dari-ladder --lang en --names Ann,Bo,Cy --results pays --fill free --hide
  Teams of four, from a spreadsheet's export
    dari-ladder --lang en --names-file class.csv --team-size 4 --format groups
  A raffle, with a record that --replay checks
    dari-ladder --lang en --names-file entrants.txt --results TV,mug --counts 1,5 --fill none --output draw.json
)"};
    }

    /// Returns the flag that has the players.
    [[nodiscard]] const Flag& list() const noexcept { return names_file ? names_file : names; }
    [[nodiscard]] dari::Rule rule() const noexcept {
        if (folded) {
            return dari::Rule::folded;
        }
        return classic ? dari::Rule::classic : dari::Rule::fair;
    }

    /// Returns the flag that caused `code` in a request, a record or the dialogue's options, or
    /// null if no one flag did.
    [[nodiscard]] const Flag* find_flag_for_error(dari::ErrorCode code,
                                                  const Program& program) const noexcept {
        using enum dari::ErrorCode;
        switch (code) {
        case result_count:
        case other_results: return results || !fill ? &results : &fill;
        case same_results:
        case unused_fill: return &fill;
        case too_many_cells:
        case other_height: return &height;
        case other_rows: return &rows;
        case other_seed: return &program.seed_flag;
        case other_players: return &list();
        case too_many_tickets:
        case other_tickets: return &tickets;
        case too_many_exclusions:
        case player_without_result:
        case result_without_player:
        case exclusions_too_tight:
        case other_exclusions: return avoid || !gift_exchange ? &avoid : &gift_exchange;
        case other_rule:
        case rungs_added: return &replay;
        case reserved_name:
        case name_too_long:
        case empty_item: return trace ? &trace : nullptr;
        default: return nullptr;
        }
    }
};

/// Throws a UsageError if `--replay` has part of an announcement without its seed and names.
inline void require_complete_check(const Program& program, const LadderFlags& flags) {
    const bool has_part = program.seed_flag || flags.list() || flags.results || flags.fill ||
                          flags.height || flags.folded || flags.classic;
    const std::string missing = std::string{program.seed_flag ? "" : ", --seed"} +
                                (flags.list() ? "" : ", --names / --names-file");
    if (flags.replay && has_part && !missing.empty()) {
        throw UsageError{flags.replay,
                         program.program_messages().check_needs({{"text", missing.substr(2)}})};
    }
}

/// Throws a UsageError for a flag that the others would leave without effect. These relations
/// depend on a value or have alternatives, which CLI11's cannot express.
inline void validate_flag_combination(const Program& program, const LadderFlags& flags,
                                      Format format) {
    const ProgramMessages& messages = program.program_messages();
    const auto require_if_given = [&](const Flag& flag, bool is_met, std::string_view needed) {
        if (flag && !is_met) {
            throw UsageError{flag, messages.flag_needs({{"text", needed}})};
        }
    };
    const auto reject_if = [&](const Flag& flag, bool has_conflict, std::string_view other) {
        if (flag && has_conflict) {
            throw UsageError{flag, messages.flag_conflict({{"text", other}})};
        }
    };
    const bool has_list = static_cast<bool>(flags.list());
    const bool is_text = format == Format::text;
    require_if_given(flags.format, is_text || has_list || flags.replay,
                     "--names / --names-file / --replay");
    require_if_given(flags.output, has_list || flags.replay, "--names / --names-file / --replay");
    for (const Flag* flag :
         {&flags.column, &flags.separator, &flags.ranges, &flags.lines, &flags.unique,
          &flags.namesakes, &flags.ignore_quotes, &flags.rows, &flags.odds, &flags.exclude,
          &flags.tickets, &flags.avoid, &flags.gift_exchange, &flags.team_size}) {
        require_if_given(*flag, has_list, "--names / --names-file");
    }
    for (const Flag* flag : {&flags.trace, &flags.odds, &flags.hide}) {
        require_if_given(*flag, is_text, "--format text");
    }
    require_if_given(flags.name_limit, has_list || !flags.replay, "--names / --names-file");
    require_complete_check(program, flags);
    for (const Flag* other : {&flags.unique, &flags.namesakes}) {
        reject_if(flags.tickets, *other && flags.tickets.text == "repeats", other->name);
    }
    for (const Flag* other : {&flags.classic, &flags.odds}) {
        reject_if(flags.tickets, *other && flags.tickets.text != "none", other->name);
    }
    reject_if(flags.replay, flags.names_file.text == "-" && flags.replay.text == "-",
              "--names-file -");
}

} // namespace cli
