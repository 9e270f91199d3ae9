// dari::json: records, and saved games.
#include "support/catch.hpp"
#include "support/data.hpp"
#include "support/thrown_code.hpp"

#include <dari/json.hpp>
#include <dari/messages/english.hpp>
#include <dari/print.hpp>
#include <nlohmann/json.hpp>

#include <format>
#include <fstream>
#include <random>
#include <sstream>
#include <string>

using namespace dari;
using nlohmann::json;

namespace {

std::string get_load_error(const std::string& text) {
    try {
        static_cast<void>(read_record(text));
    } catch (const Error& error) {
        return error.what();
    }
    return "";
}

auto save_and_load(const auto& game, auto load) {
    std::stringstream file;
    save_game(file, game);
    CHECK(load(save_game(game)) == game);
    return load(file);
}

Record make_record(std::size_t players, std::size_t height, Rule rule,
                   const Additions& added = {}) {
    std::vector<std::string> names;
    while (names.size() < players) {
        names.push_back("\"민\\" + std::to_string(names.size()));
    }
    return draw_lots({Participants{names, roster_name_limit}, ExecuteResults::parse("1등,2등"),
                      ExecuteResults::parse("꽝"), LadderHeight{height}, rule, added},
                     Seed{std::to_string(height)});
}

/// Returns `record` with a draw that its seed does not reproduce.
Record with_edited_ladder(Record record, auto edit) {
    Ladder ladder = record.game.draw().ladder();
    edit(ladder);
    record.game = {
        record.game.players(), record.game.results(), {ladder, record.game.draw().bottom()}};
    return record;
}

} // namespace

TEST_CASE("A record reads back, in any order of fields, with or without its typed results") {
    std::mt19937 engine;
    for (int iteration = 0; iteration < 60; ++iteration) {
        const Record record =
            make_record(2 + engine() % 80, 1 + engine() % 40, static_cast<Rule>(iteration % 3));
        REQUIRE(read_record(record_text(record)) == record);
        std::stringstream file;
        write_record(file, record);
        REQUIRE(file.str() == record_text(record));
        REQUIRE(read_record(file) == record);
        json sorted = json::parse(record_text(record));
        REQUIRE(sorted.erase("typed_results") == 1);
        sorted["note"] = {{"by", {"a bot", 1.5, nullptr}}};
        REQUIRE(read_record("\uFEFF" + sorted.dump(2)) == record);
    }
}

TEST_CASE("The records of 1.0.0 open, and are written again with one field more") {
    for (const std::string name :
         {"classic", "invisible-in-seed", "lunch", "reordered", "reserved-in-names"}) {
        const std::string text = read_data_file("released/" + name + ".json");
        std::string again = record_text(read_record(text));
        CHECK(read_record(again) == read_record(text));
        const std::size_t start = again.find("\"typed_results\"");
        CHECK(again.erase(start, again.find("\"results\"") - start) == text);
    }
    CHECK(
        read_record(read_data_file("released/reordered.json")).game.results()[Position{0}].text() ==
        "WIN");
}

TEST_CASE("A record that was changed is rejected at the first difference") {
    const json honest = json::parse(read_data_file("released/lunch.json"));
    const auto fault_with = [&](const char* where, const json& value) {
        json changed = honest;
        changed[json::json_pointer{where}] = value;
        return get_load_error(changed.dump());
    };
    CHECK(fault_with("/assignments/1/result", "당첨") ==
          "record_differs: assignments[1].result: '당첨' != '꽝'");
    CHECK(fault_with("/players/0", "zed") ==
          "record_differs: assignments[0].player: '민수' != 'zed'");
    CHECK(fault_with("/typed_results", {"꽝", "당첨", "꽝", "꽝"}) ==
          "record_differs: results[0]: '당첨' != '꽝'");
    CHECK(fault_with("/rows/2", {1}) == "record_differs: rows[2]");
    CHECK(fault_with("/rows/8", json::array()) == "record_differs: rows[8]");
    CHECK(fault_with("/results/4", "x") == "record_differs: results.length");
    CHECK(fault_with("/assignments/4", honest["assignments"][0]) ==
          "record_differs: assignments.length");
    CHECK(fault_with("/seed", "저녁").starts_with("record_differs: rows"));
    CHECK(fault_with("/generator", "classic").starts_with("record_differs: rows"));
    CHECK(fault_with("/height", 9).starts_with("record_differs: rows"));

    CHECK(fault_with("/version", 5) == "later_version: 5 is not in 1..4");
    CHECK(fault_with("/version", 3) == "bad_field: generator");
    CHECK(fault_with("/generator", "given") == "bad_field: generator");
    CHECK(fault_with("/generator", "lucky") == "bad_field: generator");
    CHECK(fault_with("/players/0", "\x1b[2J").starts_with("control_character"));
    CHECK(fault_with("/seed", "\x1b[2J").starts_with("control_character"));
    CHECK(fault_with("/height", 1'000'000'000'000).starts_with("ladder_height"));
    CHECK(fault_with("/rows/0", {2, 0}) == "bad_field: rows");
    CHECK(fault_with("/rows/0", {1'000'000'000}) == "bad_field: rows");
    for (const auto& [name, value] : honest.items()) {
        for (const json& wrong :
             {json(nullptr), json(-1), json(1.5), json{{"a", 1}}, json::parse("[[[]]]")}) {
            CHECK(fault_with(("/" + name).c_str(), wrong) == "bad_field: " + name);
        }
        json without = honest;
        without.erase(name);
        CHECK(get_load_error(without.dump()) == "bad_field: " + name);
    }
}

TEST_CASE("A broken file is rejected") {
    const std::string text = read_data_file("released/lunch.json");
    for (std::size_t size = 0; size + 1 < text.size(); ++size) {
        REQUIRE(get_load_error(text.substr(0, size)).starts_with("not_json"));
    }
    CHECK(get_load_error(text + '\0' + "more").starts_with("not_json"));
    std::string marks; // They make the key's last character too long to show.
    while (marks.size() < 40) {
        marks += "\u0301";
    }
    CHECK(get_load_error("{\"added_rungsx" + marks + "\": [[1]]}") == "bad_field: version");
    CHECK(get_load_error(text + text).starts_with("not_json"));
    CHECK(get_load_error(std::string(1'000'000, '[')).starts_with("not_json"));
    CHECK(get_load_error("{\"x\": " + std::string(1'000'000, '[')) == "bad_field: x");
    CHECK(get_load_error("{\"seed\": \"" + std::string(9 * max_text_bytes, 'a')) ==
          "bad_field: seed");
    CHECK(get_load_error("{\"seed\": \"x\", " + text.substr(1)) == "bad_field: seed");
}

TEST_CASE("A record carries added rungs, and does not pass for the plain draw") {
    const Rule rule = GENERATE(Rule::fair, Rule::folded);
    const Record plain = make_record(5, 9, rule);
    const std::size_t row = rule == Rule::fair ? 10 : 5;
    const Record record = make_record(5, 9, rule, {{0, row}, {{row, 0}, {0, 1}, {0, 3}, {row, 2}}});
    Ladder expected = plain.game.draw().ladder();
    expected.insert(0, Row{5, {1, 3}});
    expected.insert(row, Row{5, {0, 2}});
    CHECK(record.game.draw() == Draw{expected, plain.game.draw().bottom()});
    const Record read = read_record(record_text(record));
    CHECK(read == record);
    CHECK(read.game.draw().added() == record.game.draw().added());
    CHECK(checked_note(read, english).starts_with("This is not the plain draw of its seed"));

    json file = json::parse(record_text(record));
    CHECK(file["version"] == 2); // Which 1.1.0 rejects.
    CHECK(json::parse(record_text(plain))["version"] == 1);
    file["version"] = 1;
    CHECK(get_load_error(file.dump()).starts_with("record_differs: rows"));
    file["version"] = 2;
    for (const json& rungs :
         {json::parse("[[0]]"), json::parse("[[0, 1, 2], [3]]"), json::parse("[0, 1]")}) {
        file["added_rungs"] = rungs;
        CHECK(get_load_error(file.dump()) == "bad_field: added_rungs");
    }
}

TEST_CASE("A record cannot claim a row in the middle of a fair ladder") {
    json file = json::parse(record_text(make_record(5, 9, Rule::fair)));
    file.update({{"version", 2}, {"added_rows", {4}}, {"added_rungs", json::array()}});
    file["rows"].insert(file["rows"].begin() + 4, json::array());
    CHECK(get_load_error(file.dump()) == "impossible_game");
}

TEST_CASE("What could not be read back is not written") {
    const Record removed = with_edited_ladder(make_record(5, 9, Rule::folded), [](Ladder& ladder) {
        ladder.remove(ladder.rungs().front());
    });
    const Record edited = with_edited_ladder(make_record(5, 9, Rule::classic),
                                             [](Ladder& ladder) { ladder.insert(0, Row{5, {1}}); });
    Record other_seed = make_record(5, 9, Rule::fair);
    other_seed.seed = Seed{"other"};
    for (const Record& record : {removed, edited, other_seed}) {
        std::ostringstream out;
        CHECK(THROWN_CODE(write_record(out, record)) == "record_differs");
        CHECK(out.str().empty());
    }
}

TEST_CASE("A check reports whether a record is the announced draw, or only agrees with itself") {
    const Request announced{.players = Participants::parse("a,b,c"), .rule = Rule::folded};
    const Seed seed{"42"};
    const auto get_proof = [&](const Record& record) {
        std::istringstream in{record_text(record)};
        return check_record(in, announced, seed).proof;
    };
    Record record = draw_lots(announced, seed);
    std::istringstream alone{record_text(record)};
    CHECK(check_record(alone).proof == Proof::agrees_with_itself);
    CHECK(get_proof(record) == Proof::announced);
    CHECK(THROWN_CODE(get_proof(draw_lots(announced, Seed{"43"}))) == "other_seed");
    CHECK(THROWN_CODE(get_proof(draw_lots({Participants::parse("a,c,b")}, seed))) ==
          "other_players@2");
    CHECK(THROWN_CODE(get_proof(draw_lots({announced.players, ExecuteResults::parse("1,3,2")},
                                          seed))) == "other_results@2");
    CHECK(THROWN_CODE(get_proof(draw_lots({announced.players}, seed))) == "other_rule");
    Request with_rungs = announced;
    with_rungs.added = {{2}, {{2, 0}}};
    record = draw_lots(with_rungs, seed);
    CHECK(THROWN_CODE(get_proof(record)) == "rungs_added");
    CHECK(THROWN_CODE(check_record(record_text(record), with_rungs, seed)) == "rungs_added");
    CHECK(THROWN_CODE(check_record(record_text(record)).require_announced(with_rungs, seed)) ==
          "rungs_added");
}

TEST_CASE("The record of a given ladder is announced only if its rungs were") {
    const auto on = [](const char* rows) {
        return Request{.players = Participants::parse("a,b,c,d"), .ladder = parse_ladder(4, rows)};
    };
    const Seed seed{"42"};
    const Record record = draw_lots(on("0 2/1//0"), seed);
    const std::string text = record_text(record);
    CHECK(text.starts_with(R"({"version": 3, "seed": "42", "generator": "given", "height": 4,)"));
    CHECK(read_record(text) == record);
    CHECK(check_record(text, on("0 2/1//0"), seed).proof == Proof::announced);
    CHECK_THROWS_WITH(check_record(text, on("0 2/1/2/0"), seed), "other_rows: 3: '' != '2'");
    CHECK_THROWS_WITH(check_record(text, on("0 2/1//0/"), seed), "other_rows: 5: - != ''");
    CHECK(THROWN_CODE(check_record(text, {record.game.players()}, seed)) == "other_rule");

    json file = json::parse(text);
    file["rows"][2] = {1};
    CHECK(get_load_error(file.dump()).starts_with("record_differs: assignments"));
    file["seed"] = "43";
    CHECK(get_load_error(file.dump()).starts_with("record_differs: results"));
    file["height"] = 5;
    CHECK(get_load_error(file.dump()) == "record_differs: height");

    CoveredGame game{record.game};
    game.reveal(Position{1});
    const CoveredGame loaded = save_and_load(game, load_covered_game);
    CHECK(loaded == game);
    CHECK(loaded.shows_rungs());
}

TEST_CASE("A check names the fields that it skipped, and invisible characters") {
    json file = json::parse(read_data_file("released/lunch.json"));
    file.update({{"winners", {"bo"}}, {"assignments ", 1}, {"bottom", {0}}, {"\x1b", 0}});
    std::istringstream in{file.dump()};
    CHECK(checked_note(check_record(in), english)
              .ends_with("prove nothing: '<U+001B>', 'assignments<U+0020>', 'winners', 'bottom'"));
    CHECK(checked_note(read_record(read_data_file("released/reserved-in-names.json")), english)
              .contains("may look like another: 민수<U+2065>\n"));
}

TEST_CASE("The saved games of 1.1.0 load") {
    std::istringstream edited{read_data_file("released/saved-edited.json")};
    const LadderGame game = load_ladder_game(edited);
    CHECK(game.assignments() ==
          std::vector<Assignment>{
              {"민수", "통과"}, {"지영", "커피"}, {"하늘", "청소"}, {"bo", "케이크"}});
    std::istringstream reordered{read_data_file("released/saved-reordered.json")};
    CHECK(load_ladder_game(reordered).assignments() ==
          std::vector<Assignment>{{"a", "v"}, {"b", "z"}, {"c", "x"}, {"d", "w"}, {"e", "y"}});
    std::istringstream bridge{read_data_file("released/saved-bridge.json")};
    const BridgeGame crossing = load_bridge_game(bridge);
    CHECK(crossing.attempts() == 2);
    CHECK(crossing.steps().size() == 1);
    CHECK(crossing.known(2));
    CHECK(!crossing.known(3));
}

TEST_CASE("The record and the covered game of 1.2.0 open with their added rungs") {
    const std::vector<Assignment> winners{
        {"민수", "케이크"}, {"지영", "커피"}, {"하늘", "설거지"}, {"bo", "통과"}, {"준호", "청소"}};
    const std::string text = read_data_file("released/added-rungs.json");
    const Record record = read_record(text);
    CHECK(record.game.assignments() == winners);
    CHECK(record.game.draw().added().rungs.size() == 4);
    CHECK(record_text(record) == text);

    std::istringstream saved{read_data_file("released/saved-covered.json")};
    CoveredGame game = load_covered_game(saved);
    for (std::size_t player = 0; player < winners.size(); ++player) {
        CHECK(game.result_of(Position{player}).has_value() == (winners[player].player == "지영"));
    }
    CHECK(game.added().rungs.size() == 4);
    CHECK(game.reveal_all().assignments() == winners);
}

TEST_CASE("The record of 1.3.0 opens with its own assignments, and is written again unchanged") {
    const std::string text = read_data_file("released/given.json");
    const Checked checked = check_record(text);
    CHECK(checked.record.game.assignments() ==
          std::vector<Assignment>{
              {"민수", "커피"}, {"지영", "통과"}, {"하늘", "청소"}, {"bo", "통과"}});
    CHECK(record_text(checked.record) == text);
    CHECK(std::format("{}", checked).ends_with(", agrees_with_itself, []}"));
}

TEST_CASE("A saved game keeps its rule, its additions and who is revealed") {
    CHECK(save_and_load(make_record(5, 9, Rule::fair).game, load_ladder_game).draw().promise() ==
          Rule::fair);

    CoveredGame game{make_record(5, 9, Rule::folded, {{4}, {{4, 1}}}).game};
    game.reveal(Position{3});
    CoveredGame loaded = save_and_load(game, load_covered_game);
    CHECK(loaded.is_folded());
    CHECK(loaded.added() == Additions{{4}, {{4, 1}}});
    CHECK(loaded.result_of(Position{3}));
    CHECK_FALSE(loaded.result_of(Position{2}));
    CHECK(loaded.reveal_all() == game.reveal_all());
}

TEST_CASE("A loader returns std::expected through try_invoke") {
    const BridgeGame game{Bridge{Side::up, Side::up, Side::down}};
    CHECK(try_invoke(load_bridge_game, save_game(game)).value() == game);
    CHECK(try_invoke(load_bridge_game, "{").error().code() == ErrorCode::not_json);
    CHECK(try_invoke(read_record, std::ifstream{"missing.json"}).error().code() ==
          ErrorCode::not_json);
}

TEST_CASE("A game on a custom draw is saved and loaded") {
    const auto insert_row = [](Ladder& ladder) { ladder.insert(1, Row{9, {7}}); };
    const LadderGame game =
        with_edited_ladder(make_record(9, GENERATE(2U, 13U), Rule::folded), insert_row).game;
    const LadderGame loaded = save_and_load(game, load_ladder_game);
    CHECK(loaded == game);
    CHECK(loaded.draw().reordered() == game.draw().reordered());

    std::istringstream record{record_text(make_record(9, 2, Rule::fair))};
    CHECK(THROWN_CODE(load_ladder_game(record)) == "bad_field");
    std::istringstream touching{
        R"({"version": 1, "players": ["a", "b", "c"], "typed_results": ["x", "y", "z"], "rows": [[0, 1]]})"};
    CHECK(THROWN_CODE(load_ladder_game(touching)) == "rungs_touch");
}

TEST_CASE("A bridge game is saved and loaded at every step") {
    std::mt19937 engine;
    BridgeGame game{Bridge{BridgeLength{5}, engine}};
    while (game.status() != BridgeStatus::crossed) {
        if (game.status() == BridgeStatus::fallen) {
            game.retry();
        } else {
            game.move(engine() % 2 == 0 ? Side::up : Side::down);
        }
        REQUIRE(save_and_load(game, load_bridge_game) == game);
    }
    std::istringstream after_a_fall{
        R"({"version": 1, "bridge": "UUU", "steps": "DU", "known": 0, "attempts": 1})"};
    CHECK(THROWN_CODE(load_bridge_game(after_a_fall)) == "attempt_over");
}

TEST_CASE("A record states which results are fill, in optional fields that keep its version") {
    Record record = make_record(5, 9, Rule::fair);
    json file = json::parse(record_text(record));
    CHECK(file["version"] == 1);
    CHECK(file["prize_count"] == 2);
    CHECK(file["fill"] == json{"꽝"});
    CHECK(check_record(file.dump()).unchecked.empty());
    for (const int count : {1, 6}) {
        file["prize_count"] = count;
        CHECK(get_load_error(file.dump()) == "record_differs: fill");
    }
    file.erase("prize_count");
    CHECK(get_load_error(file.dump()) == "bad_field: prize_count");
    file.erase("fill");
    CHECK_FALSE(read_record(file.dump()).filling.has_value());

    record.filling->prize_count = 0;
    CHECK(THROWN_CODE(record_text(record)) == "record_differs");
}
