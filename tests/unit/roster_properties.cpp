// Seeded property tests of the list reader.
#include "support/reading.hpp"
#include "support/thrown_code.hpp"

#include <dari/text.hpp>
#include <doctest/doctest.h>

#include <algorithm>
#include <cstddef>
#include <random>
#include <string>
#include <utility>
#include <vector>

using namespace dari;
using Texts = std::vector<std::string>;

namespace {

const std::string& pick_one(const Texts& texts, std::mt19937& engine) {
    return texts[engine() % texts.size()];
}

std::string generate_awkward_text(std::mt19937& engine) {
    const Texts pieces{"민", "Bo", "a b", ",",   ";",   "\"", "、",  "=",
                       "🍀", "'",  "7",   "500", "- x", "“",  "name"};
    std::string text;
    for (std::size_t remaining = 1 + engine() % 4; remaining > 0; --remaining) {
        text += pick_one(pieces, engine);
    }
    return text;
}

/// Returns a row as a spreadsheet writes it, with some cells quoted at random.
std::string write_row(const Texts& cells, char separator, unsigned quote_frequency,
                      std::mt19937& engine) {
    std::string line;
    for (const std::string& cell : cells) {
        const bool quote = cell.find_first_of({separator, '"', '\n'}) != std::string::npos ||
                           engine() % 2 < quote_frequency;
        line += quote ? "\"" : "";
        for (const char byte : cell) {
            line.append(byte == '"' ? 2 : 1, byte);
        }
        line.append(quote ? "\"" : "") += separator;
    }
    line.pop_back();
    return line;
}

} // namespace

TEST_CASE("Whatever is in a table's other cells, the names play or the reader asks") {
    const Texts words{"name",  "이름",   "student", "참가자", "Player", "email", "번호", "no",
                      "phone", "parent", "합계",    "Total",  "3명",    "명단",  "---",  "\"",
                      "",      "",       "",        "7",      "x",      "y"};
    std::mt19937 engine;
    int question_count = 0;
    constexpr int iteration_count = 4000;
    for (int iteration = 0; iteration < iteration_count; ++iteration) {
        const char separator = pick_one({",", ";", "\t"}, engine)[0];
        Texts cells(2 + engine() % 3);
        const std::size_t column = engine() % cells.size();
        std::string text;
        std::string names;
        for (std::size_t row = 0, rows = 3 + engine() % 25; row < rows; ++row) {
            for (std::string& cell : cells) {
                cell = pick_one(row == 0 ? Texts{"번호", "Role", "메모?", "Contact by", ""} : words,
                                engine);
            }
            cells[column] =
                row == 0 ? pick_one({"이름", "Name", "氏名"}, engine) : 'p' + std::to_string(row);
            names += row == 0 ? "" : cells[column] + '|';
            text += write_row(cells, separator, 0, engine) + (engine() % 9 == 0 ? "\n\n" : "\n");
        }
        const std::string read = read_players(text);
        CAPTURE(text);
        REQUIRE((read == names || read.starts_with('!')));
        REQUIRE((read == names || is_read_or_offered(text, names)));
        question_count += read == names ? 0 : 1;
    }
    CHECK(question_count < iteration_count / 4);
}

TEST_CASE("Ordinary names are read in every form of list, and mostly without a question") {
    const Texts people{
        "김가람",    "이나래",    "남궁하늘", "총무",          "계란빵",   "이상민",
        "조은",      "반지희",    "명수",     "Ann Lee",       "Bo",       "O'Neil",
        "José",      "Totalis",   "Lister",   "Guest 1",       "Player 2", "^^",
        "-_-",       "ㅇㅅㅇ",    "*star*",   "@sunny_2027",   "나 : 1등", "[GM]민수",
        "민수(2반)", "🍀행운🍀",  "007",      "花子",          "张三",     "스타일리스트",
        "no.1 fan",  "name_less", "Mr. T",    "a@example.com", "1.5",      "xX_sum41_Xx"};
    const std::vector<Texts> forms{
        // The prefix of the list, and the prefix and suffix of each name.
        {"", "", ", "},
        {"", "", "、"},
        {"", "", "\t"},
        {"", "", "; "},
        {"", "", "\n"},
        {"", "", "\r\n\r\n"},
        {"", "", ",\n"},
        {"", "\"", "\"\n"},
        {"```\n", "", "\n"},
        {"", "- ", "\n"},
        {"", "1. ", "\n"},
        {"", "①", "\n"},
        {"", "•\t", "\n"},
        {"닉네임\n", "", "\n"},
        {"2반,\n번호,이름\n", "1,", "\n"},
        {"sep=;\nName;Paid\n", "", ";yes\n"},
        {"| 이름 | 반 |\n|---|---|\n", "| ", " | 1 |\n"}};
    std::mt19937 engine;
    int question_count = 0;
    constexpr int iteration_count = 3000;
    for (int iteration = 0; iteration < iteration_count; ++iteration) {
        const Texts& form = forms[engine() % forms.size()];
        Texts remaining = people;
        std::string text = form[0];
        std::string names;
        for (std::size_t count = 2 + engine() % 20; count > 0; --count) {
            std::swap(remaining[engine() % remaining.size()], remaining.back());
            text += form[1] + remaining.back() + form[2];
            names += remaining.back() + '|';
            remaining.pop_back();
        }
        CAPTURE(text);
        REQUIRE(is_read_or_offered(text, names));
        question_count += read_players(text) == names ? 0 : 1;
    }
    CHECK(question_count <
          iteration_count / 6); // Names such as `나 : 1등` and `007` cause a question at an edge.
}

TEST_CASE(
    "A table with any separator, quoting, title and order of columns reads back as its names") {
    std::mt19937 engine;
    int question_count = 0;
    constexpr int iteration_count = 3000;
    for (int iteration = 0; iteration < iteration_count; ++iteration) {
        const char separator = pick_one({",", ";", "\t"}, engine)[0];
        const std::string end = pick_one({"\n", "\r\n", "\r"}, engine);
        const auto quote_frequency = static_cast<unsigned>(engine() % 3);
        Texts header{"번호", "Team", "메모", "When?"};
        header.resize(1 + engine() % 4);
        const std::size_t column = engine() % (header.size() + 1);
        header.insert(header.begin() + static_cast<std::ptrdiff_t>(column),
                      pick_one({"이름", "성명", "NAME", "Full Name", "nickname"}, engine));

        std::string text = pick_one({"", "\uFEFF"}, engine) +
                           pick_one({"", "", std::string{"sep="} + separator + end}, engine);
        for (std::size_t remaining = engine() % 3; remaining > 0; --remaining) {
            Texts title(engine() % 2 == 0 ? 1 : header.size());
            title[0] = pick_one({"3학년 2반", "Sign-ups, spring; all", "Players", ""}, engine);
            text += write_row(title, separator, quote_frequency, engine) + end;
        }
        text += write_row(header, separator, quote_frequency, engine) + end;
        std::string names;
        for (std::size_t row = 0, rows = 2 + engine() % 30; row < rows; ++row) {
            Texts cells(header.size());
            text +=
                engine() % 8 == 0 ? write_row(cells, separator, quote_frequency, engine) + end : "";
            for (std::string& cell : cells) {
                cell = pick_one({"", generate_awkward_text(engine), "1,5", "two\nlines"}, engine);
            }
            cells[column] = generate_awkward_text(engine) + '#' + std::to_string(row);
            names += cells[column] + '|';
            text += write_row(cells, separator, quote_frequency, engine) + end;
        }
        CAPTURE(text);
        REQUIRE(is_read_or_offered(text, names));
        question_count += read_players(text) == names ? 0 : 1;
    }
    CHECK(question_count <
          iteration_count / 6); // A row with nothing but a name such as `- x` causes a question.
}

TEST_CASE("A joined list reads back exactly") {
    std::mt19937 engine;
    for (int iteration = 0; iteration < 3000; ++iteration) {
        Texts texts{pick_one({generate_awkward_text(engine), "이름"}, engine),
                    pick_one({generate_awkward_text(engine), "번호"}, engine),
                    generate_awkward_text(engine)};
        texts.resize(2 + engine() % 2);
        const ExecuteResults results{texts};
        const std::string line = join_list(results);
        CAPTURE(line);
        REQUIRE(ExecuteResults::parse(line) == results);
        REQUIRE(read_results(line) == results);
        if (THROWN_CODE(Participants{texts, roster_name_limit}).empty()) {
            REQUIRE(read_roster(line).players == Participants{texts, roster_name_limit});
        }
    }
}

TEST_CASE("Any valid names, written by join_lines, read back exactly and without a question") {
    const Texts pieces{"민수", "Bo",     "이름", "Name", "합계", "불참", "1",    "1.",  "1-20",
                       "- ",   "• ",     " ",    ",",    ";",    "\"",   "“",    ":",   "|",
                       "(",    ")",      "[",    "]",    "---",  "```",  "sep=", "3명", "'",
                       "🍀",   "입니다", "and",  "、",   "①",    "3:10", "#N/A", "@",   "*3"};
    std::mt19937 engine;
    int valid_count = 0;
    int multiline_count = 0;
    for (int iteration = 0; iteration < 1500; ++iteration) {
        Texts names(2 + engine() % 6);
        for (std::string& name : names) {
            for (std::size_t remaining = 1 + engine() % 3; remaining > 0; --remaining) {
                name += pick_one(pieces, engine);
            }
        }
        // The reader returns only such players: `@Bo` is a repeat of `Bo`.
        const auto players = try_invoke(
            [&] { return read_roster(join_list(Participants{names, roster_name_limit})).players; });
        if (!players) {
            continue;
        }
        const std::string text = join_lines(*players);
        const Reading reading = read_list(text);
        CAPTURE(text);
        REQUIRE(reading.questions.empty());
        REQUIRE(roster_of(reading).players == Participants{names, roster_name_limit});
        std::vector<std::size_t> tickets(names.size());
        std::ranges::generate(tickets, [&] { return 1 + engine() % 2; });
        const Roster roster =
            roster_of(read_list(join_lines(*players, tickets), {.tickets = "suffix"}));
        REQUIRE(roster.players == *players);
        REQUIRE(roster.ticket_counts == tickets);
        ++valid_count;
        multiline_count += text.contains('\n') ? 1 : 0;
    }
    CHECK(valid_count > 1200);
    CHECK(multiline_count > valid_count / 2); // If every line needs quotes, they are joined in one.
    CHECK(join_lines(Participants{{"Ann", "Lee, Bo", "Cy"}, roster_name_limit}) ==
          "Ann\n\"Lee, Bo\"\nCy");
}
