// Reads a count as a user types it.
#pragma once

#include <dari/list/detail/result_count.hpp>
#include <dari/text/detail/words.hpp>
#include <dari/text/parse.hpp>
#include <dari/version.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace dari::inline DARI_ABI {

/// What a count counts.
enum class CountUnit : std::uint8_t {
    items, ///< People or things, as in `3명` or `3 people`.
    teams, ///< As in `3팀` or `3 teams`.
};

/// Returns the whole number in `text`, which may be followed by a word for `unit`. Returns
/// `nullopt` for any other text, such as `1.5` or `3k`. Throws `not_utf8`.
[[nodiscard]] inline std::optional<std::size_t> read_count(std::string_view text,
                                                           CountUnit unit = CountUnit::items) {
    using namespace detail;
    static constexpr WordSet team_units{"팀 조 모둠 개 team teams group groups チーム 班 组 組"};
    const std::string key = fold_case_and_width(text);
    const std::string_view number =
        trim_end(remove_suffix(key, unit == CountUnit::teams ? team_units : count_units), " ");
    return number.empty() ? std::nullopt : parse_digits(number);
}

} // namespace dari::inline DARI_ABI
