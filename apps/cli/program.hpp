// What both programs do around a game: flags, errors in the user's language, the exit status.
#pragma once

#include "messages.hpp"

#include <dari/console/console.hpp>
#include <dari/error.hpp>
#include <dari/random/seed.hpp>

#include <concepts>
#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace cli {

/// A flag's declaration and, once the arguments are parsed, its raw value.
struct Flag {
    const char* name = nullptr;
    const char* value_name = nullptr; ///< Null if it takes no value.
    const char* help = nullptr;
    bool is_repeatable = false;
    std::optional<std::string> text{};
    std::vector<std::string> all_texts{}; ///< Every value, in order. `text` is the first.

    explicit operator bool() const noexcept { return text.has_value(); }
};

/// The flags of one job, under their heading in `--help`.
struct FlagGroup {
    const char* heading;
    std::vector<Flag*> flags;
};

/// A flag, and those that it needs or excludes.
struct FlagRelation {
    const Flag* flag;
    std::vector<const Flag*> others;
};

/// A program's own flags.
struct Interface {
    std::vector<FlagGroup> groups{};
    std::vector<FlagRelation> needs{};
    std::vector<FlagRelation> excludes{};
    const char* examples = ""; ///< The end of `--help`.
};

/// A bad flag or value, as a sentence that is safe to print.
struct UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;

    UsageError(const Flag& flag, const std::string& message)
        : std::runtime_error{flag.name + (": " + message)} {}
};

class Program {
public:
    Program(const char* name, const char* description) : name_{name}, description_{description} {}

    /// Fills in the flags, plays, and returns the exit status. That is 0 for success, 1 if the
    /// input ended early or the output failed, and 2 for a bad flag or value.
    [[nodiscard]] int run(std::span<char* const> argv, Interface flags,
                          const std::function<dari::Ending()>& play);

    [[nodiscard]] const ProgramMessages& program_messages() const noexcept { return *messages_; }
    [[nodiscard]] const dari::Messages& messages() const noexcept { return messages_->library; }

    /// Returns `action()`. Converts a dari::Error to a UsageError that names `flag`.
    template <std::invocable Action>
    [[nodiscard]] std::invoke_result_t<Action> with_flag_context(const Flag& flag,
                                                                 Action action) const {
        try {
            return action();
        } catch (const dari::Error& error) {
            throw UsageError{flag, messages().describe(error)};
        }
    }

    /// Returns `parse(value)`, or `nullopt` if `flag` is absent.
    template <std::invocable<const std::string&> Parse>
    [[nodiscard]] auto read(const Flag& flag, Parse parse) const
        -> std::optional<std::invoke_result_t<Parse, const std::string&>> {
        if (!flag) {
            return std::nullopt;
        }
        return with_flag_context(flag, [&] { return parse(*flag.text); });
    }

    /// Returns the index in `choices` of the value of `flag`, or 0 if it is absent.
    [[nodiscard]] std::size_t parse_choice(const Flag& flag,
                                           std::span<const std::string_view> choices) const;

    /// Returns the seed of `--seed`, or else a fresh one.
    [[nodiscard]] dari::Seed seed() const;
    /// Returns the line with a dialogue's seed. It is empty unless stderr is a terminal or the seed
    /// could be misread, because a script that feeds the dialogue expects only the specified
    /// output.
    [[nodiscard]] std::string format_seed_note(const dari::Seed& used_seed) const;

    Flag seed_flag{"--seed", "TEXT", "Replay the game of this seed (default: a fresh one)"};

private:
    /// Returns false if it has printed the help or the version.
    bool read_flags(const std::vector<std::string>& arguments, Interface flags);

    const char* name_;
    const char* description_;
    const ProgramMessages* messages_ = &korean;
};

} // namespace cli
