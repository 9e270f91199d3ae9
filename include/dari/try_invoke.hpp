// Converts a call that throws into one that returns std::expected.
#pragma once

#include <dari/error.hpp>
#include <dari/version.hpp>

#include <concepts>
#include <expected>
#include <functional>
#include <type_traits>
#include <utility>

#ifdef DARI_EXCEPTIONS
namespace dari::inline DARI_ABI {

/// Returns the result of `function(arguments...)` by value, or the `Error` that it throws. Other
/// exceptions propagate. Wrap an overloaded function, or one with default arguments, in a lambda:
///
///     auto seed = try_invoke(parse_seed, input);
///     auto players = try_invoke([&] { return Participants::parse(input); });
///     if (!players) { reply(english.describe(players.error())); }
template <typename... Arguments, std::invocable<Arguments...> Function,
          typename Result = std::remove_cvref_t<std::invoke_result_t<Function, Arguments...>>>
[[nodiscard]] std::expected<Result, Error> try_invoke(Function&& function,
                                                      Arguments&&... arguments) {
    try {
        if constexpr (std::is_void_v<Result>) {
            std::invoke(std::forward<Function>(function), std::forward<Arguments>(arguments)...);
            return {};
        } else {
            return std::invoke(std::forward<Function>(function),
                               std::forward<Arguments>(arguments)...);
        }
    } catch (const Error& error) {
        return std::unexpected{error};
    }
}

} // namespace dari::inline DARI_ABI
#endif
