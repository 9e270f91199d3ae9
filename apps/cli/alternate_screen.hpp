// The covered ladder on a terminal: one picture, redrawn in place as each path runs down.
#pragma once

#include "messages.hpp"
#include "platform.hpp"

#include <dari/ladder_console.hpp>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <iostream>
#include <memory>
#include <sstream>
#include <string>
#include <thread>
#include <vector>

namespace cli {

/// It uses the terminal's alternate screen, and restores the normal one however the game ends.
class AlternateScreen {
public:
    AlternateScreen(const ProgramMessages& messages, dari::Marker marker) noexcept
        : messages_{&messages}, marker_{marker} {}
    AlternateScreen(const AlternateScreen&) = delete;
    AlternateScreen& operator=(const AlternateScreen&) = delete;
    ~AlternateScreen() { close(); }

    /// It repeats the notes under the first picture, because the alternate screen hides them.
    void open(const dari::CoveredGame& game, const std::string& notes) {
        platform::on_interrupt({leave_screen, enter_screen, [this] {
                                    std::cout << screen_ << '\n'
                                              << messages_->library.ask_player() << '\n'
                                              << std::flush;
                                }});
        std::cout << enter_screen;
        before_ = std::make_unique<dari::CoveredGame>(game);
        draw(game, {}, notes);
        std::cout << '\n';
    }

    /// Animates a path over the ladder as it was before the reveal, so no rung shows too early.
    void animate(const dari::CoveredGame& game, const dari::Reveal& reveal) {
        constexpr std::size_t max_frames = 40;
        const std::size_t rows = reveal.path.size() - 1;
        const std::size_t frames = (std::min)(rows, max_frames);
        std::cout << "\x1b[?25l";
        for (std::size_t frame = 0; frame < frames; ++frame) {
            draw(*before_, {reveal.path.data(), reveal.path.data() + 1 + frame * rows / frames});
            sleep_ms(std::min<std::size_t>(150, 2400 / frames));
        }
        draw(game, reveal.path);
        std::cout << "\x1b[?25h";
        before_->reveal(reveal.path.front());
    }

    void close() {
        if (before_) {
            sleep_ms(before_->next() ? 0 : 1500); // Time to read the last player's result.
            std::cout << leave_screen << std::flush;
            platform::on_interrupt({});
            before_.reset();
        }
    }

private:
    static constexpr const char* enter_screen = "\x1b[?1049h";
    static constexpr const char* leave_screen = "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l";
    /// The heading, two lines of labels, and the dialogue's lines beneath.
    static constexpr std::size_t reserved_line_count = 10;

    static void sleep_ms(std::size_t milliseconds) {
        std::cout.flush();
        std::this_thread::sleep_for(std::chrono::milliseconds{milliseconds});
    }

    /// Returns the start, nearest to `start`, of a viewport of `size` out of `total` that contains
    /// `cursor`.
    [[nodiscard]] static std::size_t scroll_to(std::size_t start, std::size_t size,
                                               std::size_t total, std::size_t cursor) noexcept {
        const std::size_t margin = size / 4;
        const std::size_t min_start = (std::max)(cursor + margin + 1, size) - size;
        const std::size_t max_start = (std::max)(cursor, margin) - margin;
        return (std::min)(std::clamp(start, min_start, max_start), total - size);
    }

    [[nodiscard]] static std::string format_range(const dari::Message& message, std::size_t start,
                                                  std::size_t size, std::size_t total) {
        return size == total
                   ? ""
                   : message({{"first", start + 1}, {"last", start + size}, {"total", total}});
    }

    void draw(const dari::CoveredGame& game, const std::vector<dari::Position>& path,
              const std::string& notes = "") {
        const platform::Size size = platform::window().value_or(platform::Size{});
        const std::size_t rails = game.players().size();
        const std::size_t rows = game.shown().height().value();
        dari::Picture picture{game};
        part_.rails = std::clamp<std::size_t>(picture.rails_within(size.columns - 1), 1, rails);
        // The first picture has no result under it, so three lines are free.
        const auto note_lines =
            static_cast<std::size_t>(std::count(notes.begin(), notes.end(), '\n')) +
            notes.size() / size.columns;
        const std::size_t taken = reserved_line_count + (std::max)(note_lines, std::size_t{3}) - 3;
        part_.rows = (std::min)((std::max)(size.rows, taken + 1) - taken, rows);
        std::ostringstream frame;
        frame << messages_->library.picture();
        if (!path.empty()) {
            part_.rail = scroll_to(part_.rail, part_.rails, rails, path.back().index());
            part_.row = scroll_to(part_.row, part_.rows, rows, path.size() - 1);
            frame << ": " << game.players()[path.front()].text();
        }
        frame << format_range(messages_->rails_shown, part_.rail, part_.rails, rails)
              << format_range(messages_->rows_shown, part_.row, part_.rows, rows) << '\n';
        picture.mark(path, marker_).write(frame, part_);

        screen_ = "\x1b[H\x1b[?7l"; // Move to the top, and turn wrapping off.
        for (const char byte : frame.str()) {
            screen_.append(byte == '\n' ? "\x1b[K" : "") += byte;
        }
        screen_ += "\x1b[J\x1b[?7h" + notes;
        std::cout << screen_;
    }

    const ProgramMessages* messages_;
    dari::Marker marker_;
    std::unique_ptr<dari::CoveredGame> before_; ///< Set while the screen is open.
    dari::PicturePart part_;
    std::string screen_; ///< The last picture, with its escape sequences, for redrawing.
};

} // namespace cli
