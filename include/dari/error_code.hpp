// The error codes and their names.
#pragma once

#include <dari/version.hpp>

#include <array>
#include <cstdint>
#include <string_view>
#include <utility>

namespace dari::inline DARI_ABI {

// An X macro, which expands to both the enumerators and their names.
// clang-format off
#define DARI_ERROR_CODES(CODE) \
    /* Randomness */ \
    CODE(not_a_coin) \
    CODE(out_of_coins) \
    CODE(empty_seed) \
    /* Bridge */ \
    CODE(bridge_length) \
    CODE(attempt_over) \
    CODE(not_fallen) \
    CODE(impossible_game) \
    /* Ladder */ \
    CODE(rail_count) \
    CODE(ladder_height) \
    CODE(too_many_cells) \
    CODE(too_few_rows) \
    CODE(off_the_ladder) \
    CODE(rungs_touch) \
    CODE(no_such_rung) \
    CODE(bad_rows) \
    CODE(ladder_conflict) \
    CODE(not_a_permutation) \
    CODE(size_mismatch) \
    CODE(odds_too_wide) \
    CODE(odds_too_large) \
    /* Tickets and exclusions */ \
    CODE(ticket_count) \
    CODE(too_many_tickets) \
    CODE(too_many_exclusions) \
    CODE(player_without_result) \
    CODE(result_without_player) \
    CODE(exclusions_too_tight) \
    CODE(sampling_conflict) \
    /* Text */ \
    CODE(not_utf8) \
    CODE(control_character) \
    CODE(character_too_long) \
    CODE(text_too_long) \
    CODE(not_a_number) \
    CODE(hidden_in_seed) \
    /* Lists and tables */ \
    CODE(empty_item) \
    CODE(unclosed_quote) \
    CODE(text_after_quote) \
    CODE(mixed_separators) \
    CODE(split_number) \
    CODE(multiline_names) \
    CODE(multiline_results) \
    CODE(stray_separator) \
    CODE(not_a_list) \
    CODE(choose_column) \
    CODE(no_such_column) \
    CODE(empty_column) \
    CODE(too_many_choices) \
    CODE(no_name) \
    CODE(long_row) \
    CODE(title_or_player) \
    CODE(stray_header) \
    CODE(unmarked_line) \
    CODE(first_row) \
    CODE(not_a_name) \
    CODE(caption_in_line) \
    CODE(open_bracket) \
    CODE(ditto_mark) \
    CODE(swallowed_rows) \
    CODE(framed_lines) \
    CODE(number_range) \
    CODE(ticket_suffix) \
    CODE(ticket_column) \
    CODE(bad_lines) \
    CODE(count_in_result) \
    CODE(results_heading) \
    CODE(semicolon_in_result) \
    /* Lottery */ \
    CODE(name_limit) \
    CODE(name_too_long) \
    CODE(result_too_long) \
    CODE(too_few_players) \
    CODE(too_many_items) \
    CODE(too_many_lines) \
    CODE(table_too_large) \
    CODE(duplicate_name) \
    CODE(unknown_name) \
    CODE(unknown_result) \
    CODE(result_count) \
    CODE(unused_fill) \
    CODE(same_results) \
    CODE(bad_count) \
    CODE(counts_mismatch) \
    CODE(team_size) \
    CODE(svg_too_large) \
    /* Records */ \
    CODE(not_json) \
    CODE(bad_field) \
    CODE(later_version) \
    CODE(record_differs) \
    CODE(other_seed) \
    CODE(other_players) \
    CODE(other_results) \
    CODE(other_rule) \
    CODE(other_height) \
    CODE(other_rows) \
    CODE(other_tickets) \
    CODE(other_exclusions) \
    CODE(rungs_added) \
    /* Console */ \
    CODE(reserved_name) \
    CODE(not_a_choice) \
    CODE(lower_case) \
    CODE(korean_keyboard) \
    CODE(end_of_input) \
    CODE(write_failed)
// clang-format on

#define DARI_ENUMERATOR(name) name,
/// The cause of an `Error`. Each function names the codes that it throws.
enum class ErrorCode : std::uint8_t { DARI_ERROR_CODES(DARI_ENUMERATOR) };
#undef DARI_ENUMERATOR

namespace detail {
#define DARI_NAME(name) #name,
inline constexpr std::array error_names{DARI_ERROR_CODES(DARI_NAME)};
#undef DARI_NAME
#undef DARI_ERROR_CODES
} // namespace detail

/// Returns the enumerator's identifier, such as "bridge_length", or "" if `code` is not one.
[[nodiscard]] constexpr std::string_view name_of(ErrorCode code) noexcept {
    const auto index = std::to_underlying(code);
    return index < detail::error_names.size() ? detail::error_names[index] : "";
}

} // namespace dari::inline DARI_ABI
