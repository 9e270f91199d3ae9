// Candidates that read one or several sections of a notice.
#pragma once

#include <dari/list/detail/candidate.hpp>
#include <dari/list/detail/features.hpp>
#include <dari/list/detail/sections.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <iterator>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace dari::inline DARI_ABI::detail {

/// Returns the candidate that reads all of `sections`, or `nullopt` if their formats conflict.
[[nodiscard]] inline std::optional<Candidate>
make_section_candidate(const CandidateSource& source, std::span<const Section> sections) {
    constexpr std::size_t max_headings = 3;
    const Section& first = sections.front();
    // Under such a heading, or after a marker, even an unusual first line is a player.
    const bool is_trusted =
        classify_heading(first.heading) == SectionRole::players || !first.marker_style.empty();
    Candidate candidate =
        source.make_candidate(is_trusted ? FixPolicy::keep_all : FixPolicy::omit_unusual_too);
    std::vector<bool> is_selected(source.lines().size());
    for (std::size_t count = 0; const Section& section : sections) {
        if (section.cells != first.cells ||
            section.is_space_separated != first.is_space_separated) {
            return std::nullopt;
        }
        for (std::size_t index = section.first; index < section.end; ++index) {
            is_selected[index] = true;
        }
        merge_separator(candidate.options.separator, section.separator);
        if (!section.heading.empty() && count++ < max_headings) {
            candidate.heading += (candidate.heading.empty() ? "" : " + ") + section.heading;
        }
    }
    if (candidate.options.separator) {
        candidate.options.columns = first.cells;
    }
    if (!std::ranges::all_of(is_selected, std::identity{})) {
        candidate.options.lines =
            source.select([&](std::size_t index) -> bool { return is_selected[index]; });
    }
    return candidate;
}

/// The sections of a text, by how likely they are to be its players.
struct SectionCandidates {
    std::vector<Candidate> likely;
    std::vector<Candidate>
        possible; ///< Two short lines, or words of a phrase, can look like these.
    bool has_players_heading = false;
};

/// A short sentence can look like names between spaces, so it takes twice as many of those.
[[nodiscard]] inline bool is_convincing(const Section& section) {
    const std::size_t min_name_count = section.is_space_separated ? 6 : 3;
    return classify_heading(section.heading) == SectionRole::players ||
           section.name_count >= min_name_count ||
           (!section.is_space_separated && !section.marker_style.empty());
}

/// Returns true if `sections` are groups of one list, such as teams: each has a heading, and the
/// format of the first.
[[nodiscard]] inline bool are_parallel_groups(std::span<const Section> sections) {
    return sections.size() > 1 && std::ranges::all_of(sections, [&](const Section& section) {
               return !section.heading.empty() &&
                      !compute_features(section.heading).has_any(Feature::sentence) &&
                      section.marker_style == sections.front().marker_style;
           });
}

[[nodiscard]] inline SectionCandidates generate_section_candidates(const CandidateSource& source) {
    constexpr std::size_t max_single_sections = 3;
    std::vector<Section> sections = split_sections(source.lines());
    const auto has_role = [](SectionRole role) {
        return [role](const Section& section) { return classify_heading(section.heading) == role; };
    };
    const bool has_other_roles = std::erase_if(sections, has_role(SectionRole::not_players)) > 0;
    std::erase_if(
        sections, [&](const Section& section) { // These are for `generate_frame_candidates`.
            const auto lines = source.lines().subspan(section.first, section.end - section.first);
            return !section.separator &&
                   2 * std::ranges::count_if(lines, is_framed) > std::ssize(lines);
        });
    SectionCandidates candidates;
    const auto add = [&](std::span<const Section> selected, bool is_likely) {
        if (std::optional<Candidate> candidate = make_section_candidate(source, selected)) {
            (is_likely ? candidates.likely : candidates.possible).push_back(std::move(*candidate));
        }
    };
    std::vector<Section> named;
    std::ranges::copy_if(sections, std::back_inserter(named), has_role(SectionRole::players));
    if (!named.empty()) {
        candidates.has_players_heading = true;
        add(named, true);
    }
    if (are_parallel_groups(sections)) {
        add(sections, true);
    }
    std::erase_if(sections, [](const Section& section) { return section.name_count < 2; });
    std::ranges::stable_partition(sections, is_convincing);
    for (const Section& section :
         std::span{sections}.first((std::min)(sections.size(), max_single_sections))) {
        add({&section, 1}, has_other_roles || is_convincing(section));
    }
    return candidates;
}

} // namespace dari::inline DARI_ABI::detail
