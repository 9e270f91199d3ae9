// dari-ladder --replay, and an organiser who tries to cheat.
#include "support/catch.hpp"
#include "support/picture_parser.hpp"
#include "support/shell.hpp"

#include <dari/json.hpp>

#include <sstream>
#include <string>

TEST_CASE("A replay writes the draw again in every format") {
    const std::string draw =
        "dari-ladder --lang en --names \"$(seq -f p%g 40)\" --results 1등,2등 --fill 꽝 --seed s ";
    const std::string record = shell(draw + "--format json").out;
    for (const std::string format : {"text", "groups", "csv", "json", "svg"}) {
        const std::string flag = "--format " + format;
        const Run replay = shell("dari-ladder --lang en --replay - " + flag, record);
        CHECK(replay.out == shell(draw + flag).out);
        CHECK(replay.err.starts_with("The record agrees"));
    }
    const Run announced = shell(draw + "--replay -", record);
    CHECK(announced.status == 0);
    CHECK(has(announced.err, "is the announced draw"));
    CHECK(!has(announced.err, "To compare it"));
    const std::string order = "dari-ladder --lang en --names a,b,c --folded --seed s ";
    CHECK(has(shell(order + "--replay -", shell(order + "--format json").out).err,
              "is the announced draw"));
}

TEST_CASE("--hide has the winners of the same seed without it") {
    const std::string open = shell("dari-ladder --replay released/reordered.json").out;
    const Run covered =
        shell("dari-ladder --replay released/reordered.json --hide", "\np15\nall\n");
    CHECK(picture_parser::last_lines(covered.out, 31) == picture_parser::last_lines(open, 31));
    CHECK(has(covered.out, "\np15 : WIN\n\n"));
    const picture_parser::Lines first = picture_parser::extract_picture(covered.out);
    CHECK(picture_parser::split_fields(first.back()) == picture_parser::Lines(31, "?"));
    CHECK(shell("dari-ladder --names all,b --hide --seed 1", "\n\n")
              .out.ends_with(
                  picture_parser::last_lines(shell("dari-ladder --names all,b --seed 1").out, 1)
                      .front() +
                  '\n'));
}

TEST_CASE("With --hide, a player called all is revealed by name") {
    const std::string out = shell("dari-ladder --lang en --names b,all,c --hide", "all\nall\n").out;
    CHECK(has(out, "\nResult\nall : "));
    CHECK(has(out, "\nResult\nb : "));
}

TEST_CASE("A record with added rungs replays, and is never the announced draw") {
    using namespace dari;
    const Record record = draw_lots(
        {.players = Participants::parse("a,b,c"), .rule = Rule::folded, .added = {{2}, {{2, 1}}}},
        Seed{"s"});
    std::ostringstream file;
    write_record(file, record);
    const std::string replay = "dari-ladder --lang en --replay - --format json ";
    const Run alone = shell(replay, file.str());
    CHECK(alone.out == file.str());
    CHECK(alone.err.starts_with("This is not the plain draw"));
    CHECK_FALSE(has(alone.err, "--seed"));
    const Run announced = shell(replay + "--names a,b,c --folded --seed s", file.str());
    CHECK(announced.status == 2);
    CHECK(has(announced.err, "cannot be an announced draw"));
}

TEST_CASE("An invisible character in a stored seed is spelled out") {
    const std::string replay = "dari-ladder --lang en --replay released/invisible-in-seed.json ";
    CHECK(has(shell(replay).err, "seed: 3 11 19 24 37 42<U+200C>\n"));
    CHECK(has(shell(replay + "--format svg").out, "42&lt;U+200C&gt;"));
    check_usage_error(replay + "--names a,b --seed '3 11 19 24 37 42'",
                      "42<U+200C>' != '3 11 19 24 37 42'");
}

TEST_CASE("A check is whole or rejected") {
    const std::string check = "dari-ladder --names a,b,c --seed s --results 3,2,1 --format json "
                              "2>/dev/null | dari-ladder --lang en --replay - ";
    check_usage_error(check + "--names a,b,c --seed s",
                      "--results: Item 1: The record has other results");
    check_usage_error(check + "--seed s", "also give: --names");
    check_usage_error(check + "--names a,b,c --results 3,2,1", "also give: --seed\n");
    check_usage_error(check + "--folded", "also give: --seed, --names");
}

TEST_CASE("--rows draws on a given ladder, and checks a record against it") {
    const std::string draw = "dari-ladder --lang en --names a,b,c,d --seed s --rows ";
    const std::string record = shell(draw + "'0 2/1//0' --format json").out;
    CHECK(has(record, R"("rows": [[0, 2], [1], [], [0]])"));
    CHECK(has(shell(draw + "'0 2/1//0' --replay -", record).err, "is the announced draw"));
    CHECK(has(shell(draw + "'0 2/2//0' --replay -", record).err,
              "--rows: The record has other rungs, first in row 2"));
    CHECK(has(shell(draw + "'0 2/1//0' --hide").out, "|-----|     |-----|\n"));
    check_usage_error(draw + "'0 1'", "--rows: Item 1: A rung in gap 1 would touch");
    check_usage_error(draw + "0/3", "--rows: Item 2: 3 is off the ladder");
    check_usage_error(draw + "0 --height 3", "--height: It cannot be used with --rows");
    check_usage_error(draw + "0 --classic", "--rows: It cannot be used with --classic");
}

TEST_CASE("With --hide the seed is printed last, however the reveal ends") {
    for (const char* input : {"", "a\n", "all\n"}) {
        const std::string all = shell("dari-ladder --lang en --names a,b,c --hide 2>&1", input).out;
        CHECK(picture_parser::last_lines(all, 1).front().starts_with("seed: "));
        CHECK(all.find("seed: ") == all.rfind("seed: "));
    }
    CHECK(has(shell("sleep 2 | timeout 1 dari-ladder --lang en --names a,b --hide").err, "seed: "));
}

TEST_CASE("A record is compared with the announcement") {
    const auto caught = [](const std::string& drawn, const std::string& cause) {
        check_usage_error("dari-ladder --format json " + drawn +
                              " 2>/dev/null | dari-ladder --lang en --replay - "
                              "--names a,b,c --results win --fill no --seed 42",
                          cause);
    };
    caught("--names a,b,c --results win --fill no --seed 43",
           "--seed: The record has another seed");
    caught("--names a,c,b --results win --fill no --seed 42",
           "--names: Item 2: The record has other players, or another order (recorded != "
           "announced): 'c' != 'b'");
    caught("--names a,b,c,d --results win --fill no --seed 42", "--names: Item 4");
    caught("--names a,b --results win --fill no --seed 42", "--names: Item 3");
    caught("--names A,b,c --results win --fill no --seed 42", "--names: Item 1");
    caught("--names a,b,c --results no,win,no --seed 42", "--results: Item 1");
    caught("--names a,b,c --results win --fill no --seed 42 --classic",
           "--replay: The record was drawn by another rule");
    caught("--names a,b,c --results win --fill no --seed 42 --folded", "'folded' != 'fair'");
    check_usage_error(
        "dari-ladder --lang en --replay released/classic.json --names a,b,c,d,e "
        "--results 1,2,3,4,5 --seed ❤️ --classic",
        "--height: The record has another height (recorded != announced): '6' != '9'");
    // A planted name that is shown like another must not end the comparison.
    check_usage_error("dari-ladder --names 'x<U+200C>,c,b' --seed 1 --format json 2>/dev/null | "
                      "dari-ladder --lang en "
                      "--replay - --seed 1 --names 'x\u200C,b,c'",
                      "--names: Item 1");
    CHECK(has(shell("dari-ladder --lang en --replay released/classic.json").err,
              "the odds are not equal"));
    check_usage_error("sed 's/\"d\", \"result\": \"win/\"d\", \"result\": \"no/' "
                      "released/invisible-in-seed.json | dari-ladder --lang en --replay -",
                      "first at assignments[3].result");
    check_usage_error("head -c 100 released/lunch.json | dari-ladder --lang en --replay -",
                      "cut short");
}

TEST_CASE("A given ladder that is replayed alone is said to come from the file") {
    const Run run = shell("dari-ladder --lang en --replay released/given.json");
    CHECK(run.err.starts_with("The ladder came from the file, and it decides the winners"));
}
