// Lists of names that every interface must reject, and what each error must contain.
#pragma once

#include <array>

struct BadNames {
    const char* input;
    const char* cause;
    bool is_strict_only = false; ///< The list reader skips an empty item.
};

inline constexpr auto bad_names = std::to_array<BadNames>({
    {"mina, mina", "중복됩니다: 'mina'"},
    {"Mina,mina", "중복됩니다: 'mina'"},
    {"하늘,\u1112\u1161\u1102\u1173\u11AF", "중복됩니다: '하늘'"},
    {"a,,b", "2번째 항목: 비어", true},
    {",a,b", "1번째 항목: 비어", true},
    {",", "2명 이상"},
    {"민수,민수\u2065", "1번째 항목, 2번째 항목: 이름이 중복"},
    {"a,\uFFF0", "2번째 항목: 비어"},
    {"a,b,\u3164", "3번째 항목: 비어"},
    {"", "2명 이상"},
    {"mina", "2명 이상"},
    {"mina bo jun", "쉼표"},
    {"a,\x1b[2Jb", "2번째 항목: 제어 문자"},
    {"a,b\a", "2번째 항목: 제어 문자"},
    {"b,a\u202E", "2번째 항목: 제어 문자"}, // NOLINT(misc-misleading-bidirectional)
    {"\xb9\xce\xbc\xf6,\xc1\xf6\xbf\xb5", "UTF-8"},
    {"\xff\xfe\xfc\xbb\x18\xc2", "UTF-8"},
});
