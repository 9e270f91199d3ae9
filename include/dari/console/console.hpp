// The loop that asks a question until the answer is valid.
#pragma once

#include <dari/bounded.hpp>
#include <dari/console/detail/line_reader.hpp>
#include <dari/error.hpp>
#include <dari/messages/korean.hpp>
#include <dari/messages/messages.hpp>
#include <dari/text/clean.hpp>
#include <dari/text/detail/strings.hpp>
#include <dari/text/detail/unicode.hpp>
#include <dari/text/writer.hpp>
#include <dari/version.hpp>

#include <concepts>
#include <cstddef>
#include <istream>
#include <optional>
#include <ostream>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

namespace dari::inline DARI_ABI {

/// How a dialogue ended.
enum class Ending : bool {
    cut_short, ///< The input ended before the game did.
    finished,  ///< The game reached its end.
};

/// A callable that returns the value of one line of input, and throws `Error` if it is invalid.
template <typename T>
concept AnswerParser = std::invocable<T&, const std::string&>;

namespace detail {

template <AnswerParser Parse>
using Answer = std::invoke_result_t<Parse&, const std::string&>;

inline void print_line(std::ostream& out, std::string_view line = {}) {
    (Writer{out} << line << "\n").flush();
}

/// Returns the offset of the comma that ends `line` after an item, or `npos` if there is none.
[[nodiscard]] inline std::size_t find_trailing_comma(std::string_view line) {
    std::size_t comma = std::string_view::npos;
    bool has_item = false;
    for (std::string_view rest = line; !rest.empty();) {
        const std::size_t offset = line.size() - rest.size();
        const CodePointKind kind = pop_code_point(rest).kind();
        if (kind != CodePointKind::space && kind != CodePointKind::tab) {
            const bool is_comma = commas.size_at(line, offset) > 0;
            comma = is_comma && has_item ? offset : std::string_view::npos;
            has_item = has_item || !is_comma;
        }
    }
    return comma;
}

} // namespace detail

/// Questions and answers on a pair of streams. Every function that prints throws `write_failed` if
/// the output stream fails.
///
///     Console console{std::cin, std::cout, english};
///     const auto height = console.ask(english.ask_height, parse_number<LadderHeight>);
class Console {
public:
    /// Holds pointers to its three arguments. `messages` is the language of the errors.
    Console(std::istream& in, std::ostream& out, const Messages& messages = korean) noexcept
        : reader_{in}, out_{&out}, messages_{&messages} {}

    /// Returns the output stream.
    [[nodiscard]] std::ostream& out() const noexcept { return *out_; }
    /// Returns the messages.
    [[nodiscard]] const Messages& messages() const noexcept { return *messages_; }

    /// Prints `line` and a line break, and flushes.
    void print_line(std::string_view line = {}) { detail::print_line(*out_, line); }
    /// Prints `[ERROR] ` and the description of `error`.
    void print_error(const Error& error) { print_line("[ERROR] " + messages_->describe(error)); }

    /// Prints `question`, reads a line, and returns `parse(line)`. If that throws an `Error`,
    /// prints the error and asks again. Returns `nullopt` at the end of the input.
    template <AnswerParser Parse>
    [[nodiscard]] std::optional<detail::Answer<Parse>> try_ask(const Message& question,
                                                               Parse parse) {
        for (;;) {
            print_line(question());
            try {
                const std::optional<std::string> line = reader_.read_line();
                if (!line) {
                    return std::nullopt;
                }
                return parse(*line);
            } catch (const Error& error) {
                print_error(error);
            }
        }
    }

    /// Asks until `parse` accepts a line, as `try_ask` does, and returns its value. Throws
    /// `end_of_input`, which `run` handles.
    template <AnswerParser Parse>
    [[nodiscard]] detail::Answer<Parse> ask(const Message& question, Parse parse) {
        auto answer = try_ask(question, parse);
        if (!answer) {
            detail::throw_error({ErrorCode::end_of_input});
        }
        return std::move(*answer);
    }

    /// Asks as `ask` does, for a list that continues on the next line after a trailing comma. An
    /// empty line ends it. Throws `end_of_input`.
    template <AnswerParser Parse>
    [[nodiscard]] detail::Answer<Parse> ask_list(const Message& question, Parse parse) {
        return ask(question, [&](const std::string& line) { return parse(continue_list(line)); });
    }

    /// Calls `dialogue()`, and returns `finished`. If it throws `end_of_input`, prints that error
    /// and returns `cut_short`. Other errors propagate.
    [[nodiscard]] Ending run(std::invocable auto dialogue) {
        try {
            dialogue();
            return Ending::finished;
        } catch (const Error& error) {
            if (error.code() != ErrorCode::end_of_input) {
                throw;
            }
            print_error(error);
            return Ending::cut_short;
        }
    }

private:
    /// Returns `line` joined with its continuation lines.
    [[nodiscard]] std::string continue_list(std::string line) {
        std::string list;
        for (std::size_t comma = 0;
             (comma = detail::find_trailing_comma(line)) != std::string_view::npos;) {
            print_line(messages_->list_continues());
            std::string next_line = reader_.read_line().value_or("");
            if (detail::measure_invisible_prefix(next_line) == next_line.size()) {
                return list + line.substr(0, comma);
            }
            list += std::exchange(line, std::move(next_line)) + '\n';
            detail::require(detail::check_range(ErrorCode::text_too_long, list.size() + line.size(),
                                                0, max_text_bytes));
        }
        return list + line;
    }

    detail::LineReader reader_;
    std::ostream* out_;
    const Messages* messages_;
};

} // namespace dari::inline DARI_ABI
