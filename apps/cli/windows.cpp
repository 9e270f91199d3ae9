// Arguments and the console use Windows' UTF-16 functions, which no code page affects. Pipes and
// files carry UTF-8 bytes as they are.
#include "platform.hpp"

#include <windows.h>

#include <fcntl.h>
#include <io.h>
#include <shellapi.h>

#include <array>
#include <atomic>
#include <cstdio>
#include <iostream>
#include <sstream>
#include <streambuf>
#include <string_view>

namespace cli::platform {
namespace {

HANDLE get_handle(Stream stream) {
    constexpr std::array ids{STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
    return GetStdHandle(ids.at(static_cast<std::size_t>(stream)));
}

std::string to_utf8(std::wstring_view wide) {
    std::string text(3 * wide.size(), '\0');
    const int size =
        WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()), text.data(),
                            static_cast<int>(text.size()), nullptr, nullptr);
    text.resize(static_cast<std::size_t>(size));
    return text;
}

bool write_console(HANDLE console, std::string_view text) {
    std::wstring wide(text.size(), L'\0');
    const int size = MultiByteToWideChar(CP_UTF8, 0, text.data(), static_cast<int>(text.size()),
                                         wide.data(), static_cast<int>(wide.size()));
    DWORD written = 0;
    return size == 0 ||
           WriteConsoleW(console, wide.data(), static_cast<DWORD>(size), &written, nullptr) != 0;
}

/// Holds text until it is flushed, so that no character is cut in two.
class ConsoleOutput : public std::stringbuf {
public:
    explicit ConsoleOutput(HANDLE console) : console_{console} {}

protected:
    int sync() override {
        const bool written = write_console(console_, str());
        str({});
        return written ? 0 : -1;
    }

private:
    HANDLE console_;
};

class ConsoleInput : public std::streambuf {
public:
    explicit ConsoleInput(HANDLE console) : console_{console} {}

protected:
    int_type underflow() override {
        constexpr wchar_t control_z = 0x1A;
        // The console lets the user type a line only as long as this buffer.
        std::wstring wide(std::size_t{1} << 20U, L'\0');
        DWORD size = 0;
        SetLastError(ERROR_SUCCESS);
        const bool read = ReadConsoleW(console_, wide.data(), static_cast<DWORD>(wide.size()),
                                       &size, nullptr) != 0;
        if (size == 0 && (read || GetLastError() == ERROR_OPERATION_ABORTED)) {
            Sleep(2000); // Ctrl-C ends the read first, and then the program from another thread.
        }
        if (!read || size == 0 || wide.front() == control_z) {
            return traits_type::eof();
        }
        line_ = to_utf8({wide.data(), size});
        setg(line_.data(), line_.data(), line_.data() + line_.size());
        return traits_type::to_int_type(line_.front());
    }

private:
    HANDLE console_;
    std::string line_;
};

std::atomic<const char*> leave_text{""};
std::atomic<const char*> exit_message{""};
std::atomic<const wchar_t*> temporary_path{nullptr};

BOOL WINAPI handle_termination(DWORD /*event*/) {
    if (const wchar_t* const path = temporary_path) {
        // Windows deletes no file that is open, and the main thread is still writing it.
        static_cast<void>(_fcloseall());
        DeleteFileW(path);
    }
    write_console(get_handle(Stream::out), leave_text.load());
    std::cerr << exit_message.exchange("");
    return FALSE; // The system goes on to end the program.
}

} // namespace

std::vector<std::string> start(std::span<char* const> /*argv*/) {
    for (std::FILE* const file : {stdin, stdout, stderr}) {
        static_cast<void>(_setmode(_fileno(file), _O_BINARY));
    }
    std::ios::sync_with_stdio(false);
    // The buffers are never deleted, as the streams are flushed after everything else is gone.
    if (is_terminal(Stream::in)) {
        std::cin.rdbuf(new ConsoleInput{get_handle(Stream::in)});
    }
    if (is_terminal(Stream::out)) {
        std::cout.rdbuf(new ConsoleOutput{get_handle(Stream::out)});
    }
    if (is_terminal(Stream::err)) {
        std::cerr.rdbuf(new ConsoleOutput{get_handle(Stream::err)});
    }
    int count = 0;
    wchar_t** const wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    for (int index = 1; index < count; ++index) {
        arguments.push_back(to_utf8(wide[index]));
    }
    LocalFree(static_cast<void*>(wide));
    return arguments;
}

bool is_terminal(Stream stream) {
    DWORD mode = 0;
    return GetConsoleMode(get_handle(stream), &mode) != 0;
}

bool supports_escapes() {
    DWORD mode = 0;
    return GetConsoleMode(get_handle(Stream::out), &mode) != 0 &&
           SetConsoleMode(get_handle(Stream::out), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

std::optional<Size> window() {
    CONSOLE_SCREEN_BUFFER_INFO info{};
    if (GetConsoleScreenBufferInfo(get_handle(Stream::out), &info) == 0) {
        return std::nullopt;
    }
    return Size{static_cast<std::size_t>(info.dwSize.X),
                static_cast<std::size_t>(info.srWindow.Bottom - info.srWindow.Top + 1)};
}

bool read_from_terminal() {
    HANDLE console = CreateFileW(L"CONIN$", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ, nullptr,
                                 OPEN_EXISTING, 0, nullptr);
    if (console == INVALID_HANDLE_VALUE) {
        return false;
    }
    std::cin.rdbuf(new ConsoleInput{console});
    return true;
}

void on_interrupt(Interruption what) { // NOLINT(*-unnecessary-value-param): posix.cpp keeps it.
    leave_text = what.leave;
    SetConsoleCtrlHandler(handle_termination, TRUE);
}

void set_exit_message(const char* text) {
    exit_message = text;
    SetConsoleCtrlHandler(handle_termination, TRUE);
}

void remove_on_interrupt(const wchar_t* path) {
    temporary_path = path;
    SetConsoleCtrlHandler(handle_termination, TRUE);
}

} // namespace cli::platform
