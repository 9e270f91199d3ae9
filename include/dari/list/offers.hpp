// Complete answers to a list's questions, each verified before it is offered.
#pragma once

#include <dari/error.hpp>
#include <dari/list/answers.hpp>
#include <dari/list/detail/analyze.hpp>
#include <dari/list/detail/candidate.hpp>
#include <dari/list/detail/collect_players.hpp>
#include <dari/list/detail/detect_layout.hpp>
#include <dari/list/detail/diagnostic.hpp>
#include <dari/list/detail/document.hpp>
#include <dari/list/detail/generate_candidates.hpp>
#include <dari/list/detail/offer_builder.hpp>
#include <dari/list/detail/options.hpp>
#include <dari/list/names.hpp>
#include <dari/list/offer.hpp>
#include <dari/list/reading.hpp>
#include <dari/list/roster.hpp>
#include <dari/text/label.hpp>
#include <dari/try_invoke.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <cstddef>
#include <expected>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dari::inline DARI_ABI {

namespace detail {

/// Returns true if the only diagnostics are about the shape of a name, so that all likely play.
[[nodiscard]] inline bool has_only_weak_diagnostics(const Analysis& analysis) {
    return !analysis.diagnostics.empty() && analysis.layout.is<OnePerLine>() &&
           std::ranges::all_of(analysis.diagnostics, [](const Diagnostic& diagnostic) {
               return diagnostic.rule != nullptr &&
                      diagnostic.rule->finding == Finding::unusual_name;
           });
}

[[nodiscard]] inline bool needs_offers(const Reading& reading) {
    return !reading.questions.empty() &&
           reading.questions.front().fault.code != ErrorCode::empty_column;
}

/// Ranks the offers for `analysis`, which is the reading of `document` with the user's `options`.
[[nodiscard]] inline std::vector<Offer> rank_offers(Document& document, const Analysis& analysis,
                                                    const ResolvedOptions& options,
                                                    NameLimit limit) {
    constexpr std::size_t max_offers = 3;
    const CandidateSource source{document, analysis, options};
    Candidate literal = source.make_candidate(FixPolicy::as_written);
    literal.is_log = analysis.reports(ErrorCode::framed_lines);
    std::vector<Offer> as_read =
        OfferBuilder{document, options, limit}.evaluate_candidate(literal, &analysis);

    std::vector<Offer> result;
    const auto is_offered = [&](const Offer& offer) {
        return std::ranges::any_of(result, [&](const Offer& other) {
            return other.players == offer.players && other.ticket_counts == offer.ticket_counts;
        });
    };
    const auto append = [&](std::vector<Offer>&& more) {
        for (Offer& offer : more) {
            if (!is_offered(offer)) {
                result.push_back(std::move(offer));
            }
        }
    };
    // The last slot is kept for the list as it was read.
    const auto count_free_slots = [&] {
        return max_offers - std::size_t{!as_read.empty() && !is_offered(as_read.front())};
    };
    if (has_only_weak_diagnostics(analysis)) {
        append(std::exchange(as_read, {}));
    }
    OfferBuilder builder{document, options, limit};
    for (const Candidate& candidate : generate_candidates(source)) {
        if (result.size() < count_free_slots() && !builder.has_exceeded_limit()) {
            append(builder.evaluate_candidate(candidate,
                                              candidate.options == options ? &analysis : nullptr));
        }
    }
    result.erase(result.begin() +
                     static_cast<std::ptrdiff_t>((std::min)(result.size(), count_free_slots())),
                 result.end());
    append(std::move(as_read));
    result.erase(result.begin() +
                     static_cast<std::ptrdiff_t>((std::min)(result.size(), max_offers)),
                 result.end());
    return result;
}

/// Returns no offer if a line exceeds a limit when it is split in another way.
[[nodiscard]] inline std::vector<Offer> find_offers(Document& document, const Analysis& analysis,
                                                    const ResolvedOptions& options,
                                                    NameLimit limit) {
    return try_invoke(rank_offers, document, analysis, options, limit)
        .value_or(std::vector<Offer>{});
}

} // namespace detail

/// Returns up to three ways to settle all questions of `reading`, the likeliest first, or none if
/// it has no question. `reading` must be the result of `read_list(text, answers, limit)`. If the
/// list can be taken as it was read, that is one of them. It throws nothing that `read_list` did
/// not.
[[nodiscard]] inline std::vector<Offer> offers(std::string_view text, const Reading& reading,
                                               const Answers& answers = {},
                                               NameLimit limit = roster_name_limit) {
    using namespace detail;
    if (!needs_offers(reading)) {
        return {};
    }
    const ResolvedOptions options = resolve_options(answers);
    Document document{text};
    return find_offers(document, analyze_list(document, options, limit), options, limit);
}

/// The result of `read_roster_or_offers`.
struct RosterOrOffers {
    std::expected<Roster, Error> roster;             ///< What `roster_of` returns or throws.
    std::vector<Offer> offers{};                     ///< As `offers` returns them.
    std::vector<std::vector<std::string>> preview{}; ///< As in a `Reading`.
};

/// Returns the players of `text` or, if it has questions, their error and the offers. It analyzes
/// `text` once, and so is faster than `read_list` and `offers`. Throws the errors of `read_list`.
[[nodiscard]] inline RosterOrOffers read_roster_or_offers(std::string_view text,
                                                          const Answers& answers = {},
                                                          NameLimit limit = roster_name_limit) {
    using namespace detail;
    const ResolvedOptions options = resolve_options(answers);
    Document document{text};
    const Analysis analysis = analyze_list(document, options, limit);
    PlayerCollection collection = collect_players(analysis.entries, options, limit);
    Reading reading = build_reading(analysis, collection, options);
    const bool has_offers = needs_offers(reading);
    auto preview = std::move(reading.preview);
    auto roster = try_invoke(roster_of, std::move(reading));
    for (std::size_t index = 0; roster && index < analysis.entries.size(); ++index) {
        if (const Standing standing = analysis.entries[index].standing;
            standing != Standing::plays) {
            count_skipped(*roster, standing, analysis.get_row(index).line);
        }
    }
    return {std::move(roster),
            has_offers ? find_offers(document, analysis, options, limit) : std::vector<Offer>{},
            std::move(preview)};
}

} // namespace dari::inline DARI_ABI
