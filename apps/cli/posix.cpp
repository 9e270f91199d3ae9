#include "platform.hpp"

#include <dari/error.hpp>

#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <streambuf>
#include <string_view>
#include <utility>

namespace cli::platform {
namespace {

std::atomic<const char*> leave_text{""};
std::atomic<const char*> enter_text{""};
std::atomic<const char*> exit_message{""};
std::atomic<const char*> temporary_path{nullptr};
std::function<void()> redraw;

class Input : public std::streambuf {
protected:
    int_type underflow() override {
        // A terminal silently drops what does not fit in its line, so a full line may have been
        // cut.
        constexpr ssize_t full_line = 4096;
        ssize_t size = 0;
        while ((size = read(STDIN_FILENO, bytes_.data(), bytes_.size())) < 0 && errno == EINTR) {
            if (redraw) {
                redraw();
            }
        }
        if (size < 0 && errno == EISDIR) {
            throw UnreadableInput{errno, std::generic_category()};
        }
        if (size == full_line && is_terminal(Stream::in)) {
            throw dari::Error{{dari::ErrorCode::text_too_long, size - 1, 0, size - 2}};
        }
        if (size <= 0) {
            return traits_type::eof();
        }
        setg(bytes_.data(), bytes_.data(), bytes_.data() + size);
        return traits_type::to_int_type(bytes_.front());
    }

private:
    std::array<char, 65'536> bytes_{};
};

void write_text(const char* text, int file = STDOUT_FILENO) {
    [[maybe_unused]] const ssize_t written = write(file, text, std::strlen(text));
}

extern "C" void handle_termination(int signal) {
    if (const char* const path = temporary_path) {
        unlink(path);
    }
    write_text(leave_text);
    write_text(exit_message, STDERR_FILENO);
    static_cast<void>(std::signal(signal, SIG_DFL));
    static_cast<void>(std::raise(signal));
}

extern "C" void handle_stop(int /*signal*/) {
    const int cause = errno;
    write_text(leave_text);
    pid_t owner = 0;
    do { // After `bg`, the shell still has the terminal.
        static_cast<void>(std::raise(SIGSTOP));
        owner = tcgetpgrp(STDOUT_FILENO);
    } while (owner > 0 && owner != getpgrp());
    write_text(enter_text);
    errno = cause;
}

/// A signal that the parent ignores, as under `nohup`, stays ignored.
void install_termination_handler() {
    for (const int signal : {SIGINT, SIGQUIT, SIGTERM, SIGHUP, SIGPIPE, SIGXCPU, SIGXFSZ}) {
        if (std::signal(signal, handle_termination) == SIG_IGN) {
            static_cast<void>(std::signal(signal, SIG_IGN));
        }
    }
}

} // namespace

std::vector<std::string> start(std::span<char* const> argv) {
    std::ios::sync_with_stdio(false);
    static Input input;
    std::cin.rdbuf(&input);
    return {argv.begin() + (argv.empty() ? 0 : 1), argv.end()};
}

bool is_terminal(Stream stream) { return isatty(static_cast<int>(stream)) != 0; }

bool supports_escapes() {
    const char* const term = std::getenv("TERM"); // NOLINT(concurrency-mt-unsafe): one thread.
    return is_terminal(Stream::out) && (term == nullptr || std::string_view{term} != "dumb");
}

std::optional<Size> window() {
    winsize size{};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0) {
        return std::nullopt;
    }
    return size.ws_col == 0 || size.ws_row == 0 ? Size{} : Size{size.ws_col, size.ws_row};
}

bool read_from_terminal() {
    const int terminal = open("/dev/tty", O_RDONLY | O_CLOEXEC);
    std::cin.clear();
    return terminal >= 0 && dup2(terminal, STDIN_FILENO) >= 0;
}

void on_interrupt(Interruption what) {
    leave_text = what.leave;
    enter_text = what.enter;
    redraw = std::move(what.redraw);
    install_termination_handler();
    struct sigaction action{}; // No SA_RESTART, so a read returns and the screen is redrawn.
    action.sa_handler = redraw ? handle_stop : SIG_DFL;
    sigaction(SIGTSTP, &action, nullptr);
}

void set_exit_message(const char* text) {
    exit_message = text;
    install_termination_handler();
}

void remove_on_interrupt(const char* path) {
    temporary_path = path;
    install_termination_handler();
}

} // namespace cli::platform
