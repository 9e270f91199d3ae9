// The table of messages that defines a language. A table that lacks one does not compile.
#pragma once

#include <dari/detail/support.hpp>
#include <dari/error.hpp>
#include <dari/version.hpp>

#include <array>
#include <cstddef>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace dari::inline DARI_ABI {

/// The value of one placeholder of a `Message`.
struct MessageArgument {
    /// Replaces `{placeholder}` with `text`.
    MessageArgument(std::string_view placeholder, std::string_view text)
        : name{placeholder}, value{text} {}
    /// Replaces `{placeholder}` with `number` in decimal.
    MessageArgument(std::string_view placeholder, detail::Integer auto number)
        : name{placeholder}, value{std::to_string(number)} {}

    std::string_view name; ///< The placeholder, without braces.
    std::string value;     ///< Its replacement.
};

/// A constant sentence with named placeholders, such as `"Attempts: {count}"`.
class Message {
public:
    /// Stores `pattern`. An empty one does not compile, and there is no default.
    consteval Message(const char* pattern) : pattern_{pattern} { // NOLINT(*-explicit-*)
        if (pattern_.empty()) {
            detail::throw_error({ErrorCode::empty_item});
        }
    }

    /// Returns the sentence with each placeholder in `arguments` replaced, as in
    /// `english.attempts({{"count", 2}})`. Braces in a value are not expanded.
    [[nodiscard]] std::string
    operator()(std::initializer_list<MessageArgument> arguments = {}) const {
        std::string sentence;
        std::string_view rest = pattern_;
        for (std::size_t open = 0; (open = rest.find('{')) != std::string_view::npos;) {
            const std::string_view name = rest.substr(0, rest.find('}', open)).substr(open + 1);
            std::string_view replacement = rest.substr(open, name.size() + 2);
            sentence += rest.substr(0, open);
            rest.remove_prefix(open + replacement.size());
            for (const MessageArgument& argument : arguments) {
                if (argument.name == name) {
                    replacement = argument.value;
                }
            }
            sentence += replacement;
        }
        return sentence += rest;
    }

private:
    std::string_view pattern_;
};

/// A `Message` for every `ErrorCode`. Its placeholders are `{found}`, `{least}`, `{most}` and
/// `{count}` from the `Fault`, and `{text}` for the excerpt.
class ErrorMessages {
public:
    /// The message of one code.
    struct Entry {
        ErrorCode code{}; ///< The code.
        Message message;  ///< Its sentence.
    };

    /// Stores `entries`, in any order. It does not compile if a code is missing.
    consteval ErrorMessages(std::initializer_list<Entry> entries) {
        for (const Entry& entry : entries) {
            messages_.at(std::to_underlying(entry.code)) = std::optional{entry.message};
        }
        for (const std::optional<Message>& message : messages_) {
            if (!message) {
                a_message_is_missing();
            }
        }
    }

    /// Returns the message of `code`.
    [[nodiscard]] constexpr Message operator[](ErrorCode code) const {
        return *messages_.at(std::to_underlying(code));
    }

private:
    /// Not constexpr, so a call is a compiler error that shows this name.
    static void a_message_is_missing() {}

    std::array<std::optional<Message>, detail::error_names.size()> messages_{};
};

/// A sentence that a program appends to an error, such as the flag that fixes it.
struct Hint {
    ErrorCode code{};                          ///< The error that it follows.
    Message message;                           ///< The sentence.
    bool (*condition)(const Fault&) = nullptr; ///< If it is set, the fault must satisfy it.

    /// Returns true if the hint applies to `error`, or to an error that follows it.
    [[nodiscard]] bool applies_to(const Error& error) const {
        for (const Error* link = &error; link != nullptr; link = link->next()) {
            if (link->code() == code && (condition == nullptr || condition(link->fault()))) {
                return true;
            }
        }
        return false;
    }
};

/// Every sentence of one language. The library has `korean` and `english`.
struct Messages {
    std::string_view language; ///< The language tag, such as `ko`.

    Message greeting;   ///< The first line of the bridge's dialogue.
    Message ask_length; ///< The prompt for a `BridgeLength`.
    Message ask_move;   ///< The prompt for U or D.
    Message ask_retry;  ///< The prompt for R or Q.
    Message final_map;  ///< The heading of the last map.
    Message crossed;    ///< The outcome of a bridge that was crossed.
    Message fell;       ///< The outcome of a bridge that was not.
    Message attempts;   ///< The number of attempts: `{count}`.

    Message ask_names;      ///< The prompt for the players.
    Message ask_results;    ///< The prompt for the results.
    Message list_continues; ///< The prompt after a trailing comma.
    Message ask_height;     ///< The prompt for a `LadderHeight`.
    Message picture;        ///< The heading of the ladder.
    Message ask_player;     ///< The prompt for a name or `all`.
    Message how_to_reveal;  ///< The instructions for a covered game.
    Message results;        ///< The heading of one or all results.
    Message odds;           ///< The heading of the odds.

    Message reordered;          ///< The note that the results are shuffled along the bottom.
    Message seed;               ///< For `seed_note`: `{seed}`.
    Message seed_points;        ///< For `seed_note`: `{code_points}`.
    Message players_read;       ///< For `roster_note`: `{count}`, `{names}`.
    Message from_columns;       ///< For `roster_note`: `{columns}`.
    Message column;             ///< For `roster_note`: `{number}`.
    Message skipped_rows;       ///< For `roster_note`: `{line}`.
    Message repeats;            ///< For `roster_note`: `{count}`.
    Message titles;             ///< For `roster_note`: `{count}`.
    Message markers;            ///< For `roster_note`: `{count}`.
    Message quoted_lines;       ///< For `roster_note`: `{count}`.
    Message without_tickets;    ///< For `roster_note`: `{count}`.
    Message tickets;            ///< For `sampling_note`: `{count}`.
    Message exclusions;         ///< For `sampling_note`: `{count}`.
    Message offer_tickets;      ///< For `offer_note`: `{count}`.
    Message offer_players;      ///< For `offer_note`: `{count}`, `{names}`.
    Message omitted;            ///< For `offer_note`: `{parts}`.
    Message omitted_lines;      ///< For `offer_note`: `{count}`.
    Message omitted_repeats;    ///< For `offer_note`: `{count}`.
    Message omitted_header;     ///< For `offer_note`: `{header}`.
    Message results_are;        ///< For `results_note`: `{results}`.
    Message checked;            ///< For `checked_note`: `{count}`.
    Message checked_given;      ///< For `checked_note`, of a given ladder: `{count}`.
    Message announced;          ///< For `checked_note`: `{count}`.
    Message checked_with_rungs; ///< For `checked_note`: `{count}`, `{rung_count}`.
    Message invisible;          ///< For `checked_note`: `{label}`.
    Message unchecked;          ///< For `checked_note`: `{fields}`.
    Message biased;             ///< For `checked_note`, of a classic draw.

    Message at_item;               ///< The location of an error: `{number}`.
    Message at_line;               ///< The location of an error: `{number}`.
    Message several_errors;        ///< The heading of a list of errors.
    ErrorMessages errors;          ///< The sentence for each code.
    std::span<const Hint> hints{}; ///< A program's own additions to errors.

    /// Returns `error` as text for a user, without a final line break. Several errors of one list
    /// take one line each. The text is safe to print.
    [[nodiscard]] std::string describe(const Error& error) const {
        const std::string indent = error.next() == nullptr ? "" : "\n  ";
        std::string text = indent.empty() ? "" : several_errors();
        for (const Error* link = &error; link != nullptr; link = link->next()) {
            const Fault fault = link->fault();
            text += indent + format_location(fault) +
                    errors[fault.code]({{"found", fault.found},
                                        {"least", fault.least},
                                        {"most", fault.most},
                                        {"count", fault.count},
                                        {"text", link->excerpt()}});
        }
        for (const Hint& hint : hints) {
            if (hint.applies_to(error)) {
                text += (indent.empty() ? " " : indent) + hint.message();
            }
        }
        return text;
    }

    /// Returns `fault`, as a `check` function reports it, as a sentence for a user.
    [[nodiscard]] std::string describe(const Fault& fault) const { return describe(Error{fault}); }

private:
    /// Returns a prefix such as `Line 4: `. For a duplicate, it includes the first occurrence.
    [[nodiscard]] std::string format_location(const Fault& fault) const {
        const Message& location = fault.line > 0 ? at_line : at_item;
        const std::size_t number = fault.line > 0 ? fault.line : fault.item;
        if (number == 0) {
            return {};
        }
        const bool has_original = fault.code == ErrorCode::duplicate_name && fault.found > 0;
        return (has_original ? location({{"number", fault.found}}) + ", " : "") +
               location({{"number", number}}) + ": ";
    }
};

} // namespace dari::inline DARI_ABI
