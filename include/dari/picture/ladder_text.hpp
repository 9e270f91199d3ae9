// A game as text: the names, the rows, and the results.
#pragma once

#include <dari/error.hpp>
#include <dari/ladder/ladder.hpp>
#include <dari/ladder/position.hpp>
#include <dari/ladder/size.hpp>
#include <dari/lottery/covered_game.hpp>
#include <dari/lottery/execute_results.hpp>
#include <dari/lottery/ladder_game.hpp>
#include <dari/lottery/participants.hpp>
#include <dari/picture/ladder_rows.hpp>
#include <dari/text/label.hpp>
#include <dari/text/writer.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <functional>
#include <optional>
#include <ostream>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dari::inline DARI_ABI {

/// How a path is marked.
enum class Marker : bool {
    characters, ///< With `#` and `=`.
    colour,     ///< With ANSI escape sequences.
};

/// A callback that sleeps for its argument, as `std::this_thread::sleep_for` does.
using Pause = std::function<void(std::chrono::milliseconds)>;

/// One player's path, to be marked in the picture.
struct Trace {
    Position player;                    ///< Whose path to mark.
    Marker marker = Marker::characters; ///< How to mark it.
    /// If set, the rows appear one after another, within three seconds.
    Pause pause = nullptr;
};

/// A rectangle to crop a picture to. It is clamped to the ladder.
struct PicturePart {
    std::size_t rail = 0;                  ///< The first rail.
    std::size_t rails = RailCount::most;   ///< The number of rails.
    std::size_t row = 0;                   ///< The first row.
    std::size_t rows = LadderHeight::most; ///< The number of rows.
};

/// The text picture of a game. Holds pointers into the game. If every label fits in five cells, the
/// layout is the specification's. Otherwise all columns widen, and labels are centred.
class Picture {
public:
    /// Shows all of `game`, with the results in their order along the bottom.
    explicit Picture(const LadderGame& game)
        : Picture{game.players(), game.results(), game.draw().ladder()} {
        for (const Position result : game.draw().bottom()) {
            bottom_.push_back(&game.results()[result]);
        }
    }

    /// Shows the visible part of `game`. A covered gap is `.`, and a covered result is `?`.
    explicit Picture(const CoveredGame& game)
        : Picture{game.players(), game.results(), game.shown()} {
        static const Label unknown{"?"};
        is_covered_ = game.next() && !game.shows_rungs();
        for (std::size_t rail = 0; rail < names_->size(); ++rail) {
            const std::optional<Position> result = game.under(Position{rail});
            bottom_.push_back(result ? &game.results()[*result] : &unknown);
        }
    }

    explicit Picture(const LadderGame&&) = delete;  // The picture would dangle.
    explicit Picture(const CoveredGame&&) = delete; // The picture would dangle.

    /// Marks `path`, which may be a prefix of a whole path, and returns `*this`. Throws
    /// `off_the_ladder` if a position is not a rail.
    Picture& mark(std::vector<Position> path, Marker marker = Marker::characters) {
        if (!path.empty()) {
            detail::require(ladder_->check(*std::max_element(path.begin(), path.end())));
        }
        path_ = std::move(path);
        marker_ = marker;
        return *this;
    }

    /// Returns the number of rails that fit, with their labels, in a width of `cells`.
    [[nodiscard]] std::size_t rails_within(std::size_t cells) const noexcept {
        return (cells + margin()) / renderer_.pitch;
    }
    /// Returns true if the whole picture fits in a width of `cells`.
    [[nodiscard]] bool fits(std::size_t cells) const noexcept {
        return rails_within(cells) >= names_->size();
    }

    /// Writes `part` of the picture. With a `pause`, the rows appear one after another, within
    /// three seconds. Throws `write_failed`.
    void write(std::ostream& stream, PicturePart part = {}, const Pause& pause = nullptr) const {
        const std::size_t height = ladder_->height().value();
        part.rail = (std::min)(part.rail, names_->size() - 1);
        part.rails = std::clamp(part.rails, std::size_t{1}, names_->size() - part.rail);
        part.row = (std::min)(part.row, height);
        part.rows = (std::min)(part.rows, height - part.row);

        Writer out{stream};
        write_labels(out, part, true);
        std::string line;
        for (std::size_t row = part.row; row < part.row + part.rows; ++row) {
            pause_before_row(out, row - part.row, part.rows, pause);
            line.clear();
            renderer_.append(line, *ladder_, row);
            write_row(out, line, row, part);
        }
        write_labels(out, part, false);
        out.flush();
    }

private:
    Picture(const Participants& names, const ExecuteResults& results, const Ladder& ladder)
        : names_{&names}, ladder_{&ladder}, renderer_{ladder.rails()} {
        std::size_t max_width = 0;
        for (std::size_t index = 0; index < names.size(); ++index) {
            max_width = (std::max)({max_width, names.begin()[index].width(),
                                    results.begin()[index].width()});
        }
        is_centred_ = max_width > UserName::cells;
        if (is_centred_) {
            renderer_ = detail::RowRenderer{ladder.rails(), max_width / 2, max_width + 2};
        }
    }

    /// Returns the number of cells between two labels.
    [[nodiscard]] std::size_t margin() const noexcept { return is_centred_ ? 2 : 1; }

    void write_labels(Writer& out, PicturePart part, bool are_names) const {
        const std::string spaces(2 * renderer_.pitch, ' ');
        for (std::size_t column = 0, cell = 0; column < part.rails; ++column) {
            const UserName& name = names_->begin()[part.rail + column];
            const Label* const label = are_names ? &name : bottom_[part.rail + column];
            const std::size_t indent = are_names ? name.formatted().find_first_not_of(' ') : 0;
            const std::size_t start = is_centred_
                                          ? renderer_.get_rail_column(column) - label->width() / 2
                                          : column * renderer_.pitch + indent;
            out << std::string_view{spaces}.substr(0, start - cell) << label->text();
            cell = start + label->width();
        }
        out << "\n";
    }

    /// Writes one row, with its covered gaps and the path marked, and cropped to the part.
    void write_row(Writer& out, std::string& line, std::size_t row, PicturePart part) const {
        const std::size_t last = part.rail + part.rails - 1;
        for (std::size_t gap = part.rail; is_covered_ && gap < last; ++gap) {
            char& middle = line[renderer_.get_rail_column(gap) + renderer_.pitch / 2];
            if (middle == ' ') {
                middle = '.';
            }
        }
        const std::size_t from = part.rail * renderer_.pitch;
        const std::size_t to = renderer_.get_rail_column(last) + 1;
        const auto slice = [&](std::size_t first, std::size_t past_last) {
            return std::string_view{line.data() + std::clamp(first, from, to),
                                    line.data() + std::clamp(past_last, from, to)};
        };
        if (row + 1 >= path_.size()) {
            out << slice(from, to) << "\n";
            return;
        }
        const auto [left, right] = std::minmax(path_[row], path_[row + 1]);
        const std::size_t start = renderer_.get_rail_column(left.index());
        const std::size_t end = renderer_.get_rail_column(right.index()) + 1;
        const bool colour = marker_ == Marker::colour;
        std::fill(line.data() + start, line.data() + end, colour ? '-' : '=');
        line[start] = line[end - 1] = colour ? '|' : '#';
        if (colour) {
            out << slice(from, start) << "\x1b[1;31m" << slice(start, end) << "\x1b[0m";
        }
        out << slice(colour ? end : from, to) << "\n";
    }

    static void pause_before_row(Writer& out, std::size_t row, std::size_t rows,
                                 const Pause& pause) {
        constexpr std::size_t max_frames = 30;
        constexpr std::size_t max_frame_ms = 250;
        constexpr std::size_t max_total_ms = 3000;
        const std::size_t frames = (std::min)(rows, max_frames);
        if (pause && row * frames % rows < frames) { // True for `frames` rows, evenly spread.
            out.flush();
            pause(std::chrono::milliseconds{(std::min)(max_frame_ms, max_total_ms / frames)});
        }
    }

    const Participants* names_;
    const Ladder* ladder_;
    std::vector<const Label*> bottom_;
    std::vector<Position> path_;
    detail::RowRenderer renderer_;
    Marker marker_ = Marker::characters;
    bool is_centred_ = false;
    bool is_covered_ = false;
};

/// Writes the `Picture` of `game`, with the path of `trace` marked. Throws `off_the_ladder` if
/// there is no such player, and `write_failed`.
inline void write_picture(std::ostream& out, const LadderGame& game,
                          const std::optional<Trace>& trace = {}) {
    Picture picture{game};
    if (trace) {
        picture.mark(game.path_of(trace->player), trace->marker);
    }
    picture.write(out, {}, trace ? trace->pause : nullptr);
}

/// Writes the visible part of `game`, as `Picture` shows it. Throws `write_failed`.
inline void write_picture(std::ostream& out, const CoveredGame& game) { Picture{game}.write(out); }

} // namespace dari::inline DARI_ABI
