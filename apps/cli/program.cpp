#include "program.hpp"

#include "platform.hpp"

#include <dari/report/notes.hpp>
#include <dari/text/clean.hpp>
#include <dari/text/seed_text.hpp>
#include <dari/version.hpp>

#include <CLI/CLI.hpp>

#include <array>
#include <exception>
#include <iostream>
#include <utility>

namespace cli {
namespace {

/// Returns `arguments` in CLI11's order, last first, and safe from two of its habits that would
/// silently change a seed: it takes the argument after `--seed=` for the value and, from 2.5, it
/// shortens `[[1122]]` to `[12]`.
std::vector<std::string> protect_arguments(const std::vector<std::string>& arguments) {
    std::vector<std::string> result;
    for (const std::string& argument : arguments) {
        if (argument.starts_with("--") && argument.find('=') == argument.size() - 1) {
            result.push_back(argument.substr(0, argument.size() - 1));
            result.emplace_back();
        } else {
            result.push_back(argument.ends_with("]]") ? argument + ' ' : argument);
        }
    }
    return {result.rbegin(), result.rend()};
}

/// Returns `value` without the space that `protect_arguments` may have added.
std::string restore_value(const std::string& value) {
    return value.ends_with("]] ") ? value.substr(0, value.size() - 1) : value;
}

void declare_flags(CLI::App& app, const Interface& flags) {
    for (const auto& [heading, members] : flags.groups) {
        for (const Flag* flag : members) {
            const std::string name =
                flag->name == std::string_view{"--help"} ? "-h,--help" : flag->name;
            const std::string help = flag->help;
            CLI::Option* const option =
                flag->value_name == nullptr ? app.add_flag(name, help) : app.add_option(name, help);
            // An option's own text replaces the list of those that it excludes.
            option->group(heading)->take_all()->option_text(
                flag->value_name == nullptr ? " " : flag->value_name);
        }
    }
    for (const auto& [flag, others] : flags.needs) {
        for (const Flag* other : others) {
            app.get_option(flag->name)->needs(app.get_option(other->name));
        }
    }
    for (const auto& [flag, others] : flags.excludes) {
        for (const Flag* other : others) {
            app.get_option(flag->name)->excludes(app.get_option(other->name));
        }
    }
}

/// An error of CLI11, to be worded once the language is known.
struct ParseFailure {
    std::string flag;
    dari::Message ProgramMessages::* message;
    std::string other_flag{};
};

std::optional<ParseFailure> parse_arguments(CLI::App& app,
                                            const std::vector<std::string>& arguments) {
    // CLI11 reports `--a requires --b` and `--a excludes --b`.
    const auto extract_flags = [](const std::string& text,
                                  dari::Message ProgramMessages::* message) {
        return ParseFailure{text.substr(0, text.find(' ')), message,
                            text.substr(text.rfind(' ') + 1)};
    };
    try {
        app.parse(protect_arguments(arguments));
        return std::nullopt;
    } catch (const CLI::RequiresError& error) {
        return extract_flags(error.what(), &ProgramMessages::flag_needs);
    } catch (const CLI::ExcludesError& error) {
        return extract_flags(error.what(), &ProgramMessages::flag_conflict);
    } catch (const CLI::ArgumentMismatch&) { // The last flag lacks its value.
        return ParseFailure{arguments.back().substr(0, arguments.back().find('=')),
                            &ProgramMessages::bad_value};
    }
}

/// Throws a UsageError for a repeated flag, a value after a switch, or a flag in place of a value:
/// in `--seed --classic`, CLI11 takes the second flag for the value of the first.
void validate_values(const CLI::App& app, const Flag& flag, const ProgramMessages& messages) {
    if (flag.all_texts.size() > 1 && !flag.is_repeatable) {
        throw UsageError{flag, messages.repeated_flag()};
    }
    for (const std::string& value : flag.all_texts) {
        const bool is_flag = value.starts_with("--") &&
                             app.get_option_no_throw(value.substr(0, value.find('='))) != nullptr;
        if (flag.value_name == nullptr ? value != "true" : is_flag) {
            throw UsageError{flag, messages.bad_value()};
        }
    }
}

} // namespace

bool Program::read_flags(const std::vector<std::string>& arguments, Interface flags) {
    Flag lang{"--lang", "ko|en", "Language of prompts and errors (default: ko)"};
    Flag version{"--version", nullptr, "Print the version and exit"};
    Flag help{"--help", nullptr, "Print this help and exit"};
    flags.groups.push_back({"General", {&seed_flag, &lang, &version, &help}});

    CLI::App app{description_, name_};
    app.set_help_flag();
    app.allow_extras();
    app.allow_windows_style_options(false);
    declare_flags(app, flags);
    const std::optional<ParseFailure> failure = parse_arguments(app, arguments);
    std::vector<Flag*> all_flags;
    for (const FlagGroup& group : flags.groups) {
        all_flags.insert(all_flags.end(), group.flags.begin(), group.flags.end());
    }
    for (Flag* flag : all_flags) {
        for (const std::string& value : app.get_option(flag->name)->results()) {
            flag->all_texts.push_back(restore_value(value));
            flag->text = flag->all_texts.front();
        }
    }
    messages_ = std::array{&korean, &english}.at(
        parse_choice(lang, std::array<std::string_view, 2>{"ko", "en"}));
    for (const Flag* flag : all_flags) {
        validate_values(app, *flag, program_messages());
    }
    if (help) {
        std::cout << app.help() << flags.examples;
    } else if (version) {
        std::cout << name_ << ' ' << DARI_VERSION_MAJOR << '.' << DARI_VERSION_MINOR << '.'
                  << DARI_VERSION_PATCH << '\n';
    } else if (const std::vector<std::string> extras = app.remaining(); !extras.empty()) {
        const dari::Message& message = extras[0].starts_with('-') ? program_messages().unknown_flag
                                                                  : program_messages().stray_value;
        throw UsageError{message(
            {{"text", with_flag_context(Flag{name_}, [&] { return dari::excerpt(extras[0]); })}})};
    } else if (failure) {
        throw UsageError{Flag{failure->flag.c_str()},
                         (messages_->*failure->message)({{"text", failure->other_flag}})};
    }
    return !help && !version;
}

std::size_t Program::parse_choice(const Flag& flag,
                                  std::span<const std::string_view> choices) const {
    std::string names;
    for (std::size_t index = 0; index < choices.size(); ++index) {
        if (!flag || *flag.text == choices[index]) {
            return index;
        }
        names.append(names.empty() ? "" : ", ").append(choices[index]);
    }
    throw UsageError{flag,
                     messages().describe(dari::Error{{dari::ErrorCode::not_a_choice}, names})};
}

dari::Seed Program::seed() const {
    const std::optional<dari::Seed> given = read(seed_flag, dari::parse_seed);
    return given ? *given : dari::Seed::fresh();
}

std::string Program::format_seed_note(const dari::Seed& used_seed) const {
    const bool should_print =
        platform::is_terminal(platform::Stream::err) || !dari::unusual_points(used_seed).empty();
    return should_print ? dari::seed_note(used_seed, messages()) + '\n' : "";
}

int Program::run(std::span<char* const> argv, Interface flags,
                 const std::function<dari::Ending()>& play) {
    const auto fail = [](const std::string& message, int status) {
        std::cerr << "[ERROR] " + message + '\n';
        return status;
    };
    try {
        const dari::Ending ending =
            read_flags(platform::start(argv), std::move(flags)) ? play() : dari::Ending::finished;
        if (!std::cout.flush()) {
            throw dari::Error{{dari::ErrorCode::write_failed}};
        }
        return ending == dari::Ending::finished ? 0 : 1;
    } catch (const UsageError& error) {
        return fail(error.what(), 2);
    } catch (const platform::UnreadableInput& error) {
        return fail(
            program_messages().cannot_read({{"text", "stdin (" + error.code().message() + ")"}}),
            2);
    } catch (const dari::Error& error) {
        return fail(messages().describe(error), 1);
    } catch (const std::exception& error) {
        return fail(error.what(), 1);
    }
}

} // namespace cli
