#include "exclusions.hpp"
#include "input.hpp"
#include "ladder_flags.hpp"
#include "lists.hpp"
#include "output.hpp"
#include "platform.hpp"
#include "program.hpp"
#include "terminal.hpp"

#include <dari/console/ladder_dialogue.hpp>
#include <dari/console/show_ladder.hpp>
#include <dari/json.hpp>
#include <dari/ladder_console.hpp>
#include <dari/picture/ladder_svg.hpp>
#include <dari/report/csv.hpp>
#include <dari/report/notes.hpp>
#include <dari/report/odds.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <iostream>
#include <optional>
#include <random>
#include <string>
#include <type_traits>
#include <utility>

namespace cli {
namespace {

/// Returns every option but the results, which may depend on the number of players.
[[nodiscard]] dari::LadderOptions parse_options(const Program& program, const LadderFlags& flags) {
    return {
        .fill = read_fill(program, flags),
        .height = program.read(flags.height, dari::parse_number<dari::LadderHeight>),
        .name_limit =
            program.read(flags.name_limit, dari::parse_number<dari::NameLimit>)
                .value_or(flags.list() ? dari::roster_name_limit : dari::default_name_limit),
        .trace = program.read(flags.trace, dari::clean),
        .hide = static_cast<bool>(flags.hide),
    };
}

/// One run of the program. Everything is checked before anything is written.
class Run {
public:
    Run(const Program& program, const LadderFlags& flags) : program_{program}, flags_{flags} {
        validate_flag_combination(program, flags, format_);
        options_ = parse_options(program, flags);
        if (flags.list()) {
            roster_ = read_players(program, flags, options_.name_limit);
            notes_ = roster_->note;
        }
        options_.results = read_results(
            program, flags, roster_ ? std::optional{roster_->players.size()} : std::nullopt);
        if (!flags.output || flags.output.text == "-") {
            terminal_.configure_options(options_, static_cast<bool>(flags.animate));
        }
        options_.notes = &std::cerr;
        require_distinct_output(program, flags.output, flags.names_file);
        require_distinct_output(program, flags.output, flags.replay);
    }

    dari::Ending play() {
        if (flags_.replay) {
            replay();
        } else if (flags_.odds) {
            write_odds();
        } else if (flags_.list()) {
            draw_from_flags();
        } else {
            return run_dialogue();
        }
        return dari::Ending::finished;
    }

private:
    /// Returns `action()`. Converts a dari::Error to a UsageError that names the flag that caused
    /// it.
    template <std::invocable Action>
    [[nodiscard]] std::invoke_result_t<Action> with_error_context(Action action) const {
        try {
            return action();
        } catch (const dari::Error& error) {
            const Flag* const flag = flags_.find_flag_for_error(error.code(), program_);
            const std::string message = program_.messages().describe(error);
            throw flag != nullptr ? UsageError{*flag, message} : UsageError{message};
        }
    }

    /// The seed determines every result, so with `--hide` it is printed at exit.
    void print_seed(const std::string& note) {
        if (options_.hide) {
            terminal_.print_at_exit(note);
        } else {
            terminal_.print_notes(note);
        }
    }

    dari::Ending run_dialogue() {
        const dari::Seed seed = program_.seed();
        with_error_context([&] { options_.require_playable(); });
        const auto generator = [&](dari::RailCount rails, dari::LadderHeight height,
                                   std::mt19937_64& engine) {
            print_seed(program_.format_seed_note(seed)); // The answers can no longer change.
            return dari::generate(flags_.rule(), rails, height, engine);
        };
        return dari::play_ladder(std::cin, std::cout, seed.engine(), program_.messages(), options_,
                                 generator);
    }

    /// Returns the request of the flags. They mean the same in a draw and in a check.
    dari::Request build_request() {
        const std::size_t rails = roster_->players.size();
        dari::Request request =
            flags_.gift_exchange
                ? dari::make_gift_exchange(std::move(roster_->players))
                : dari::Request{std::move(roster_->players), options_.results, options_.fill};
        request.height = options_.height;
        request.rule = flags_.rule();
        request.ladder = program_.read(flags_.rows, [&](const std::string& input) {
            return dari::parse_ladder(rails, input);
        });
        request.ticket_counts = std::move(roster_->ticket_counts);
        if (flags_.team_size) {
            request.fill = program_.read(flags_.team_size, [&](const std::string& input) {
                const std::size_t size = dari::parse_number<dari::ResultCount>(input).value();
                return dari::ExecuteResults::for_players(dari::count_teams(rails, size), {}, {});
            });
        }
        if (flags_.avoid) {
            with_error_context([&] { request.require_valid(); }); // Its errors are not the files'.
            notes_ += add_exclusions(request, program_, flags_.avoid, flags_.output);
        }
        return request;
    }

    /// Adds a note if the results come from a fill, or are the players themselves.
    void add_result_notes(const dari::Record& record) {
        const dari::LadderGame& game = record.game;
        const auto is_player = [&](const dari::Label& result) {
            return game.players().find(result).has_value();
        };
        if (record.filling) {
            notes_ += dari::results_note(game.results(), program_.messages()) + '\n';
        } else if (flags_.results && record.sampling.exclusions.empty() &&
                   std::ranges::all_of(game.results(), is_player)) {
            notes_ += program_.program_messages().same_lists() + '\n';
        }
    }

    void draw_from_flags() {
        const dari::Seed seed = program_.seed();
        dari::Record record =
            with_error_context([&] { return dari::draw_lots(build_request(), seed); });
        add_result_notes(record);
        write_draw(std::move(record));
    }

    void write_odds() {
        const dari::Request request = build_request();
        with_error_context([&] { request.require_valid(); });
        const dari::Odds odds = program_.with_flag_context(flags_.odds, [&] {
            return dari::odds(request.rule, request.players.size(), request.rows());
        });
        write_output(program_, flags_.output, [&](std::ostream& out) {
            std::cerr << notes_;
            dari::write_odds(out << program_.messages().odds() << '\n', request.players,
                             request.all_results(), odds);
        });
    }

    void replay() {
        dari::Checked checked = read_file(program_, flags_.replay,
                                          [](std::istream& in) { return dari::check_record(in); });
        if (roster_) {
            with_error_context(
                [&] { checked.require_announced(build_request(), program_.seed()); });
        }
        notes_ += dari::checked_note(checked, program_.messages()) + '\n';
        if (!roster_ && checked.record.game.draw().added().empty()) {
            notes_ += program_.program_messages().not_compared() + '\n';
        }
        write_draw(std::move(checked.record));
    }

    void check_output(const dari::LadderGame& game) const {
        if (options_.trace) {
            program_.with_flag_context(flags_.trace, [&] {
                static_cast<void>(game.players().position_of(*options_.trace));
            });
        }
        const dari::Ladder& ladder = game.draw().ladder();
        if (const dari::Verdict fault = dari::check_svg(ladder.rails(), ladder.height());
            fault && format_ == Format::svg) {
            throw UsageError{flags_.format, program_.messages().describe(*fault)};
        }
        const Flag& file = flags_.replay.text == "-" ? flags_.replay : flags_.names_file;
        if (options_.hide && file.text == "-" &&
            !(platform::window() && platform::read_from_terminal())) {
            throw UsageError{flags_.hide, program_.program_messages().flag_conflict(
                                              {{"text", file.name + std::string{" -"}}})};
        }
    }

    void write_draw(dari::Record record) {
        check_output(record.game);
        notes_ += dari::sampling_note(record.sampling, program_.messages());
        write_output(program_, flags_.output,
                     [&](std::ostream& out) { write(out, std::move(record)); });
    }

    void write(std::ostream& out, dari::Record record) {
        const dari::Messages& messages = program_.messages();
        const dari::LadderGame& game = record.game;
        terminal_.print_notes(notes_);
        print_seed(dari::seed_note(record.seed, messages) + '\n');
        if ((format_ == Format::json || format_ == Format::svg) && game.draw().reordered()) {
            std::cerr << messages.reordered() + '\n';
        }
        switch (format_) {
        case Format::groups: dari::write_groups(out, game); break;
        case Format::csv: dari::write_csv(out, game); break;
        case Format::json: dari::write_record(out, record); break;
        case Format::svg: dari::write_svg(out, record, messages); break;
        case Format::text:
            if (options_.hide) {
                dari::reveal_ladder(std::cin, out, std::move(record.game), messages, options_);
            } else {
                dari::show_ladder(out, game, options_, messages);
                dari::write_assignments(out << messages.results() << '\n', game);
            }
        }
    }

    const Program& program_;
    const LadderFlags& flags_;
    Format format_ = parse_format(program_, flags_);
    Terminal terminal_{program_.program_messages()};
    dari::LadderOptions options_;
    std::optional<PlayerList> roster_;
    std::string notes_; ///< Kept for stderr until all input is validated.
};

} // namespace
} // namespace cli

int main(int argc, char** argv) {
    cli::Program program{"dari-ladder",
                         "Pair players with results on a ladder that gives equal odds."};
    cli::LadderFlags flags;
    return program.run({argv, static_cast<std::size_t>(argc)}, flags.declare(program.seed_flag),
                       [&] { return cli::Run{program, flags}.play(); });
}
