// The version, the language check, and the inline namespace of every declaration.
#pragma once

// NOLINTBEGIN(modernize-macro-to-enum): these are used in #if, and CMake reads them.
#define DARI_VERSION_MAJOR 2
#define DARI_VERSION_MINOR 0
#define DARI_VERSION_PATCH 0
// NOLINTEND(modernize-macro-to-enum)

#if __has_include(<version>)
#include <version>
#endif

#ifndef __cpp_lib_string_contains
#error "dari needs -std=c++23, with GCC 16 or a compiler as recent"
#endif

// An error throws in a translation unit that is compiled with exceptions, and aborts in one that is
// not. Each mode has its own inline namespace, so the linker never merges their functions.
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
#define DARI_EXCEPTIONS
#define DARI_ABI v2
#else
#define DARI_ABI v2_no_exceptions
#endif
