// The built programs, through a shell.
#include "support/bad_lists.hpp"
#include "support/catch.hpp"
#include "support/oracles.hpp"
#include "support/picture_parser.hpp"
#include "support/rosters.hpp"
#include "support/shell.hpp"

#include <dari/text.hpp>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstddef>
#include <string>

using nlohmann::json;
using picture_parser::Lines;

namespace {

/// Returns the text between each `open` and the `close` after it.
Lines between(const std::string& text, const std::string& open, const std::string& close) {
    Lines found;
    for (std::size_t at = text.find(open); at != std::string::npos; at = text.find(open, at)) {
        at += open.size();
        found.push_back(text.substr(at, text.find(close, at) - at));
    }
    return found;
}

/// "name : result" for each path of an SVG, by where it starts and ends and what is written there.
Lines svg_assignments(const std::string& svg) {
    const auto label_at = [&](const std::string& kind, const std::string& x) {
        const std::string element =
            between(svg, "class=\"" + kind + "\" x=\"" + x + "\"", "</text>").at(0);
        return element.substr(element.find('>') + 1);
    };
    Lines lines;
    for (const std::string& path : between(svg, "%)\" d=\"M", "\"")) {
        const std::string start = path.substr(0, path.find(' '));
        const std::string end = has(path, "H") ? between(path, "H", "V").back() : start;
        CHECK(label_at("winner", end) == label_at("name", start));
        lines.push_back(label_at("name", start) + " : " + label_at("result", end));
    }
    return lines;
}

std::string format_flags(const RosterCase& test_case) {
    return (*test_case.columns == 0 ? "" : " --column " + shell_quoted(test_case.columns)) +
           (*test_case.lines == 0 ? "" : " --lines " + shell_quoted(test_case.lines));
}

/// The players of the record that the run wrote, if any, each followed by a bar.
std::string get_players(const Run& run) {
    std::string names;
    for (const std::string& name :
         run.out.empty() ? Lines{} : json::parse(run.out)["players"].get<Lines>()) {
        names += name + '|';
    }
    return names;
}

} // namespace

TEST_CASE("Text, JSON and SVG of one seed agree with each other and with the rungs") {
    const std::string flags = GENERATE("", "--height 2", "--height 5", "--classic", "--folded");
    const std::string command =
        "dari-ladder --names 민수,지영,하늘,bo,🚀 --results 1등,2등,3등 --fill 꽝,끝 --seed 점심 " +
        flags;
    const Run text = shell(command);
    const json draw = json::parse(shell(command + " --format json").out);
    const std::string svg = shell(command + " --format svg").out;

    const auto rows = draw["rows"].get<oracle::Rows>();
    const oracle::Numbers ends = oracle::destinations(5, rows);
    const Lines results = draw["results"].get<Lines>();
    Lines traced = draw["players"].get<Lines>();
    for (std::size_t player = 0; player < 5; ++player) {
        CHECK(draw["assignments"][player] ==
              json{{"player", traced[player]}, {"result", results[ends[player]]}});
        traced[player] += " : " + results[ends[player]];
    }
    CHECK(draw["height"] == rows.size());
    CHECK(draw["generator"] ==
          (flags == "--classic" || flags == "--folded" ? flags.substr(2) : "fair"));
    CHECK(picture_parser::last_lines(text.out, 5) == traced);
    CHECK(picture_parser::assignments(picture_parser::extract_picture(text.out)) == traced);
    CHECK(has(text.out, dari::ladder_rows(dari::Ladder{5, rows})));
    CHECK(svg_assignments(svg) == traced);
    CHECK(has(svg, ">seed: 점심<"));
    CHECK(
        text.err ==
        "결과: 1 × 1등, 1 × 2등, 1 × 3등, 1 × 꽝, 1 × 끝\n시드(seed): 점심\n" +
            (flags == "--height 2" || flags == "--folded" ? dari::korean.reordered() + '\n' : ""));
}

TEST_CASE("The JSON of a draw has its documented form, and keeps text as text") {
    CHECK(
        shell(R"(dari-ladder --names 'a"\,b' --height 2 --seed '"' --classic --format json)").out ==
        R"({"version": 1, "seed": "\"", "generator": "classic", "height": 2, )"
        R"("players": ["a\"\\", "b"], "typed_results": ["1", "2"], "results": ["1", "2"], "rows": [[], [0]], )"
        R"("assignments": [{"player": "a\"\\", "result": "2"}, {"player": "b", "result": "1"}]})"
        "\n");
}

TEST_CASE("A fresh seed is printed, and replays the draw through flags or the dialogue") {
    const std::string command = "dari-ladder --names a,b,c,d,e,f,g,h --lang en";
    const Run first = shell(command);
    const std::string seed = between(first.err, "seed: ", "\n").at(0);
    CHECK(seed.size() == 32);
    CHECK(shell(command).err != first.err);
    CHECK(shell(command + " --seed ' " + seed + "\r'").out == first.out);

    const Run dialogue =
        shell("dari-ladder --seed " + seed, "a,b,c,d,e,f,g,h\n1,2,3,4,5,6,7,8\n12\nall\n");
    CHECK(picture_parser::extract_picture(dialogue.out) ==
          picture_parser::extract_picture(first.out, "Ladder"));
    CHECK(dialogue.err.empty());
}

TEST_CASE("A list in a flag is read from one line or from several") {
    const std::string expected = shell("dari-ladder --seed 1 --names all,하늘,[b]").out;
    CHECK(has(expected, "\nall : "));
    for (const char* names :
         {"\uFEFFall\r\n\r\n하늘\r\n[b]\r\n", "all， \u1112\u1161\u1102\u1173\u11AF、[b],"}) {
        CHECK(shell("dari-ladder --seed 1 --lines 1- --names " + shell_quoted(names)).out ==
              expected);
    }
    CHECK(has(shell("dari-ladder --names [a],[b] --results -5,{}").out, "\n-5    {}\n"));
    CHECK(shell("dari-ladder --names alexander,bo --max-name-length 9").status == 0);
}

TEST_CASE("--names and --names-file read every list as the library does") {
    for (const RosterCase& test_case : roster_cases) {
        const std::string command =
            "dari-ladder --lang en --format json " + format_flags(test_case);
        for (const std::string& way :
             {" --names " + shell_quoted(test_case.input), std::string{" --names-file -"}}) {
            const Run run = shell(command + way, test_case.input);
            CAPTURE(test_case.input, run.err);
            CHECK(run.status == (*test_case.question == 0 ? 0 : 2));
            CHECK(get_players(run) == (*test_case.question == 0 ? test_case.players : ""));
        }
    }
}

TEST_CASE("An offer can be pasted into a shell, and draws as many players as it states") {
    const std::string command = "dari-ladder --lang en --names-file - --format json ";
    for (const RosterCase& test_case : roster_cases) {
        const Run rejection = shell(command + format_flags(test_case), test_case.input);
        bool is_offered = *test_case.question == 0 || *test_case.players == 0;
        for (const std::string& offer : between(rejection.err, "\n* ", "\n* ")) {
            const std::string flags = between(offer, "\n  ", "\n").at(0);
            const std::string players = get_players(shell(command + flags, test_case.input));
            CAPTURE(test_case.input, offer);
            CHECK(has(offer, std::to_string(std::ranges::count(players, '|')) + " players ("));
            is_offered = is_offered || players == test_case.players;
        }
        CAPTURE(test_case.input, rejection.err);
        CHECK(is_offered);
    }
    CHECK(has(shell(command, "이름,회비\n가람,1\n나래,2\n합계,3").err,
              "\n* 2 players (가람, 나래). Left out: 1 line(s), the header '이름,회비'\n  --lines "
              "2-3\n"));
    CHECK(has(shell(command + "--separator \"' \\$x\"", "a'b\nc'd").err,
              R"(--separator ''\'' $x' --column 1)"));
    CHECK(has(shell(command + "--lines 1-", "a\nb\na").err, "in place of --lines 1-:\n"));

    // Joined with their numbers, these would be too many players.
    check_usage_error(R"(seq 60000 | awk 'BEGIN { print "no,name" } { print $1 ",p" $1 % 9 }' | )" +
                          command,
                      "repeat(s), the header 'no,name'\n  --unique\n");
    check_usage_error("seq 50000 | awk 'BEGIN { print \"no,name,x\" } { print $1 \",\" ($1 % 2 ? "
                      "\"\" : \"p\" $1) \",y\" }' | " +
                          command,
                      "\n* 25000 players");
}

TEST_CASE("With a fill, the results are counted on stderr, and counts in them are offered") {
    const std::string command = "dari-ladder --lang en --names a,b,c,d,e ";
    CHECK(has(shell(command + "--results win --fill pass").err, "Results: 1 × win, 4 × pass\n"));
    CHECK(has(shell("dari-ladder --lang en --fill A,B", "a,b,c\n3\n").err,
              "Results: 2 × A, 1 × B\n"));
    check_usage_error(command + "--results 'mug:3, gift card' --fill pass",
                      "\n  --results \"mug,gift card\" --counts 3,1\n");
    check_usage_error(command + "--results 'item,qty\nMug,2\nLamp,1' --fill pass",
                      "\n  --results Mug,Lamp --counts 2,1\n");
    check_usage_error(command + "--fill 3", "--fill 1,2,3");
    check_usage_error(command + "--results win", "--fill pass");
}

TEST_CASE("--counts writes the results out") {
    const std::string command =
        "dari-ladder --names \"$(seq -f p%g 20)\" --seed 1 --format json --fill 꽝 ";
    CHECK(shell(command + "--results 1등,2등,3등 --counts 1,2,3").out ==
          shell(command + "--results 1등,2등,2등,3등,3등,3등").out);
    CHECK(shell(command + "--results '당첨 2명' --counts 2").status == 0);
}

TEST_CASE("--output writes a whole draw, or leaves the file alone") {
    const std::string start =
        "cd \"$(mktemp -d)\"; trap 'rm -r \"$PWD\"' EXIT; echo old >out; printf 'a\\nb\\n' >list; "
        "dari-ladder --lang en --seed 1 ";
    for (const std::string format : {"text", "groups", "csv", "json", "svg"}) {
        const std::string flags = "--names 민수,bo --format " + format;
        CHECK(shell(start + flags + " --output out && cat out && ls").out ==
              shell(start + flags).out + "list\nout\n");
    }
    for (const auto& [name, first] : {std::pair{"a.csv", "\uFEFF"},
                                      {"a.JSON", "{"},
                                      {"a.svg", "<"},
                                      {"a.txt", "Ladder"},
                                      {"a.csv --format json", "{"}}) {
        CHECK(shell(start + "--names a,b --output " + name + " && cat a.*").out.starts_with(first));
    }
    CHECK(shell(start + "--names a,a --output out; cat out").out == "old\n");
    CHECK(shell(start + "--names a,b --trace c --output out; cat out").out == "old\n");
    for (const std::string list : {"list", "- <list"}) {
        const Run run = shell(start + "--output ./list --names-file " + (list + "; cat list"));
        CHECK(run.out == "a\nb\n");
        CHECK(has(run.err, "--output: That is the file that --names-file reads"));
    }
    CHECK(shell(start + "--names a,b --output /dev/full").status == 1);
    check_usage_error(start + "--names a,b --output no/where",
                      "--output: The file cannot be written");
}

TEST_CASE("A spreadsheet keeps each name of the CSV as it is") {
    const auto cell = [](const std::string& name) {
        const std::string line =
            picture_parser::split_lines(shell("dari-ladder --format csv --lines 2- --names-file -",
                                              "name\nx\n\"" + name + '"')
                                            .out)
                .at(2);
        return line.substr(0, line.rfind(','));
    };
    for (const std::string name :
         {"007", "1-2", "01012345678", "12345678901234567", "1e5", "1.50", "3/4", "12:30", "50%",
          "$5", "(1)", "May 5", "1월 2일", "TRUE", "=1", "'a", "１２"}) {
        CHECK(cell(name) == '\'' + name);
    }
    for (const std::string name : {"12", "0", "May", "1등", "user007", "가람"}) {
        CHECK(cell(name) == name);
    }
}

TEST_CASE("A roster goes to teams, and to a spreadsheet, in one command") {
    const std::string command =
        "dari-ladder --names-file lists/roster-excel.csv --fill A,B --seed 1 --format ";
    const Run teams = shell(command + "groups");
    CHECK(teams.err == "8명을 읽었습니다 (강도현 ... 정다솜): 2열 '이름'. 머리글 위의 1줄은 "
                       "뺐습니다.\n결과: 4 × A, 4 × B\n시드(seed): 1\n");
    Lines expected{"A:", "B:"};
    for (const std::string& line : picture_parser::last_lines(shell(command + "text").out, 8)) {
        std::string& team = expected[line.back() == 'A' ? 0 : 1];
        team += (team.size() > 2 ? ", " : " ") + line.substr(0, line.find(' '));
        CHECK(has(shell(command + "csv").out,
                  '\n' + line.substr(0, line.find(' ')) + ',' + line.back() + "\r\n"));
    }
    CHECK(picture_parser::split_lines(teams.out) == expected);
}

TEST_CASE("The seed is printed before the picture, and is taken as it was typed") {
    CHECK(shell("dari-ladder --names \"$(seq -s, -f p%g 2000)\" --height 2000 --seed 7 | head -c 1")
              .err.starts_with("시드(seed): 7\n"));
    CHECK(has(shell("dari-ladder --seed ４２", "a,b\nx,y\n2\n").err, "U+FF14 U+FF12"));
    CHECK(shell("dari-ladder --names a,b --seed [[1122]]").err == "시드(seed): [[1122]]\n");
    CHECK(shell("dari-ladder --names a,b --seed=[[1122]]").err == "시드(seed): [[1122]]\n");
}

TEST_CASE("The picture in the docs is current") {
    CHECK(shell("dari-ladder --names 민수,지영,하늘,bo --results 당첨 --fill 꽝 --seed 점심 "
                "--format svg | cmp - ../../docs/lunch.svg")
              .status == 0);
}

TEST_CASE("A bad flag or value is one error on stderr, and exit status 2") {
    for (const BadNames& bad : bad_names) {
        if (!bad.is_strict_only) {
            check_usage_error("dari-ladder --names " + shell_quoted(bad.input), bad.cause);
        }
    }
    for (const auto& [flags, cause] : std::initializer_list<std::pair<std::string, std::string>>{
             {"--nmes a,b", "'--nmes'"},
             {"--names a,b c", "'c'"},
             {"--names a,b --names c,d", "--names: It can be given only once"},
             {"--seed", "--seed: The value is missing"},
             {"--seed --classic", "--seed: The value is missing"},
             {"--seed= x", "'x' belongs to no flag"},
             {"--names a,b --seed=", "--seed: The seed must not be empty"},
             {"--names Sam, Priya, Tom", "quote all of it"},
             {"--seed ''", "--seed: The seed must not be empty"},
             {"--classic=false", "classic: The value"},
             {"'--\x1b[2J'", "'--<U+001B>[2J'"},
             {"--height 0", "--height: The height must be from 1 to 100000"},
             {"--height 3x", "--height: Enter a whole number"},
             {"--max-name-length 101", "from 1 to 100"},
             {"--names alexander,bo --max-name-length 8",
              "may have 8. Shorten it. (Or raise the limit with --max-name-length"},
             {"--version=x", "--version: The value"},
             {"--version=0", "--version: The value"},
             {"--help=0", "--help: The value"},
             {"--seed '42\u200C'", "--seed: The seed has the invisible character U+200C"},
             {"--names a,b,c --fill 청소,설거지,빨래,당첨", "--fill: Item 4: Nobody could get"},
             {"--names a,b,c --results 1,500 --fill x", "--results: Item 1: Quote a number"},
             {"--names a,b --names-file -", "--names: It cannot be used with --names-file"},
             {"--names-file nowhere", "--names-file: The file cannot be read: 'nowhere'"},
             {"--names-file lists", "--names-file: The file cannot be read"},
             {"--names-file /dev/zero", "the limit is 16777216 bytes"},
             {"--names-file lists/roster-cp949.csv", "depends on where it was saved"},
             {"--names-file - <lists", "The file cannot be read: stdin"},
             {"--replay - <lists", "The file cannot be read: stdin"},
             {"--replay released/lunch.json --max-name-length 2",
              "--max-name-length: It needs --names"},
             {"--folded --classic", "--folded: It cannot be used with --classic"},
             {"--column 1", "--column: It needs --names"},
             {"--hide --trace a", "--hide: It cannot be used with --trace"},
             {"--names a,b --hide --format csv", "--hide: It needs --format text"},
             {"--replay - --hide <released/lunch.json",
              "--hide: It cannot be used with --replay -"},
             {"--names a,b,c --results x,y", "3 players, but the number of results is 2"},
             {"--names a,b --fill ''", "--fill: Item 1"},
             {"--names a,b --format xml", "text, groups, csv, json, svg"},
             {"--names a,b --trace c", "--trace: No player is named 'c'"},
             {"--results x", "--results: There are 2 players, but the number of results is 1"},
             {"--trace ALL", "--trace: 'all' asks for everyone"},
             {"--trace alexander", "--trace: 'alexander' has 9 characters"},
             {"--format json", "--format: It needs --names"},
             {"--odds", "--odds: It needs --names"},
             {"--names a,b --animate", "--names: It cannot be used with --animate"},
             {"--names a,b --trace a --format svg", "--trace: It needs --format text"},
             {"--names a,b --odds --format json", "--odds: It needs --format text"},
             {"--names a,b --odds --seed 1", "--odds: It cannot be used with --seed"},
             {"--names a,b --odds --trace a", "--trace: It cannot be used with --odds"},
             {"--names \"$(seq 501)\" --odds", "at most 500 players"},
             {"--names \"$(seq 16)\" --height 100000 --format svg", "at most 1500000"},
             {"--names a,b --results x --counts 50001",
              "--counts: A count must be from 1 to 50000"},
             {"--names a,b --counts 2", "--counts: It needs --results"},
             {"--names a,b --results x,y --counts 2",
              "--counts: Give a count for each result: 2, not 1"},
             {"--names a,b,c --results '당첨 2명' --fill 꽝",
              "--results: Item 1: This result has a count"},
             {"--names a,b,c --fill 'A;B'", "--fill: Item 1: A semicolon"},
             {"--names 번호,이름", "header"},
             {"--results x --fill x", "--fill: Everyone would get the same result"},
             {"--names a,b --results x --fill x", "--fill: Everyone would get the same result"},
             {"--names a,b --lines x", "--lines: Give lines"},
             {"--unique", "--unique: It needs --names"},
             {"--names \"$(seq 1001)\" --height 100000", "at most 100000000"}}) {
        check_usage_error("dari-ladder --lang en " + flags, cause);
    }
    check_usage_error("seq 50001 | dari-ladder --lang en --names-file -", "at most 50000 players");
    check_usage_error(
        "iconv -f UTF-8 -t UTF-16 released/lunch.json | dari-ladder --lang en --replay -",
        "must be UTF-8");
    check_usage_error("dari-bridge --lang fr", "ko, en");
    check_usage_error("dari-bridge --classic", "알 수 없는");
}

TEST_CASE("The help is grouped by job, and its examples run") {
    const std::string help = shell("dari-ladder --help").out;
    for (const std::string heading : {"Players", "Results", "Ladder", "Output", "Checking"}) {
        CHECK(has(help, '\n' + heading + ':'));
    }
    const Lines examples = between(help.substr(help.find("Examples:")), "\n    ", "\n");
    CHECK(examples.size() == 3);
    for (const std::string& example : examples) {
        CAPTURE(example);
        CHECK(shell("cd \"$(mktemp -d)\"; trap 'rm -r \"$PWD\"' EXIT; seq -f p%g 9 | tee class.csv "
                    ">entrants.txt; " +
                        example,
                    "all\n")
                  .status == 0);
    }
}

TEST_CASE("The note names every column that was read") {
    CHECK(has(shell("dari-ladder --lang en --names-file - --column 2-",
                    "No,Name,Partner\n1,Ann,Bo\n2,Cy,Di")
                  .err,
              "from column 2 'Name' + column 3 'Partner'"));
}

TEST_CASE("Both programs print help and their version") {
    const std::string program = GENERATE("dari-bridge", "dari-ladder");
    CHECK(shell(program + " --version").out == program + " " DARI_VERSION "\n");
    const Run help = shell(program + " --help");
    CHECK(help.status == 0);
    CHECK(has(help.out, "--seed"));
}

TEST_CASE("The exit status reports of input that ended early, or of a full disk") {
    CHECK(shell("dari-bridge", "3\n").status == 1);
    CHECK(shell("dari-bridge <&-").status == 1);
    CHECK(shell("dari-ladder", "a,b\n").status == 1);
    CHECK(shell("dari-ladder", "a,b\nx,y\n2\n").status == 0);
    CHECK(shell("dari-ladder --results x --fill y --trace a", "a,b\n2\n").status == 0);
    for (const std::string flags :
         {"", "--help", "--names a,b", "--names a,b --odds", "--names a,b --format json",
          "--names a,b --format svg", "--names a,b --format csv", "--names a,b --format groups"}) {
        const Run run = shell("dari-ladder " + flags + " >/dev/full", "a,b\nx,y\n2\n");
        CHECK(run.status == 1);
        CHECK(run.err.ends_with("[ERROR] 출력을 쓰지 못했습니다.\n"));
    }
}

TEST_CASE("dari-bridge plays the bridge of its seed") {
    const dari::Bridge bridge{dari::BridgeLength{20}, dari::Seed{"다리"}.engine()};
    std::string moves = "20\n";
    for (std::size_t step = 0; step < 20; ++step) {
        moves += bridge.holds(step, dari::Side::up) ? "U\n" : "D\n";
    }
    const Run run = shell("dari-bridge --seed 다리 --lang en", moves);
    CHECK(run.out.ends_with("Outcome: success\nAttempts: 1\n"));
    CHECK(run.status == 0);
    CHECK(run.err.empty());
}

TEST_CASE("--odds shows what --classic costs") {
    const std::string command =
        "dari-ladder --names a,b,c,d --results 당첨 --fill 꽝 --height 5 --odds";
    CHECK(shell(command).out.ends_with("\nd : 당첨 (25%), 꽝 (75%)\n"));
    CHECK(shell(command + " --classic").out.ends_with("\nd : 당첨 (11.2793%), 꽝 (88.7207%)\n"));
}

TEST_CASE("A terminal gets colour and the dialogue's seed; a pipe gets neither") {
    const std::string trace = "dari-ladder --names a,b --trace A";
    const auto is_plain = [](const std::string& text) {
        return has(text, "#") && !has(text, "\x1b");
    };
    CHECK(has(on_terminal(trace), "\x1b[1;31m|"));
    CHECK(is_plain(on_terminal("NO_COLOR=1 " + trace)));
    CHECK(is_plain(on_terminal("TERM=dumb " + trace)));
    CHECK(is_plain(shell(trace).out));
    CHECK(has(on_terminal(R"(printf 'a,b\nx,y\n2\n' | dari-ladder --seed 42)"), "시드(seed): 42"));
    CHECK(has(on_terminal(R"(printf '3\nU\nQ\nU\nQ\nU\nQ\n' | dari-bridge --seed 42)"),
              "시드(seed): 42"));
}

// This is a test of its own, because a sanitizer cannot start with a limit on address space.
TEST_CASE("The largest jobs and a line of 1 GB fit in 64 MiB and a minute", "[limits]") {
    const auto capped = [](const std::string& command) {
        return shell("ulimit -v 65536; ulimit -t 60; " + command);
    };
    std::string heaviest; // 40 characters of 15 combining marks each.
    for (int character = 0; character < 40; ++character) {
        heaviest += "\U0001D400";
        for (int mark = 0; mark < 15; ++mark) {
            heaviest += "\U0001D167";
        }
    }
    for (const std::string& flags :
         Lines{"--names \"$(seq 10000)\" --height 10000 --results x --fill " + heaviest +
                   " --format json",
               "--names \"$(seq 10000)\" --height 10000 --results x --fill " + heaviest,
               "--names \"$(seq 1000)\" --height 100000 --trace 1",
               "--names \"$(seq 10000)\" --height 100 --format svg",
               "--names \"$(seq 500)\" --height 2000 --odds --classic"}) {
        CHECK(capped("dari-ladder >/dev/null " + flags).status == 0);
    }
    for (const std::string format : {"text", "groups", "csv", "json"}) {
        CHECK(
            capped("seq 50000 | dari-ladder --names-file - >/dev/null --format " + format).status ==
            0);
    }
    CHECK(shell("seq 50000 | dari-ladder --names-file - >/dev/null --format svg").status == 0);
    CHECK(capped("dari-ladder --names \"$(seq 10000)\" --height 10000 --format json | dari-ladder "
                 "--replay - --format csv >/dev/null")
              .status == 0);
    // Memory follows the file.
    CHECK(shell("ulimit -v 14336; dari-ladder --names-file -", "a\nb\n").status == 0);
    const Run run =
        capped(R"((head -c 1000000000 /dev/zero; printf '\na,b\nx,y\n2\n') | dari-ladder)");
    CHECK(run.status == 0);
    CHECK(has(run.out, "1048576"));
}
