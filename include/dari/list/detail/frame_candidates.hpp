// Candidates for lines that share a frame of delimiters, such as `[name] [time] text`.
#pragma once

#include <dari/list/detail/candidate.hpp>
#include <dari/list/detail/column_statistics.hpp>
#include <dari/list/detail/features.hpp>
#include <dari/list/detail/markers.hpp>
#include <dari/list/detail/options.hpp>
#include <dari/list/detail/rank_columns.hpp>
#include <dari/list/detail/separator.hpp>
#include <dari/list/detail/table.hpp>
#include <dari/list/detail/tokenize.hpp>
#include <dari/list/detail/word_lists.hpp>
#include <dari/text/detail/strings.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace dari::inline DARI_ABI::detail {

/// Returns the first `sample_row_count` of `lines` that satisfy `predicate`.
[[nodiscard]] std::vector<std::string_view>
sample_lines(std::span<const SourceLine> lines, std::predicate<const SourceLine&> auto predicate) {
    std::vector<std::string_view> sample;
    for (auto line = lines.begin(); line != lines.end() && sample.size() < sample_row_count;
         ++line) {
        if (predicate(*line)) {
            sample.push_back(line->row->text);
        }
    }
    return sample;
}

/// Returns the separator of those `tokens` that split more than three in five lines of `sample`.
[[nodiscard]] inline Separator
find_common_delimiters(std::span<const std::string_view> sample,
                       std::initializer_list<std::string_view> tokens) {
    Separator common;
    for (const std::string_view token : tokens) {
        const Separator single{token};
        const auto is_split = [&](std::string_view line) {
            return single.select_matching(line).contains(token);
        };
        if (5 * std::ranges::count_if(sample, is_split) > 3 * std::ssize(sample)) {
            common.add(token);
        }
    }
    return common;
}

[[nodiscard]] inline Separator detect_frame(std::span<const std::string_view> sample) {
    const auto starts_with_date = [](std::string_view line) {
        return starts_with_digit(line.substr(line.starts_with('[') ? 1 : 0)) &&
               parse_marker(line).style.empty();
    };
    // A date has slashes of its own, and may end in a comma.
    Separator frame =
        2 * std::ranges::count_if(sample, starts_with_date) > std::ssize(sample)
            ? find_common_delimiters(sample, {"]", ":", "-", ",", "|", "tab", "spaces"})
            : find_common_delimiters(sample, {"[", "]", "<", ">", ":", "-", "\u2013", "\u2014",
                                              "\u2022", "\u300C", "|", "/", "tab", "spaces"});
    if (frame.tokens()
            .empty()) { // A phone number follows the name, or a comment follows a user name.
        const auto starts_with_name = [](std::string_view line) {
            return !line.starts_with('@') && !is_lower(line[0]);
        };
        frame = std::ranges::all_of(sample, starts_with_name)
                    ? find_common_delimiters(sample, {"digits"})
                    : Separator{};
    }
    return frame.tokens().empty() ? Separator{"space"} : frame;
}

/// Returns true if a quarter of `lines`, and two at least, are framed.
[[nodiscard]] inline bool has_frame(std::span<const SourceLine> lines) {
    const std::ptrdiff_t count = std::ranges::count_if(lines, is_framed);
    return count > 1 && 4 * count >= std::ssize(lines);
}

/// Returns a candidate for each of the two fields that look most like names.
[[nodiscard]] inline std::vector<Candidate>
generate_frame_candidates(const CandidateSource& source) {
    if (!has_frame(source.lines())) {
        return {};
    }
    const std::vector<std::string_view> sample = sample_lines(source.lines(), is_framed);
    const Separator frame = detect_frame(sample);
    std::string text;
    for (const std::string_view line : sample) {
        text.append(line) += '\n';
    }
    const Table table = tokenize(text, {frame});
    std::vector<Candidate> candidates;
    for (const ColumnStatistics& column :
         rank_columns(analyze_columns(nullptr, table.rows), true)) {
        if (candidates.empty() || (candidates.size() == 1 && column.is_name_like())) {
            Candidate& candidate = candidates.emplace_back(source.make_candidate());
            candidate.options.separator = frame;
            candidate.options.columns = JoinedColumns{{column.index}};
            candidate.is_log = true;
        }
    }
    return candidates;
}

/// Returns true for `kiwi — Today at 9:01` or `Ann Lee  9:01 AM`, above that author's message.
[[nodiscard]] inline bool is_author_and_time(const SourceLine& line) {
    using enum Feature;
    const std::string_view key = line.cell->key();
    return line.features().has_any(timestamp) && !line.features().has_any(label) &&
           line.features().word_count > 1 && !starts_with_digit(key) &&
           !time_prefixes.contains(key.substr(0, key.find(' ')));
}

/// Returns the candidate that reads the name before each time, if from a sixth to half of the lines
/// have one. The other lines are the messages.
[[nodiscard]] inline std::optional<Candidate>
generate_byline_candidate(const CandidateSource& source) {
    const std::span<const SourceLine> lines = source.lines();
    const std::ptrdiff_t count = std::ranges::count_if(lines, is_author_and_time);
    if (count < 2 || 6 * count < std::ssize(lines) || 2 * count > std::ssize(lines) + 1) {
        return std::nullopt;
    }
    Candidate candidate = source.make_candidate(FixPolicy::keep_all);
    candidate.options.separator = find_common_delimiters(
        sample_lines(lines, is_author_and_time), {"\u2022", "\u00B7", "\u2014", "spaces", "tab"});
    candidate.options.separator->add("digits");
    candidate.options.columns = JoinedColumns{{std::size_t{0}}};
    candidate.options.lines =
        source.select([&](std::size_t index) { return is_author_and_time(lines[index]); });
    candidate.is_log = true;
    return candidate;
}

} // namespace dari::inline DARI_ABI::detail
