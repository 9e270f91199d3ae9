// Finds the authors in copied comments, which repeat one block of lines.
#pragma once

#include <dari/list/detail/candidate.hpp>
#include <dari/list/detail/features.hpp>
#include <dari/text/detail/strings.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

namespace dari::inline DARI_ABI::detail {

/// The number of leading lines in which a period is searched for.
inline constexpr std::size_t period_sample_size = 120;
/// An author, a time, a few lines of text, and the buttons.
inline constexpr std::size_t max_block_size = 8;

/// One line per block: the one at `offset` from each anchor.
struct BlockPosition {
    enum class Anchor : std::uint8_t { fixed_period, blank_line, timestamp, frequent_text };

    Anchor anchor{};
    std::ptrdiff_t offset = 0;
    std::size_t period = 0; ///< For `fixed_period`.
};

/// Holds a view of the lines.
class PeriodFinder {
public:
    explicit PeriodFinder(std::span<const SourceLine> lines)
        : lines_{lines}, sample_size_{(std::min)(lines.size(), period_sample_size)} {
        for (const SourceLine& line : lines.first(sample_size_)) {
            const std::size_t count = ++count_by_text_[line.cell->input];
            if (count > 1 && count > count_occurrences(frequent_text_)) {
                frequent_text_ = line.cell->input;
            }
        }
    }

    [[nodiscard]] bool is_at(BlockPosition position, std::size_t index) const {
        using enum BlockPosition::Anchor;
        const std::ptrdiff_t anchor = static_cast<std::ptrdiff_t>(index) - position.offset;
        if (anchor == -1 && index == 0) { // A button ends each block, so none precedes the first.
            return position.anchor == frequent_text && !frequent_text_.empty();
        }
        if (anchor < 0 || std::cmp_greater_equal(anchor, lines_.size())) {
            return false;
        }
        const SourceLine& line = lines_[static_cast<std::size_t>(anchor)];
        switch (position.anchor) {
        case fixed_period: return static_cast<std::size_t>(anchor) % position.period == 0;
        case blank_line: return anchor == 0 || line.row->follows_blank;
        case timestamp: return is_time_line(line);
        case frequent_text: break;
        }
        return !frequent_text_.empty() && line.cell->input == frequent_text_;
    }

    /// Returns the position that looks most like the author's, or `nullopt` if there are no blocks.
    [[nodiscard]] std::optional<BlockPosition> find_author_position() const {
        std::optional<BlockPosition> best;
        Score best_score;
        for (const BlockPosition position : list_positions()) {
            if (const Score score = score_position(position); score > best_score) {
                best = position;
                best_score = score;
            }
        }
        return best;
    }

private:
    enum class LineKind : std::uint8_t { frequent_text, timestamp, name, other };

    /// Higher is better. Among equals, the author comes before the comment.
    struct Score {
        std::ptrdiff_t net_author_count = 0;
        bool is_standalone = false; ///< False for `mina's profile picture` above `mina`.
        std::ptrdiff_t negated_first_index = 0;

        friend auto operator<=>(Score, Score) = default;
    };

    [[nodiscard]] static bool is_time_line(const SourceLine& line) {
        const TextFeatures& features = line.features();
        return features.has_any(Feature::timestamp) &&
               (features.has_any(Feature::value) || starts_with_digit(line.cell->key()));
    }

    [[nodiscard]] static bool may_be_author(const SourceLine& line) {
        return is_name_like(line.features()) && !line.features().has_any(Feature::value);
    }

    [[nodiscard]] std::size_t count_occurrences(std::string_view text) const {
        const auto entry = count_by_text_.find(text);
        return entry == count_by_text_.end() ? 0 : entry->second;
    }

    [[nodiscard]] LineKind classify_line(std::size_t index) const {
        const SourceLine& line = lines_[index];
        if (is_time_line(line)) {
            return LineKind::timestamp;
        }
        if (line.cell->input == frequent_text_) {
            return LineKind::frequent_text;
        }
        return may_be_author(line) ? LineKind::name : LineKind::other;
    }

    /// Returns true if four in five lines have the kind of the line that is `period` below.
    [[nodiscard]] bool is_period(std::size_t period) const {
        std::size_t match_count = 0;
        for (std::size_t index = period; index < sample_size_; ++index) {
            match_count += std::size_t{classify_line(index) == classify_line(index - period)};
        }
        return sample_size_ >= 2 * period && 5 * match_count >= 4 * (sample_size_ - period);
    }

    [[nodiscard]] std::vector<BlockPosition> list_positions() const {
        using enum BlockPosition::Anchor;
        constexpr auto max_offset = static_cast<std::ptrdiff_t>(max_block_size / 2);
        std::vector<BlockPosition> positions;
        for (std::ptrdiff_t offset = -max_offset; offset <= max_offset; ++offset) {
            positions.insert(positions.end(), {{timestamp, offset}, {frequent_text, offset}});
        }
        positions.insert(positions.end(), {{blank_line, 0}, {blank_line, 1}});
        std::size_t period = 2;
        while (period <= max_block_size && !is_period(period)) {
            ++period;
        }
        for (std::size_t offset = 0; period <= max_block_size && offset < period; ++offset) {
            positions.push_back({fixed_period, static_cast<std::ptrdiff_t>(offset), period});
        }
        return positions;
    }

    /// Returns the default score unless `position` has names and the other lines mostly have none.
    [[nodiscard]] Score score_position(BlockPosition position) const {
        constexpr std::size_t min_other_lines = 3; // Two lines are too few to show a pattern.
        std::vector<std::size_t> selected;
        std::size_t other_name_count = 0;
        for (std::size_t index = 0; index < sample_size_; ++index) {
            if (is_at(position, index)) {
                selected.push_back(index);
            } else if (classify_line(index) == LineKind::name &&
                       count_occurrences(lines_[index].cell->input) == 1) {
                ++other_name_count;
            }
        }
        // A button's text is in every block, and an author in at most half of them.
        const std::ptrdiff_t author_count = std::ranges::count_if(selected, [&](std::size_t index) {
            const SourceLine& line = lines_[index];
            return may_be_author(line) && line.marker_style.empty() &&
                   2 * count_occurrences(line.cell->input) <= selected.size() + 1;
        });
        const std::size_t other_count = sample_size_ - selected.size();
        const bool has_blocks = selected.size() > 1 &&
                                other_count >= (std::max)(selected.size(), min_other_lines) &&
                                sample_size_ <= max_block_size * selected.size();
        // A short comment looks like a name, but a time or a button never does.
        const bool has_comments = 2 * other_name_count <= other_count;
        const bool is_mostly_authors = 4 * author_count >= 3 * std::ssize(selected);
        if (!has_blocks || !has_comments || !has_even_blocks(selected) || !is_mostly_authors) {
            return {};
        }
        const std::size_t second = selected[1];
        const bool is_standalone =
            second + 1 == lines_.size() ||
            !lines_[second].cell->input.contains(lines_[second + 1].cell->input);
        return {2 * author_count - std::ssize(selected), is_standalone,
                -static_cast<std::ptrdiff_t>(selected.front())};
    }

    /// No two authors are adjacent. Two blocks count only if they have the same kinds of line.
    [[nodiscard]] bool has_even_blocks(const std::vector<std::size_t>& starts) const {
        const auto are_adjacent = [](std::size_t left, std::size_t right) {
            return left + 1 == right;
        };
        return std::ranges::adjacent_find(starts, are_adjacent) == starts.end() &&
               (starts.size() > 2 ||
                (2 * (starts[1] - starts[0]) == sample_size_ && is_period(starts[1] - starts[0])));
    }

    std::span<const SourceLine> lines_;
    std::size_t sample_size_;
    std::map<std::string_view, std::size_t> count_by_text_;
    std::string_view frequent_text_; ///< The most frequent line of the sample, if any repeats.
};

/// Returns the candidate that reads the author of each comment, if the text repeats a block.
[[nodiscard]] inline std::optional<Candidate>
generate_period_candidate(const CandidateSource& source) {
    const PeriodFinder finder{source.lines()};
    const std::optional<BlockPosition> position = finder.find_author_position();
    if (!position) {
        return std::nullopt;
    }
    Candidate candidate = source.make_candidate(FixPolicy::keep_all);
    candidate.options.lines =
        source.select([&](std::size_t index) { return finder.is_at(*position, index); });
    candidate.is_log = true;
    return candidate;
}

} // namespace dari::inline DARI_ABI::detail
