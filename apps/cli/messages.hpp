// The programs' own messages: those that name a flag, a file or the terminal.
#pragma once

#include <dari/messages/english.hpp>
#include <dari/messages/korean.hpp>
#include <dari/messages/messages.hpp>
#include <dari/text/label.hpp>

#include <array>
#include <span>

namespace cli {

struct ProgramMessages {
    dari::Messages library;
    dari::Message unknown_flag, bad_value, repeated_flag, flag_conflict, flag_needs, cannot_read;
    dari::Message too_wide, rails_shown, rows_shown, not_compared, check_needs, stray_value;
    dari::Message cannot_write, cannot_replace, unknown_extension, is_input;
    // Offers
    dari::Message offers, replacing_offers, convert_encoding;
    // Exclusions
    dari::Message unmatched_rows, no_matching_row, same_lists;
};

using dari::Hint;

[[nodiscard]] constexpr bool fits_highest_limit(const dari::Fault& fault) noexcept {
    return !dari::NameLimit::check(fault.found);
}

[[nodiscard]] constexpr bool has_too_few(const dari::Fault& fault) noexcept {
    return fault.found < fault.least;
}

[[nodiscard]] constexpr dari::Messages with_hints(dari::Messages messages,
                                                  std::span<const Hint> hints) {
    messages.hints = hints;
    return messages;
}

// clang-format off
inline constexpr auto korean_hints = std::to_array<Hint>({
    {dari::ErrorCode::name_too_long, "(--max-name-length로 100자까지 늘릴 수 있습니다)", fits_highest_limit},
    {dari::ErrorCode::result_count, "(나머지 사람의 결과는 --fill 꽝처럼 줄 수 있습니다)", has_too_few},
    {dari::ErrorCode::same_results, "(팀으로 나누려면 --fill 1,2,3, 당첨자를 뽑으려면 --results 당첨 --fill 꽝)"},
    {dari::ErrorCode::text_too_long, "(긴 명단은 16 MiB까지 --names-file로 넣을 수 있습니다)"},
});

inline constexpr ProgramMessages korean{
    .library = with_hints(dari::korean, korean_hints),
    .unknown_flag = "알 수 없는 옵션입니다: '{text}' (--help 참고)",
    .bad_value = "값이 빠졌거나 올바르지 않습니다.",
    .repeated_flag = "한 번만 지정할 수 있습니다.",
    .flag_conflict = "{text} 옵션과 함께 쓸 수 없습니다.",
    .flag_needs = "{text} 옵션이 함께 있어야 합니다.",
    .cannot_read = "파일을 읽을 수 없습니다: {text}",
    .too_wide = "사다리가 창보다 넓어 결과만 보여줍니다. 그림은 | less -S 나 --format svg로 보세요.",
    .rails_shown = "  세로줄 {first}-{last}/{total}",
    .rows_shown = "  높이 {first}-{last}/{total}",
    .not_compared = "공지한 내용과 대조하려면, 공지된 명령에 --seed와 --replay를 더해 실행하세요.",
    .check_needs = "공지와 대조하려면 다음도 필요합니다: {text}",
    .stray_value = "어느 옵션에도 속하지 않는 값입니다: '{text}'. 공백이 있는 목록이나 값은 \"가람, 나래\"처럼 전체를 따옴표로 감싸주세요.",
    .cannot_write = "파일에 쓸 수 없습니다: {text}",
    .cannot_replace = "파일이 있는 디렉터리에 새 파일을 만들 수 없어 안전하게 바꿀 수 없습니다. 파일은 그대로입니다: {text}",
    .unknown_extension = "'{text}' 형식으로는 쓸 수 없습니다. .txt, .csv, .json, .svg 중 하나로 끝나는 이름을 쓰거나 --format을 지정하세요.",
    .is_input = "{text} 옵션으로 읽는 파일이라 덮어쓸 수 없습니다.",
    .offers = "다음 중 하나로 읽을 수 있습니다:",
    .replacing_offers = "{text} 대신 다음 중 하나를 쓰세요:",
    .convert_encoding = " (변환: iconv -f 인코딩 -t UTF-8 파일 >새파일. 오류가 없을 때만 새 파일을 쓰세요. 한국은 CP949, 중국은 GB18030, 일본은 CP932, \"유니코드\"는 UTF-16)",
    .unmatched_rows = "'{text}'에서 이번 참여자나 결과와 맞지 않는 행: {count}개",
    .no_matching_row = "'{text}'에는 이번 참여자와 결과가 함께 있는 행이 없습니다.",
    .same_lists = "결과가 참여자와 같아서 자기 자신을 뽑을 수 있습니다. 막으려면 --results 대신 --gift-exchange를 쓰세요.",
};

inline constexpr auto english_hints = std::to_array<Hint>({
    {dari::ErrorCode::name_too_long, "(Or raise the limit with --max-name-length, up to 100.)", fits_highest_limit},
    {dari::ErrorCode::result_count, "(To give everyone else a result, add one such as --fill pass.)", has_too_few},
    {dari::ErrorCode::same_results, "(For teams, give --fill 1,2,3. For a winner, give --results win --fill pass.)"},
    {dari::ErrorCode::text_too_long, "(--names-file reads a list of up to 16 MiB)"},
});

inline constexpr ProgramMessages english{
    .library = with_hints(dari::english, english_hints),
    .unknown_flag = "Unknown flag: '{text}' (see --help)",
    .bad_value = "The value is missing or not allowed.",
    .repeated_flag = "It can be given only once.",
    .flag_conflict = "It cannot be used with {text}.",
    .flag_needs = "It needs {text}.",
    .cannot_read = "The file cannot be read: {text}",
    .too_wide = "The ladder is wider than the window. To see it, add | less -S, or --format svg.",
    .rails_shown = "  rails {first}-{last} of {total}",
    .rows_shown = "  rows {first}-{last} of {total}",
    .not_compared = "To compare it with an announcement, run the announced command with --seed and --replay.",
    .check_needs = "To compare it with an announcement, also give: {text}",
    .stray_value = "'{text}' belongs to no flag. If a list or another value has spaces, quote all of it: \"Sam, Priya\".",
    .cannot_write = "The file cannot be written: {text}",
    .cannot_replace = "No new file can be created in its directory, so the file cannot be replaced safely. It is unchanged: {text}",
    .unknown_extension = "dari cannot write the format '{text}'. Use a name that ends in .txt, .csv, .json or .svg, or add --format.",
    .is_input = "That is the file that {text} reads.",
    .offers = "One of these settles it:",
    .replacing_offers = "One of these settles it, in place of {text}:",
    .convert_encoding = " (To convert: iconv -f ENCODING -t UTF-8 FILE >NEW, and use NEW only if that reports no error. ENCODING is CP949 for Korea, GB18030 for China, CP932 for Japan, or UTF-16 for \"Unicode\".)",
    .unmatched_rows = "Rows of '{text}' that match no player or no result of this draw: {count}",
    .no_matching_row = "No row of '{text}' has a player and a result of this draw.",
    .same_lists = "The results are the players, so someone may draw themselves. To prevent that, use --gift-exchange in place of --results.",
};
// clang-format on

} // namespace cli
