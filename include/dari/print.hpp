// std::formatter and operator<< for dari's values, for logs and failed assertions. The formats are
// for programmers, and may change. A range of values, such as Participants, a Permutation or a
// path, uses the standard range format: `[a, b]`.
#pragma once

#include <dari/dari.hpp>
#include <dari/detail/support.hpp>

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <format>
#include <optional>
#include <ostream>
#include <ranges>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dari::inline DARI_ABI {

// The types of dari::text and dari::json. Their overloads are templates, so this header does not
// need those components.
class CoveredGame;
class ExecuteResults;
class Label;
class LadderGame;
class LineSet;
class Participants;
class UserName;
struct Answers;
struct Assignment;
struct Checked;
struct Column;
struct CountedResults;
struct Exclusion;
struct Filling;
struct Group;
struct ListPlace;
struct Offer;
struct Omissions;
struct PicturePart;
struct PlayerSelection;
struct Reading;
struct Record;
struct Request;
struct ResultSummary;
struct ResultTally;
struct ResultsOptions;
struct Reveal;
struct Roster;
struct RosterOrOffers;
struct Sampling;
struct Trace;
enum class DrawKind : std::uint8_t;
enum class Ending : bool;
enum class Marker : bool;
enum class Proof : bool;
enum class Standing : std::uint8_t;

namespace detail {

template <typename T, typename Type>
concept Is = std::same_as<T, Type>;

std::string get_enumerator_name(auto enumerator, auto... names) {
    return std::array<const char*, sizeof...(names)>{names...}.at(std::to_underlying(enumerator));
}

template <typename T>
std::string format_optional(const std::optional<T>& value) {
    return value ? std::format("{}", *value) : "nullopt";
}

// One overload per type. Each is a template, so only those in use are compiled.

std::string to_text(OneOf<ErrorCode, Rule, Standing> auto value) {
    return std::string{name_of(value)};
}
std::string to_text(Is<Side> auto side) { return get_enumerator_name(side, "down", "up"); }
std::string to_text(Is<BridgeStatus> auto status) {
    return get_enumerator_name(status, "playing", "fallen", "crossed");
}
std::string to_text(Is<ConnectionType> auto type) {
    return get_enumerator_name(type, "none", "left", "right");
}
std::string to_text(Is<DrawKind> auto kind) {
    return get_enumerator_name(kind, "unspecified", "prizes", "teams", "order");
}
std::string to_text(Is<Ending> auto ending) {
    return get_enumerator_name(ending, "cut_short", "finished");
}
std::string to_text(Is<Marker> auto marker) {
    return get_enumerator_name(marker, "characters", "colour");
}
std::string to_text(Is<Proof> auto proof) {
    return get_enumerator_name(proof, "agrees_with_itself", "announced");
}

std::string to_text(const Is<Fault> auto& fault) { return format_fault(fault); }
std::string to_text(const Is<Error> auto& error) { return error.what(); }
std::string to_text(const Is<Seed> auto& seed) { return seed.text(); }
std::string to_text(const OneOf<Label, UserName, LineSet> auto& value) { return value.text(); }
std::string to_text(const Is<ScriptedCoins> auto& coins) {
    return coins.exhausted() ? "ScriptedCoins{exhausted}" : "ScriptedCoins{...}";
}
/// The optionals that dari's functions return.
template <OneOf<Fault, Side, Position, Rule> T>
std::string to_text(const std::optional<T>& value) {
    return format_optional(value);
}

std::string to_text(const Is<Step> auto& step) {
    return std::format("{} {}", step.side, step.held ? "held" : "broke");
}
std::string to_text(const Is<Bridge> auto& bridge) {
    const auto get_safe_side = [&](std::size_t step) {
        return bridge.holds(step, Side::up) ? Side::up : Side::down;
    };
    return std::format("Bridge{{{:n}}}", std::views::iota(std::size_t{0}, bridge.length().value()) |
                                             std::views::transform(get_safe_side));
}
std::string to_text(const Is<BridgeGame> auto& game) {
    return std::format("BridgeGame{{attempt {}, {}, {}}}", game.attempts(), game.status(),
                       game.steps());
}
std::string to_text(const Is<SavedBridgeGame> auto& saved) {
    return std::format("SavedBridgeGame{{{}, held {}, fallen {}, known {}, attempts {}}}",
                       saved.bridge, saved.held, saved.fallen, saved.known, saved.attempts);
}

std::string to_text(const Is<Rung> auto& rung) {
    return std::format("Rung{{.row = {}, .gap = {}}}", rung.row, rung.gap);
}
std::string to_text(const Is<Row> auto& row) {
    return std::format("Row{{{}, {{{:n}}}}}", row.rails(), row.gaps());
}
std::string to_text(const OneOf<Ladder, DrawnLadder> auto& ladder) {
    std::string rows;
    for (const auto& row : ladder.rows()) {
        rows += std::format("{}{{{:n}}}", rows.empty() ? "" : ", ", row.gaps());
    }
    return std::format("Ladder{{{}, {{{}}}}}", ladder.rails(), rows);
}
std::string to_text(const Is<Additions> auto& additions) {
    return std::format("Additions{{{}, {}}}", additions.rows, additions.rungs);
}
std::string to_text(const Is<Draw> auto& draw) {
    return std::format("Draw{{{}, {}}}", draw.ladder(), draw.bottom());
}

std::string to_text(const Is<Assignment> auto& assignment) {
    return assignment.player + " : " + assignment.result;
}
std::string to_text(const Is<Group> auto& group) {
    return std::format("{}: {::}", group.result, group.players);
}
std::string to_text(const Is<Reveal> auto& reveal) {
    return std::format("{} : {}", reveal.path, reveal.result);
}
std::string to_text(const Is<LadderGame> auto& game) {
    return std::format("LadderGame{{{}, {}, {}}}", game.players(), game.results(), game.draw());
}
std::string to_text(const Is<CoveredGame> auto& game) {
    return std::format("CoveredGame{{{}, {}}}", game.players(), game.shown());
}
std::string to_text(const Is<Exclusion> auto& exclusion) {
    return std::format("Exclusion{{.player = {}, .result = {}}}", exclusion.player,
                       exclusion.result);
}
std::string to_text(const Is<Sampling> auto& sampling) {
    return std::format("Sampling{{{}, {}}}", sampling.ticket_counts, sampling.exclusions);
}
std::string to_text(const Is<Filling> auto& filling) {
    return std::format("Filling{{{}, {}}}", filling.prize_count, filling.labels);
}
std::string to_text(const Is<ResultTally> auto& tally) {
    return std::format("{} × {}", tally.count, tally.result);
}
std::string to_text(const Is<ResultSummary> auto& summary) {
    return std::format("ResultSummary{{{}, {}}}", summary.kind, summary.tallies);
}
std::string to_text(const Is<Request> auto& request) {
    return std::format("Request{{{}, results {}, fill {}, height {}, {}}}", request.players,
                       format_optional(request.results), format_optional(request.fill),
                       request.rows(), request.drawn_by());
}
std::string to_text(const Is<Record> auto& record) {
    return std::format("Record{{{}, {}, {}}}", record.seed, record.rule, record.game);
}
std::string to_text(const Is<Checked> auto& checked) {
    return std::format("Checked{{{}, {}, {}}}", checked.record, checked.proof, checked.unchecked);
}

std::string to_text(const Is<PlayerSelection> auto& selection) {
    return selection.player ? format_optional(selection.player) : "all";
}
std::string to_text(const Is<Trace> auto& trace) {
    return std::format("Trace{{{}, {}}}", trace.player, trace.marker);
}
std::string to_text(const Is<PicturePart> auto& part) {
    return std::format("PicturePart{{.rail = {}, .rails = {}, .row = {}, .rows = {}}}", part.rail,
                       part.rails, part.row, part.rows);
}

std::string to_text(const Is<Column> auto& column) {
    return std::format("Column{{{}, {:?}}}", column.number, column.heading);
}
std::string to_text(const Is<Roster> auto& roster) {
    return std::format("Roster{{{}, {}}}", roster.players, roster.columns);
}
std::string to_text(const Is<Answers> auto& answers) {
    return std::format("Answers{{columns {}, lines {}, separator {:?}, ranges {}, unique {}}}",
                       answers.columns, format_optional(answers.lines), answers.separator,
                       answers.ranges, answers.unique);
}
std::string to_text(const Is<Reading> auto& reading) {
    const auto get_fault = [](const auto& question) { return question.fault; };
    return std::format("Reading{{{}, {}}}", reading.players,
                       reading.questions | std::views::transform(get_fault));
}
std::string to_text(const Is<ListPlace> auto& place) {
    return std::format("ListPlace{{.line = {}, .item = {}}}", place.line, place.item);
}
std::string to_text(const Is<ResultsOptions> auto& options) {
    return std::format("ResultsOptions{{expected_count {}, is_literal {}, ranges {}}}",
                       format_optional(options.expected_count), options.is_literal, options.ranges);
}
std::string to_text(const Is<Omissions> auto& omitted) {
    return std::format("Omissions{{lines {}, repeats {}, header {:?}}}", omitted.lines,
                       omitted.repeats, omitted.header);
}
std::string to_text(const Is<Offer> auto& offer) {
    return std::format("Offer{{{}, {}}}", offer.answers, offer.players);
}
std::string to_text(const Is<RosterOrOffers> auto& list) {
    return list.roster ? std::format("{}", *list.roster) : std::format("{}", list.offers);
}
std::string to_text(const Is<CountedResults> auto& counted) {
    return std::format("CountedResults{{{}, {}}}", counted.results, counted.counts);
}

template <typename T>
concept FormattedAsText = requires(const T& value) { detail::to_text(value); };

std::size_t to_number(Is<Position> auto position) { return position.index(); }
template <std::size_t Least, std::size_t Most, ErrorCode Code, Conversion From>
std::size_t to_number(Bounded<Least, Most, Code, From> size) {
    return size.value();
}

template <typename T>
concept FormattedAsNumber = requires(const T& value) { detail::to_number(value); };

template <typename T>
concept FormattedValue = FormattedAsText<T> || FormattedAsNumber<T>;

} // namespace detail

/// Writes `std::format("{}", value)`.
template <typename T>
    requires detail::FormattedValue<T> ||
             detail::OneOf<T, Steps, Permutation, Participants, ExecuteResults>
std::ostream& operator<<(std::ostream& out, const T& value) {
    return out << std::format("{}", value);
}

/// Writes `std::format("{}", values)` for a vector of dari's values, such as a path.
template <detail::FormattedValue T>
std::ostream& operator<<(std::ostream& out, const std::vector<T>& values) {
    return out << std::format("{}", values);
}

} // namespace dari::inline DARI_ABI

// NOLINTBEGIN(*-dcl58-cpp,*-std-namespace-*): each T is, or wraps, one of dari's types.

/// Formats a value as text, with the options of a string: `{:>10}`.
template <dari::detail::FormattedAsText T>
struct std::formatter<T> {
    /// Parses the options.
    constexpr auto parse(std::format_parse_context& context) { return text_.parse(context); }
    /// Writes `value` to `context`.
    auto format(const T& value, auto& context) const {
        return text_.format(dari::detail::to_text(value), context);
    }

private:
    // Not a base class, whose `set_debug_format` would quote each element of a range.
    std::formatter<std::string_view> text_;
};

/// Formats a `Position` or a size as its integer, with the options of an integer: `{:03}`.
template <dari::detail::FormattedAsNumber T>
struct std::formatter<T> : std::formatter<std::size_t> {
    /// Writes `value` to `context`.
    auto format(T value, auto& context) const {
        return std::formatter<std::size_t>::format(dari::detail::to_number(value), context);
    }
};

// NOLINTEND(*-dcl58-cpp,*-std-namespace-*)
