#include "measure.hpp"
#include "plain.hpp"

#include <benchmark/benchmark.h>
#include <dari/json.hpp>
#include <dari/text.hpp>

#include <cstddef>
#include <ostream>
#include <sstream>
#include <streambuf>
#include <string>

namespace {

using benchmark::State;

/// Discards all output.
class NullBuffer : public std::streambuf {
protected:
    std::streamsize xsputn(const char* /*text*/, std::streamsize size) override { return size; }
    int_type overflow(int_type byte) override { return byte; }
};

/// Different Korean names of three syllables.
std::string make_names(std::size_t players, const std::string& after = ",") {
    std::string names;
    for (char32_t player = 0; player < players; ++player) {
        dari::detail::CodePoint::from_value(U'가' + player).append_to(names += "김민");
        names += after;
    }
    return names;
}

dari::Record make_record(const Job& job) {
    return dari::draw_lots(
        {.players = dari::Participants::parse(make_names(job.players)), .height = job.height},
        dari::Seed{"1"});
}

/// Measures `write(out, game)` on a fair game.
void measure_output(State& state, auto write) {
    Job job{&state};
    const dari::LadderGame game{
        dari::Participants::parse(make_names(job.players)),
        dari::ExecuteResults::for_players(job.players, std::nullopt, std::nullopt),
        dari::fair(job.players, job.height, job.engine)};
    NullBuffer buffer;
    std::ostream out{&buffer};
    job.measure([&] {
        write(out, game);
        return out.good();
    });
}

void rows_plain(State& state) {
    Job job{&state};
    const plain::Ladder ladder = plain::draw(job.players, job.height.value(), job.engine);
    job.measure([&] { return plain::rows_text(ladder); });
}

void rows_text(State& state) {
    Job job{&state};
    const dari::Ladder ladder = dari::classic(job.players, job.height, job.engine);
    job.measure([&] { return dari::ladder_rows(ladder); });
}

void picture(State& state) {
    measure_output(state, [](auto& out, auto& game) { dari::write_picture(out, game); });
}

void trace(State& state) {
    measure_output(state, [](auto& out, auto& game) {
        dari::write_picture(out, game, dari::Trace{dari::Position{1}});
    });
}

void groups(State& state) { measure_output(state, dari::write_groups); }
void csv(State& state) { measure_output(state, dari::write_csv); }

void json(State& state) {
    const Job job{&state};
    const dari::Record record = make_record(job);
    NullBuffer buffer;
    std::ostream out{&buffer};
    job.measure([&] {
        dari::write_record(out, record);
        return out.good();
    });
}

void replay(State& state) {
    const Job job{&state};
    std::stringstream file;
    dari::write_record(file, make_record(job));
    job.measure([&] { return dari::read_record(file.seekg(0)); });
}

/// Covers a copy of the game, and reveals one player.
void reveal(State& state) {
    Job job{&state};
    const dari::LadderGame game = make_record(job).game;
    job.measure(
        [&] { return dari::CoveredGame{game}.reveal(dari::Position{job.engine() % job.players}); });
}

void table(State& state) {
    const Job job{&state};
    const std::string input = "3학년 2반,,\r\n이름,이메일,비고\r\n" +
                              make_names(job.players, ",pupil@example.com,\"a, b\"\r\n");
    job.measure([&] { return dari::read_roster(input); });
}

void svg(State& state) {
    measure_output(state,
                   [](auto& out, auto& game) { dari::write_svg(out, game, dari::Seed{"1"}); });
}

void names(State& state) {
    const Job job{&state};
    const std::string input = make_names(job.players);
    job.measure([&] { return dari::Participants::parse(input); });
}

void lookup(State& state) {
    const Job job{&state};
    const auto players = dari::Participants::parse(make_names(job.players));
    job.measure([&] { return players.find("김민각"); });
}

void dialogue(State& state) {
    Job job{&state};
    const std::string list = make_names(job.players, ", ") + "\n\n"; // The empty line ends it.
    const std::string answers = list + list + std::to_string(job.height.value()) + "\nall\n";
    NullBuffer buffer;
    std::ostream out{&buffer};
    job.measure([&] {
        std::istringstream in{answers};
        return dari::play_ladder(in, out, job.engine);
    });
}

} // namespace

BENCHMARK(rows_plain)->Apply(ladder_shapes);
BENCHMARK(rows_text)->Apply(ladder_shapes);
BENCHMARK(picture)->Apply(ladder_shapes);
BENCHMARK(trace)->Apply(ladder_shapes);
BENCHMARK(json)->Apply(ladder_shapes);
BENCHMARK(groups)->Apply(ladder_shapes);
BENCHMARK(csv)->Apply(ladder_shapes);
BENCHMARK(replay)->Apply(ladder_shapes);
BENCHMARK(reveal)->Apply(ladder_shapes);
BENCHMARK(table)->Apply(ladder_shapes);
BENCHMARK(svg)->Apply(ladder_shapes);
BENCHMARK(names)->Apply(ladder_shapes);
BENCHMARK(lookup)->Apply(ladder_shapes);
BENCHMARK(dialogue)->Apply(ladder_shapes);
