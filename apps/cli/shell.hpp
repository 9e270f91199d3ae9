// Writes a flag so that it can be pasted into a shell. The page's binding uses it too.
#pragma once

#include <string>
#include <string_view>

namespace cli {

/// Returns ` FLAG VALUE` with shell quoting, or "" for an empty `value`. Every shell accepts double
/// quotes, but only single quotes are safe for every text.
[[nodiscard]] inline std::string format_flag(std::string_view flag, const std::string& value) {
    std::string quoted = value;
    if (value.find_first_of("\"$`\\!") != std::string::npos) {
        quoted = "'";
        for (const char byte : value) {
            quoted += byte == '\'' ? "'\\''" : std::string(1, byte);
        }
        quoted += '\'';
    } else if (value.find_first_of(" '#&()*;<>?[]{}|~%^") != std::string::npos) {
        quoted = '"' + value + '"';
    }
    return value.empty() ? "" : ' ' + std::string{flag} + ' ' + quoted;
}

} // namespace cli
