// Adapts the dialogue's options to the terminal, or to a pipe.
#pragma once

#include "alternate_screen.hpp"
#include "messages.hpp"
#include "platform.hpp"

#include <dari/console/ladder_options.hpp>
#include <dari/ladder_console.hpp>

#include <chrono>
#include <cstdlib>
#include <iostream>
#include <optional>
#include <string>
#include <thread>
#include <utility>

namespace cli {

/// It must outlive the options that it sets.
class Terminal {
public:
    explicit Terminal(const ProgramMessages& messages)
        : messages_{&messages}, screen_{messages, marker_} {}
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;
    ~Terminal() {
        screen_.close();
        if (!exit_message_.empty()) {
            platform::set_exit_message("");
            std::cerr << exit_message_;
        }
    }

    void configure_options(dari::LadderOptions& options, bool animate) {
        options.marker = marker_;
        options.fits = [this](const dari::Picture& picture) { return fits(picture); };
        if (animate) {
            options.pause = [](std::chrono::milliseconds time) {
                std::this_thread::sleep_for(time);
            };
        }
        if (supports_escapes_) {
            options.stage = [this](const dari::CoveredGame& game, const dari::Reveal* reveal) {
                show(game, reveal);
            };
        }
    }

    /// Writes whole lines to stderr, and keeps them to show again on the alternate screen.
    void print_notes(const std::string& notes) {
        std::cerr << notes;
        printed_notes_ += notes;
    }

    /// Keeps whole lines for stderr until the game ends, however it does.
    void print_at_exit(const std::string& notes) {
        exit_message_ = notes;
        platform::set_exit_message(exit_message_.c_str());
    }

private:
    [[nodiscard]] static bool is_colour_enabled() {
        const char* const no_color = std::getenv("NO_COLOR"); // NOLINT(*-mt-unsafe): one thread.
        return no_color == nullptr || *no_color == '\0';
    }

    /// A picture that would wrap is unreadable, so it is left out. The first call reports that.
    bool fits(const dari::Picture& picture) {
        const std::optional<platform::Size> size = platform::window();
        const bool fit = !size || picture.fits(size->columns);
        if (!fit && !std::exchange(has_reported_width_, true)) {
            std::cerr << messages_->too_wide() + "\n\n";
        }
        return fit;
    }

    void show(const dari::CoveredGame& game, const dari::Reveal* reveal) {
        if (reveal != nullptr) {
            screen_.animate(game, *reveal);
        } else if (game.next()) {
            print_notes(game.reordered() ? messages_->library.reordered() + '\n' : "");
            screen_.open(game, printed_notes_);
        } else {
            screen_.close();
            if (const dari::Picture picture{game}; fits(picture)) {
                picture.write(std::cout << messages_->library.picture() << "\n\n");
            }
        }
    }

    const ProgramMessages* messages_;
    bool supports_escapes_ = platform::supports_escapes();
    dari::Marker marker_ =
        supports_escapes_ && is_colour_enabled() ? dari::Marker::colour : dari::Marker::characters;
    AlternateScreen screen_;
    std::string printed_notes_;
    std::string exit_message_;
    bool has_reported_width_ = false;
};

} // namespace cli
