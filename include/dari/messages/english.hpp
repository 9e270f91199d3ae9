#pragma once

#include <dari/error.hpp>
#include <dari/messages/messages.hpp>

namespace dari::inline DARI_ABI {

// clang-format off
inline constexpr Messages english{
    .language = "en",
    .greeting = "Let's cross the bridge.",
    .ask_length = "Enter the length of the bridge.",
    .ask_move = "Choose a tile. (up: U, down: D)",
    .ask_retry = "Try again? (retry: R, quit: Q)",
    .final_map = "Final result",
    .crossed = "Outcome: success",
    .fell = "Outcome: failure",
    .attempts = "Attempts: {text}",
    .ask_names = "Enter the players' names, separated by commas.",
    .ask_results = "Enter the results, separated by commas.",
    .ask_height = "How many rows should the ladder have?",
    .picture = "Ladder",
    .ask_player = "Whose result do you want to see? (all: everyone's)",
    .how_to_reveal = "Type a name, Enter for the next player, or all for everyone.",
    .results = "Result",
    .odds = "Odds",
    .reordered = "There are fewer rows than players, so the results are reordered to keep the odds equal.",
    .seed = "seed: {text}",
    .seed_points = "Special characters in the seed: {text}",
    .players_read = "Read {found} players ({text})",
    .from_columns = " from {text}",
    .column = "column {found}",
    .checked = "The record agrees with a new draw from its seed and lists ({found} players, every rung and result).",
    .biased = "This is a classic ladder: the odds are not equal, and the height changes the winners.",
    .at_item = "Item {found}",
    .at_line = "Line {found}",
    .several_faults = "The list has these faults (at most ten are shown):",
    .errors = {
        {ErrorCode::not_a_coin, "A coin must be 0 or 1."},
        {ErrorCode::out_of_coins, "The scripted coins have run out."},
        {ErrorCode::empty_seed, "The seed must not be empty."},
        {ErrorCode::bridge_length, "The length must be from {least} to {most}."},
        {ErrorCode::attempt_over, "This attempt is already over."},
        {ErrorCode::not_fallen, "Only a player who fell can retry."},
        {ErrorCode::impossible_game, "No moves could have led to this saved game."},
        {ErrorCode::rail_count, "A ladder has {least} to {most} rails."},
        {ErrorCode::ladder_height, "The height must be from {least} to {most}."},
        {ErrorCode::too_many_cells, "Players × rows must be at most {most}, not {found}."},
        {ErrorCode::too_few_rows, "This needs at least {least} rows."},
        {ErrorCode::off_the_ladder, "{found} is off the ladder."},
        {ErrorCode::rungs_touch, "A rung in gap {found} would touch another."},
        {ErrorCode::no_such_rung, "There is no rung in that place."},
        {ErrorCode::not_a_permutation, "Each number from {least} to {most} must occur once."},
        {ErrorCode::size_mismatch, "The size must be {most}, not {found}."},
        {ErrorCode::odds_too_wide, "Odds are computed for at most {most} players."},
        {ErrorCode::odds_too_large, "For odds, players × rows must be at most {most}."},
        {ErrorCode::not_utf8,
         "The text must be UTF-8, not CP949, UTF-16 or a workbook. In Excel, save it as "
         "\"CSV UTF-8\"; in Notepad, choose the encoding UTF-8."},
        {ErrorCode::control_character,
         "Control characters, bidi overrides, and tabs or line breaks inside it are not allowed "
         "({text})."},
        {ErrorCode::character_too_long,
         "A character has too many marks: the limit is {most} code points."},
        {ErrorCode::text_too_long, "The input is too long: the limit is {most} bytes."},
        {ErrorCode::not_a_number, "Enter a whole number from {least} to {most}, in digits."},
        {ErrorCode::hidden_in_seed,
         "The seed has the invisible character {text}, which would change the draw. "
         "Type the seed again, without pasting."},
        {ErrorCode::empty_item, "It is empty, or has only invisible characters."},
        {ErrorCode::unclosed_quote, "The quotation mark is never closed: {text}"},
        {ErrorCode::text_after_quote,
         "Text follows a closing quotation mark. Quote the whole item, and double the marks "
         "inside it."},
        {ErrorCode::mixed_separators,
         "Commas are mixed with tabs or semicolons. Use one kind of separator, and quote an item "
         "that has another."},
        {ErrorCode::split_number,
         "Quote a number that has a comma, as in \"5,000\"; for two items, put a space after the "
         "comma."},
        {ErrorCode::stray_separator,
         "'{text}' has a separator that other lines do not. If it is one item, put it in "
         "quotation marks; if it is several, give each a line."},
        {ErrorCode::not_a_list,
         "This is a table, not a list. Give one item on each line (in quotation marks if it has a "
         "comma), or all on one line."},
        {ErrorCode::choose_column,
         "This is a table, and it is not clear which column has the names: {text}. Choose one, or "
         "quote each line if it is one name."},
        {ErrorCode::no_such_column, "There is no such column. The columns are: {text}."},
        {ErrorCode::title_or_player,
         "'{text}' may be a header under a title, or a player. Delete the title; or, if everyone "
         "plays, add a first line that says: name"},
        {ErrorCode::stray_header,
         "'{text}' is a table's header, not a player. Give the whole table at once, with one "
         "header."},
        {ErrorCode::unmarked_line,
         "'{text}' has no number or bullet, as the lines below it have. Delete it if it is a "
         "title, or mark it too."},
        {ErrorCode::name_limit, "The limit on names must be from {least} to {most}."},
        {ErrorCode::name_too_long, "'{text}' has {found} characters, and a name may have {most}."},
        {ErrorCode::result_too_long,
         "'{text}' has {found} characters, and a result may have {most}."},
        {ErrorCode::too_few_players, "Enter at least {least} players, separated by commas."},
        {ErrorCode::too_many_items, "There can be at most {most} players, and as many results."},
        {ErrorCode::duplicate_name,
         "The name '{text}' is a duplicate. For a namesake, add a digit."},
        {ErrorCode::unknown_name, "No player is named '{text}'."},
        {ErrorCode::result_count,
         "There are {most} players, but the number of results is {found}."},
        {ErrorCode::unused_fill,
         "Nobody could get this result: there are {found} to repeat, and only {most} places left."},
        {ErrorCode::svg_too_large, "For an SVG, players × rows must be at most {most}."},
        {ErrorCode::not_json,
         "This is not a whole JSON record: it is cut short or broken at byte {found}."},
        {ErrorCode::bad_field,
         "In the record, '{text}' is missing, repeated, too large or of the wrong type."},
        {ErrorCode::later_version,
         "The record is of version {found}, and this dari reads version {most}."},
        {ErrorCode::record_differs,
         "The record differs from the draw of its own seed, first at {text}."},
        {ErrorCode::reserved_name, "'all' asks for everyone's result, so it cannot be a name."},
        {ErrorCode::not_a_choice, "Enter one of: {text}"},
        {ErrorCode::lower_case, "Use upper case: {text}"},
        {ErrorCode::korean_keyboard,
         "The keyboard is in Korean mode. Press the Han/Eng (한/영) key and enter one of: {text}"},
        {ErrorCode::end_of_input, "The input ended before the game did."},
        {ErrorCode::write_failed, "The output could not be written."},
    },
};
// clang-format on

} // namespace dari::inline DARI_ABI
