// Splits a notice into sections, each a small list with its own heading.
#pragma once

#include <dari/list/detail/candidate.hpp>
#include <dari/list/detail/features.hpp>
#include <dari/list/detail/headings.hpp>
#include <dari/list/detail/inline_list.hpp>
#include <dari/list/detail/markers.hpp>
#include <dari/list/detail/options.hpp>
#include <dari/list/detail/separator.hpp>
#include <dari/list/detail/word_lists.hpp>
#include <dari/text/clean.hpp>
#include <dari/text/detail/words.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dari::inline DARI_ABI::detail {

/// The effect of a heading on the names under it.
enum class SectionRole : std::uint8_t { unknown, players, not_players };

struct Section {
    std::size_t first = 0; ///< Its lines, as a half-open range of indices.
    std::size_t end = 0;
    std::string heading{};
    std::optional<Separator> separator{}; ///< Set if some line has several names.
    CellRange cells{};
    std::size_t name_count = 0;
    std::string_view marker_style{};
    bool is_space_separated = false;
    bool is_closed = false; ///< Its line has a label or a remark, so no other line can join it.
};

[[nodiscard]] inline SectionRole classify_heading(std::string_view heading) {
    const std::string key = fold_case_and_width(heading);
    const std::string word = extract_heading_word(key);
    if (compute_features(key, heading).has_any(Feature::absence) ||
        absence_words.matches_suffix(TextScan{key, heading}.stem) || topic_words.contains(word)) {
        return SectionRole::not_players;
    }
    const bool names_people =
        rank_heading(key) >= HeadingRank::person || person_words.matches_suffix(word);
    return names_people || states_attendance(key) ? SectionRole::players : SectionRole::unknown;
}

/// Returns `text` for display, without the symbols before it and the colon after it.
[[nodiscard]] inline std::string format_heading(std::string_view text) {
    constexpr std::size_t max_length = 40;
    const ListMarker marker = parse_marker(text);
    text = marker.style.empty() ? text : skip_marker(text, marker);
    return excerpt(text.substr(0, text.find_last_not_of(": ") + 1), max_length);
}

/// Returns true if `line` is one name. A numbered line may have a short remark after the name.
[[nodiscard]] inline bool is_name_line(const SourceLine& line, bool follows_players_heading) {
    using enum Feature;
    const TextFeatures& features = line.features();
    if (line.cell->fault() != nullptr || features.word_count == 0 || line.row->is_divided()) {
        return false;
    }
    if (line.marker_style == ListMarker::numbered) {
        return !features.has_any(absence, label, total, multiple_names) &&
               features.word_count <= max_name_words;
    }
    const bool is_heading = attendance_words.contains(line.cell->key());
    const bool is_trusted = follows_players_heading || !line.marker_style.empty();
    return is_name_like(features) && !is_heading && (is_trusted || !line.is_flagged);
}

/// Adds the tokens of `source` to `target`.
inline void merge_separator(std::optional<Separator>& target,
                            const std::optional<Separator>& source) {
    if (source && !target) {
        target.emplace();
    }
    for (std::size_t index = 0; source && index < source->tokens().size(); ++index) {
        target->add(source->tokens()[index]);
    }
}

class SectionSplitter {
public:
    explicit SectionSplitter(std::span<const SourceLine> lines) : lines_{lines} {
        const auto blank_count = std::ranges::count_if(
            lines, [](const SourceLine& line) { return line.row->follows_blank; });
        is_double_spaced_ = std::cmp_greater_equal(blank_count + 1, lines.size());
    }

    [[nodiscard]] std::vector<Section> run() && {
        for (std::size_t index = 0; index < lines_.size(); ++index) {
            if (std::optional<Section> section = parse_line(index)) {
                append(std::move(*section));
            } else {
                const SourceLine& line = lines_[index];
                const bool is_remark = line.features().has_any(Feature::absence) &&
                                       !line.marker_style.empty() && !sections_.empty() &&
                                       sections_.back().marker_style == line.marker_style;
                pending_heading_ = is_remark || extract_letters(line.cell->input).empty()
                                       ? ""
                                       : format_heading(line.cell->input);
            }
        }
        return std::move(sections_);
    }

private:
    /// Returns the section that the line `index` would be by itself, if it has any names.
    [[nodiscard]] std::optional<Section> parse_line(std::size_t index) const {
        const SourceLine& line = lines_[index];
        Section section{
            .first = index, .end = index + 1, .name_count = 1, .marker_style = line.marker_style};
        const bool is_announced =
            !pending_heading_.empty() && classify_heading(pending_heading_) == SectionRole::players;
        if (lines_.size() > 1 && is_name_line(line, is_announced) && !heads_group(index)) {
            return section;
        }
        const std::optional<InlineList> list = parse_inline_list(*line.row, line.cell->input);
        if (!list ||
            (list->is_space_separated && !may_split_at_spaces(*list, line, is_announced))) {
            return std::nullopt;
        }
        section.heading = format_heading(list->label);
        section.separator = list->separator;
        section.cells = list->cells;
        section.name_count = list->name_count;
        section.is_space_separated = list->is_space_separated;
        section.is_closed = list->cells != CellRange{};
        return section;
    }

    /// Returns true for a line such as `개발팀` above one that is no group.
    [[nodiscard]] bool heads_group(std::size_t index) const {
        return lines_[index].features().has_any(Feature::group) &&
               lines_[index].marker_style.empty() && lines_[index].row->follows_blank &&
               index + 1 < lines_.size() && !lines_[index + 1].features().has_any(Feature::group);
    }

    /// Two words, or Latin words, are more likely one name or a phrase unless a heading says
    /// otherwise.
    [[nodiscard]] bool may_split_at_spaces(const InlineList& list, const SourceLine& line,
                                           bool is_announced) const {
        const bool is_cjk = !line.features().has_any(Feature::narrow_script);
        const bool are_players =
            is_announced || classify_heading(list.label) == SectionRole::players;
        return lines_.size() == 1 ||
               (list.name_count > 2 ? is_cjk || are_players : is_cjk && are_players);
    }

    [[nodiscard]] bool continues(const Section& previous, const Section& next) const {
        const bool is_adjacent = previous.end == next.first &&
                                 (is_double_spaced_ || !lines_[next.first].row->follows_blank);
        const TextFeatures& features = lines_[next.first].features();
        const bool is_remark = previous.separator && !next.separator &&
                               !features.has_any(Feature::narrow_script) &&
                               features.length > max_cjk_name_length;
        return is_adjacent && !is_remark && !previous.is_closed && !next.is_closed &&
               previous.marker_style == next.marker_style &&
               previous.is_space_separated == next.is_space_separated;
    }

    /// A single name directly above a list in another format is its heading.
    [[nodiscard]] static bool is_heading_of(const Section& previous, const Section& next) {
        return previous.name_count == 1 && previous.end == next.first && next.heading.empty() &&
               (next.separator || previous.marker_style != next.marker_style);
    }

    void append(Section section) {
        if (!sections_.empty() && is_heading_of(sections_.back(), section) &&
            (sections_.back().marker_style.empty() ||
             sections_.back().marker_style != section.marker_style)) {
            pending_heading_ = format_heading(lines_[sections_.back().first].cell->input);
            sections_.pop_back();
        }
        if (sections_.empty() || !continues(sections_.back(), section)) {
            section.heading = section.heading.empty() ? pending_heading_ : section.heading;
            sections_.push_back(std::move(section));
        } else {
            Section& previous = sections_.back();
            previous.end = section.end;
            previous.name_count += section.name_count;
            merge_separator(previous.separator, section.separator);
        }
        pending_heading_.clear();
    }

    std::span<const SourceLine> lines_;
    bool is_double_spaced_ = false;
    std::vector<Section> sections_;
    std::string pending_heading_; ///< The previous line, if it has no names.
};

/// Splits `lines` at blank lines, at headings, and at a `label:` before a list.
[[nodiscard]] inline std::vector<Section> split_sections(std::span<const SourceLine> lines) {
    return SectionSplitter{lines}.run();
}

} // namespace dari::inline DARI_ABI::detail
