// The coordinates of the ladder and its labels in the SVG, in pixels.
#pragma once

#include <dari/detail/support.hpp>
#include <dari/ladder/ladder.hpp>
#include <dari/ladder/permutation.hpp>
#include <dari/ladder/position.hpp>
#include <dari/lottery/ladder_game.hpp>
#include <dari/picture/detail/svg_text.hpp>
#include <dari/text/label.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <cstddef>
#include <vector>

namespace dari::inline DARI_ABI::detail {

/// Each column is only as wide as its own labels need, and a tall ladder's rows are closer, so
/// that the picture stays small enough to read. Holds views into the game.
class SvgLayout {
public:
    static constexpr std::size_t margin = 20;
    static constexpr std::size_t min_width = 520;

    explicit SvgLayout(const LadderGame& game)
        : names{wrap_labels(game.players())}, results{wrap_labels(game.results())} {
        const Ladder& ladder = game.draw().ladder();
        const Permutation winners = ladder.destinations().inverse();
        edges_.push_back(0);
        for (std::size_t rail = 0; rail < names.size(); ++rail) {
            const Position winner = winners[Position{rail}];
            const std::size_t pixels =
                (std::max)({names[rail].pixels, names[winner.index()].pixels,
                            results[game.draw().outcome()[winner].index()].pixels});
            edges_.push_back(edges_.back() + (std::max)(pixels + 12, std::size_t{64}));
        }
        const std::size_t total = edges_.back();
        width = (std::max)(total + 2 * margin, min_width);
        for (std::size_t& edge : edges_) {
            edge += (width - total) / 2;
        }
        row_pitch_ = std::clamp(480 / ladder.height().value(), std::size_t{10}, std::size_t{30});
        top = margin + measure_height(names) + 6;
        bottom = y(ladder.height().value());
        winners_top = bottom + 12 + measure_height(results);
        height = winners_top + measure_height(names) + margin;
    }

    [[nodiscard]] std::size_t left(std::size_t rail) const noexcept { return edges_[rail]; }
    [[nodiscard]] std::size_t x(std::size_t rail) const noexcept {
        return (left(rail) + left(rail + 1)) / 2;
    }
    [[nodiscard]] std::size_t y(std::size_t row) const noexcept {
        return top + (row + 1) * row_pitch_;
    }

    std::vector<WrappedText> names;
    std::vector<WrappedText> results; ///< In input order.
    std::size_t width = 0;
    std::size_t height = 0;
    std::size_t top = 0;         ///< The y at which the rails start.
    std::size_t bottom = 0;      ///< The y at which they end.
    std::size_t winners_top = 0; ///< The y of the names under the results.

private:
    [[nodiscard]] static std::vector<WrappedText> wrap_labels(const SizedRange auto& labels) {
        std::vector<WrappedText> wrapped;
        wrapped.reserve(labels.size());
        for (const Label& label : labels) {
            wrapped.emplace_back(label.text(), 170, 340);
        }
        return wrapped;
    }

    [[nodiscard]] static std::size_t
    measure_height(const std::vector<WrappedText>& labels) noexcept {
        std::size_t lines = 1;
        for (const WrappedText& label : labels) {
            lines = (std::max)(lines, label.lines.size());
        }
        return lines * line_pixels + 4;
    }

    std::vector<std::size_t> edges_; ///< The left edge of each column, and the right of the last.
    std::size_t row_pitch_ = 0;
};

} // namespace dari::inline DARI_ABI::detail
