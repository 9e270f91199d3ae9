// How dari reports an error: `Fault` is the data, and `Error` is the exception.
#pragma once

#include <dari/error_code.hpp> // IWYU pragma: export
#include <dari/version.hpp>

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dari::inline DARI_ABI {

/// The data of one error. A member that does not apply to `code` is 0.
struct Fault {
    ErrorCode code{};       ///< The cause.
    std::int64_t found = 0; ///< The invalid value, count or length.
    std::int64_t least = 0; ///< The minimum of the valid range.
    std::int64_t most = 0;  ///< The maximum of the valid range.
    std::size_t item = 0;   ///< The 1-based index of the invalid item or row.
    std::size_t line = 0;   ///< The 1-based line number, in a text of several lines.
    std::size_t count = 0;  ///< For `duplicate_name`, the number of duplicates.

    /// Compares every member.
    friend constexpr bool operator==(const Fault&, const Fault&) = default;
};

/// The result of a `check` function: the fault that the checked call would throw, or `nullopt`.
using Verdict = std::optional<Fault>;

namespace detail {

/// Returns a description for programmers, such as `bridge_length: 25 is not in 3..20`.
[[nodiscard]] inline std::string format_fault(const Fault& fault) {
    std::string text{name_of(fault.code)};
    const auto append = [&](const char* prefix, auto number) {
        text.append(prefix).append(std::to_string(static_cast<std::int64_t>(number)));
    };
    const bool has_range = fault.least != 0 || fault.most != 0;
    if (has_range || fault.found != 0) {
        append(": ", fault.found);
    }
    if (has_range && (fault.found < fault.least || fault.found > fault.most)) {
        append(" is not in ", fault.least);
        append("..", fault.most);
    }
    switch (fault.code) {
    case ErrorCode::name_too_long: text += " (the NameLimit)"; break;
    case ErrorCode::multiline_names: text += " (use read_roster)"; break;
    case ErrorCode::multiline_results: text += " (use read_results)"; break;
    default: break;
    }
    if (fault.line > 0) {
        append(" at line ", fault.line);
    } else if (fault.item > 0) {
        append(" at item ", fault.item);
    }
    return text;
}

} // namespace detail

/// The only exception type that dari throws. A call that throws it leaves its objects unchanged.
/// `what()` is for programmers; `Messages::describe` returns a sentence for users.
class Error : public std::invalid_argument { // NOLINT(misc-no-recursion): a copy follows next_.
public:
    /// Creates the error for `fault`. `excerpt` must be printable text.
    explicit Error(const Fault& fault, std::string_view excerpt = {})
        : std::invalid_argument{
              detail::format_fault(fault).append(excerpt.empty() ? "" : ": ").append(excerpt)},
          fault_{fault}, excerpt_{excerpt} {}

    /// Creates the error for `fault`, followed by the error `next`.
    Error(const Fault& fault, std::string_view excerpt, Error next) : Error{fault, excerpt} {
        next_.push_back(std::move(next));
    }

    /// Returns the cause.
    [[nodiscard]] ErrorCode code() const noexcept { return fault_.code; }
    /// Returns the cause with its values and its location.
    [[nodiscard]] Fault fault() const noexcept { return fault_; }
    /// Returns a short, printable part of the invalid text, or "".
    [[nodiscard]] std::string excerpt() const { return excerpt_; }

    /// Returns the next error in the same list of names or results, or null. This error owns it,
    /// and so does each copy.
    [[nodiscard]] const Error* next() const noexcept {
        return next_.empty() ? nullptr : next_.data();
    }

private:
    Fault fault_;
    std::string excerpt_;
    std::vector<Error> next_; ///< At most one element. An optional cannot hold an incomplete type.
};

namespace detail {

/// Throws an `Error`. Without exceptions, prints it to stderr and aborts.
[[noreturn]] inline void throw_error(const Fault& fault, std::string_view excerpt = {}) {
#ifdef DARI_EXCEPTIONS
    throw Error{fault, excerpt};
#else
    static_cast<void>(std::fprintf(stderr, "dari: %s\n", Error{fault, excerpt}.what()));
    std::abort();
#endif
}

/// Throws the fault in `verdict`, if there is one.
constexpr void require(const Verdict& verdict) {
    if (verdict) {
        throw_error(*verdict);
    }
}

} // namespace detail
} // namespace dari::inline DARI_ABI
