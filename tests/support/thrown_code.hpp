#pragma once

#include <dari/error.hpp>
#include <dari/print.hpp> // In every file of a program alike, so that values are shown in one way.

#include <concepts>
#include <string>

/// Returns the name of the code that `action` throws, then "@item" if the fault has one; or "".
std::string get_thrown_code(std::invocable auto action) {
    try {
        action();
    } catch (const dari::Error& error) {
        const std::size_t item = error.fault().item;
        return std::string{name_of(error.code())} + (item > 0 ? "@" + std::to_string(item) : "");
    }
    return "";
}

#define THROWN_CODE(...) get_thrown_code([&] { static_cast<void>(__VA_ARGS__); })
