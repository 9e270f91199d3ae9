// All that the programs ask of the system. posix.cpp and windows.cpp each provide it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <system_error>
#include <vector>

namespace cli::platform {

/// Makes the standard streams carry UTF-8, and returns the arguments after the program's name.
[[nodiscard]] std::vector<std::string> start(std::span<char* const> argv);

/// What reading `std::cin` throws if it fails, as when standard input is a directory.
struct UnreadableInput : std::system_error {
    using std::system_error::system_error;
};

enum class Stream : std::uint8_t { in, out, err };

[[nodiscard]] bool is_terminal(Stream stream);

/// Returns true if standard output is a terminal that obeys escape sequences.
[[nodiscard]] bool supports_escapes();

struct Size {
    std::size_t columns = 80;
    std::size_t rows = 24;
};

/// Returns the size of the terminal, if standard output is one.
[[nodiscard]] std::optional<Size> window();

/// Has `std::cin` read from the user's terminal, once standard input is used up.
[[nodiscard]] bool read_from_terminal();

/// How to restore the terminal if the program is interrupted while on the alternate screen.
struct Interruption {
    const char* leave = "";         ///< Written if Ctrl-C ends the program, or Ctrl-Z stops it.
    const char* enter = "";         ///< Written when the program is resumed.
    std::function<void()> redraw{}; ///< Called after that, if the program is waiting for a line.
};

/// The texts must outlive the program.
void on_interrupt(Interruption what);

/// Has the text written to stderr if a signal ends the program. The text must last until the next
/// call.
void set_exit_message(const char* text);

#ifdef _WIN32
using PathCharacter = wchar_t;
#else
using PathCharacter = char;
#endif

/// Has the file at `path` removed if a signal ends the program. `path` may be null, and must last
/// until the next call.
void remove_on_interrupt(const PathCharacter* path);

} // namespace cli::platform
