// What a project's own tests see of dari's values.
#include <dari/print.hpp>
#include <dari/text.hpp>
#include <doctest/doctest.h>

#include <format>
#include <sstream>
#include <string>
#include <type_traits>
#include <unordered_set>

using namespace dari;

namespace {

/// Returns what doctest prints for `value`, and checks that std::format agrees.
std::string stringify(const auto& value) {
    const std::string text = doctest::toString(value).c_str();
    CHECK(std::format("{}", value) == text);
    return text;
}

template <typename... Types>
constexpr bool are_formattable = (std::formattable<Types, char> && ...);

struct Incomplete;
template <typename T>
struct Handle {
    T value;
};

template <typename T>
void check_keys(const T& one, const T& other) {
    CHECK(std::unordered_set<T>{one, other, one}.size() == 2);
    CHECK(std::hash<T>{}(one) != std::hash<T>{}(other));
}

} // namespace

// dari's specializations must not instantiate a user's type.
template <typename T>
struct std::hash<Handle<T>> {}; // NOLINT(*-std-namespace-modification,cert-dcl58-cpp)
static_assert(std::is_empty_v<std::hash<Handle<Incomplete>>>);

static_assert(are_formattable<BridgeLength, RailCount, LadderHeight, NameLimit, ResultCount, Steps,
                              Permutation, Participants, ExecuteResults>);

TEST_CASE("std::format takes the options of an integer or a string") {
    CHECK(std::format("{:03} {:x}", Position{7}, LadderHeight{255}) == "007 ff");
    CHECK(std::format("{:>4}|{:<6}|{}", Label{"ab"}, Side::up, Seed{"s"}) == "  ab|up    |s");
    CHECK(std::format("{:n}", Participants{"a", "b"}) == "a, b");
}

TEST_CASE("Every other public value has a formatter") {
    const auto format = [](const auto&... values) { return (std::format("{};", values) + ...); };
    CHECK(format(ConnectionType::left, Rule::given, Ending::finished, Marker::colour,
                 Standing::header,
                 ErrorCode::bad_count) == "left;given;finished;colour;header;bad_count;");
    CHECK(format(Error{{ErrorCode::empty_seed}}, ScriptedCoins{1}, Additions{{1}, {{1, 0}}}) ==
          "empty_seed;ScriptedCoins{...};Additions{[1], [Rung{.row = 1, .gap = 0}]};");
    CHECK(format(SavedBridgeGame{{Side::up, Side::up, Side::up}}) ==
          "SavedBridgeGame{Bridge{up, up, up}, held 0, fallen false, known 0, attempts 1};");
    CHECK(format(Request{Participants{"a", "b"}}) ==
          "Request{[a, b], results nullopt, fill nullopt, height 6, fair};");
    CHECK(format(PlayerSelection{}, Trace{Position{1}}, PicturePart{1, 2, 3, 4}) ==
          "all;Trace{1, characters};PicturePart{.rail = 1, .rails = 2, .row = 3, .rows = 4};");
    CHECK(format(read_roster("name\na\nb"), *offer_counts("tea x2")) ==
          R"(Roster{[a, b], [Column{1, "name"}]};CountedResults{[tea], [2]};)");
    const Filling filling{1, ExecuteResults{"y"}};
    CHECK(format(filling, summarize_results(ExecuteResults{"x", "y"}, filling)) ==
          "Filling{1, [y]};ResultSummary{prizes, [1 × x, 1 × y]};");
    const Reading reading = read_list("a,b,a");
    CHECK(format(reading) == "Reading{[a, b], [duplicate_name: 1 at item 3]};");
    CHECK(format(offers("a,b,a", reading).at(1)).ends_with("unique true}, [a, b]};"));
    CHECK(format(read_roster_or_offers("a,b")) == "Roster{[a, b], []};");
    CHECK(format(read_roster_or_offers("a,b,a")) == format(offers("a,b,a", reading)));
}

TEST_CASE("doctest shows the values") {
    const Ladder ladder{3, {{0}, {1}}};
    CHECK(stringify(ladder) == "Ladder{3, {{0}, {1}}}");
    CHECK(stringify(Draw{ladder}) == "Draw{Ladder{3, {{0}, {1}}}, [0, 1, 2]}");
    CHECK(stringify(ladder.path(Position{0})) == "[0, 1, 2]");
    CHECK(stringify(ladder.rows()) == "[Row{3, {0}}, Row{3, {1}}]");
    CHECK(stringify(ladder.height()) == "2");
    CHECK(stringify(ladder.check(Rung{0, 1})) == "rungs_touch: 1");
    CHECK(stringify(Verdict{}) == "nullopt");
    BridgeGame game{Bridge{Side::up, Side::down, Side::down}};
    game.move(Side::down);
    CHECK(stringify(game) == "BridgeGame{attempt 1, fallen, [down broke]}");
    CHECK(stringify(game.save().bridge) == "Bridge{up, down, down}");

    const LadderGame lottery{Participants::parse("a,b,c"), ExecuteResults::parse("x,y,x"), ladder};
    CHECK(stringify(lottery.players()) == "[a, b, c]");
    CHECK(stringify(UserName{"민수"}) == "민수");
    CHECK(stringify(lottery.assignments()) == "[a : x, b : x, c : y]");
    CHECK(stringify(lottery.groups()) == "[x: [a, b], y: [c]]");
    CHECK(stringify(CoveredGame{lottery}) == "CoveredGame{[a, b, c], Ladder{3, {{}, {}}}}");
    CHECK(stringify(CoveredGame{lottery}.reveal(Position{0})) == "[0, 1, 2] : x");
    CHECK(stringify(Record{Seed{"s"}, Rule::fair, lottery})
              .starts_with("Record{s, fair, LadderGame{[a, b, c], [x, y, x], Draw{"));
}

TEST_CASE("what() carries the facts") {
    CHECK_THROWS_WITH(BridgeLength{25}, "bridge_length: 25 is not in 3..20");
    CHECK_THROWS_WITH(UserName{"alexander"},
                      "name_too_long: 9 is not in 1..5 (the NameLimit): alexander");
    CHECK_THROWS_WITH((Ladder{4, {{0}, {3}}}), "off_the_ladder: 3 is not in 0..2 at item 2");
}

TEST_CASE("Values are keys") {
    check_keys(Position{1}, Position{2});
    check_keys(Rung{1, 2}, Rung{2, 1});
    check_keys(LadderHeight{1}, LadderHeight{2});
    check_keys(Seed{"a"}, Seed{"b"});
    check_keys(Bridge{Side::up, Side::up, Side::up}, Bridge{Side::up, Side::up, Side::down});
    check_keys(Row{4, {0}}, Row{4, {0, 2}});
    check_keys(Ladder{3, {{0}, {}}}, Ladder{3, {{}, {0}}});
    check_keys(Permutation{0, 1}, Permutation{1, 0});
    check_keys(Draw{Ladder{2, {{0}}}}, Draw{Ladder{2, {{0}}}, {1, 0}});
    check_keys(UserName{"a"}, UserName{"b"});
}

TEST_CASE("A Writer that is not flushed loses nothing") {
    std::ostringstream out;
    Writer{out} << "a" << 1;
    CHECK(out.str() == "a1");
}
