// Verifies a candidate by reading the list with it, and turns it into offers.
#pragma once

#include <dari/detail/support.hpp>
#include <dari/ladder/sampling.hpp>
#include <dari/list/detail/analyze.hpp>
#include <dari/list/detail/candidate.hpp>
#include <dari/list/detail/collect_players.hpp>
#include <dari/list/detail/detect_layout.hpp>
#include <dari/list/detail/diagnostic.hpp>
#include <dari/list/detail/document.hpp>
#include <dari/list/detail/extract_entries.hpp>
#include <dari/list/detail/fix_its.hpp>
#include <dari/list/detail/options.hpp>
#include <dari/list/detail/table.hpp>
#include <dari/list/detail/table_candidates.hpp>
#include <dari/list/offer.hpp>
#include <dari/list/reading.hpp>
#include <dari/lottery/participants.hpp>
#include <dari/text/clean.hpp>
#include <dari/text/detail/name_list.hpp>
#include <dari/text/label.hpp>
#include <dari/try_invoke.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace dari::inline DARI_ABI::detail {

[[nodiscard]] inline Omissions count_omissions(const Analysis& analysis, std::size_t repeat_count) {
    const std::vector<TableRow>& rows = analysis.table->rows;
    std::vector<bool> has_player(rows.size());
    for (const Entry& entry : analysis.entries) {
        if (entry.standing == Standing::plays) {
            has_player[entry.row_index] = true;
        }
    }
    const bool omits_first_row = analysis.layout.is<OnePerRow>() &&
                                 analysis.table->dialect.separator.is_tabular() &&
                                 !has_player.front() && rows.front().is_divided();
    const TableRow* const header =
        analysis.layout.header == nullptr && omits_first_row ? rows.data() : analysis.layout.header;
    const auto omitted_count = static_cast<std::size_t>(std::ranges::count(has_player, false));
    return {omitted_count - std::size_t{header != nullptr}, repeat_count,
            header != nullptr ? excerpt(header->text) : ""};
}

/// Turns candidates into offers. Holds a pointer to the document.
class OfferBuilder {
public:
    OfferBuilder(Document& document, const ResolvedOptions& user_options, NameLimit limit)
        : document_{&document}, has_user_lines_{user_options.lines.has_value()}, limit_{limit} {}

    /// Returns true if a candidate had too many players. A less likely one is then not worth
    /// offering.
    [[nodiscard]] bool has_exceeded_limit() const noexcept { return has_exceeded_limit_; }

    /// Returns no offer if `candidate` cannot be settled, and several if it has repeated names.
    /// `analysis` is its reading, if the caller has it.
    [[nodiscard]] std::vector<Offer> evaluate_candidate(Candidate candidate,
                                                        const Analysis* analysis = nullptr) {
        if (std::ranges::contains(evaluated_, std::pair{candidate.options, candidate.policy})) {
            return {};
        }
        evaluated_.emplace_back(candidate.options, candidate.policy);
        auto offers = try_invoke([&] {
            Analysis storage;
            const Analysis* const settled = settle(candidate, analysis, storage);
            return settled != nullptr ? build_offers(candidate, *settled) : std::vector<Offer>{};
        });
        return std::move(offers).value_or(
            std::vector<Offer>{}); // In this dialect, the text exceeds a limit.
    }

private:
    /// Applies fix-its to `candidate` until it has no diagnostic, and returns its analysis then:
    /// `analysis`, or a new one in `storage`. Returns null if it fails, or repeats a candidate.
    [[nodiscard]] const Analysis* settle(Candidate& candidate, const Analysis* analysis,
                                         Analysis& storage) {
        constexpr int max_rounds = 4; // A fix-it can change the layout, and so cause diagnostics.
        for (int round = 0; round < max_rounds; ++round, analysis = nullptr) {
            if (round > 0 && std::ranges::contains(settled_options_, candidate.options)) {
                return nullptr;
            }
            if (analysis == nullptr) {
                storage = analyze_list(*document_, candidate.options, limit_);
                analysis = &storage;
            }
            const ResolvedOptions before = candidate.options;
            if (analysis->layout.is<UnknownColumn>() ||
                !apply_fix_its(candidate.options, *analysis, candidate.policy,
                               round == 0 && !has_user_lines_)) {
                return nullptr;
            }
            if (candidate.options == before) {
                settled_options_.push_back(candidate.options);
                return std::ranges::all_of(analysis->diagnostics, &Diagnostic::is_suppressed)
                           ? analysis
                           : nullptr;
            }
        }
        return nullptr;
    }

    /// Appends the offer for `options`, with any repeats dropped. Returns true if it has repeats.
    bool append_offer(std::vector<Offer>& offers, ResolvedOptions options, const Analysis& analysis,
                      const std::string& heading) {
        PlayerCollection collection = collect_players(analysis.entries, options, limit_);
        const std::size_t repeat_count = collection.repeats.size();
        options.drops_repeats |= repeat_count > 0;
        has_exceeded_limit_ |= collection.fault && !options.numbers_repeats;
        if (!collection.fault && !check_player_count(collection.players.size()) &&
            sum_tickets(collection.ticket_counts) <= max_tickets) {
            offers.push_back({to_answers(options),
                              Access::make<Participants>(std::move(collection.players)), heading,
                              count_omissions(analysis, repeat_count),
                              std::move(collection.ticket_counts)});
        }
        return repeat_count > 0 && !collection.fault;
    }

    /// Where names repeat, the offer that keeps everyone is first, unless the list is a log.
    [[nodiscard]] std::vector<Offer> build_offers(const Candidate& candidate,
                                                  const Analysis& analysis) {
        std::vector<Offer> offers;
        ResolvedOptions options = candidate.options;
        if (!append_offer(offers, options, analysis, candidate.heading) || options.drops_repeats ||
            candidate.is_log) {
            return offers;
        }
        if (const std::optional<ColumnSelection> columns =
                find_distinguishing_columns(analysis.layout)) {
            Candidate joined{options, FixPolicy::keep_all};
            joined.options.columns = columns;
            const bool had_exceeded = has_exceeded_limit_;
            if (Analysis storage; settle(joined, nullptr, storage) != nullptr) {
                append_offer(offers, joined.options, storage, candidate.heading);
            }
            has_exceeded_limit_ = had_exceeded;
        }
        if (offers.size() < 2 || offers.back().players.size() == offers.front().players.size()) {
            offers.erase(offers.begin() + (offers.empty() ? 0 : 1), offers.end());
            options.numbers_repeats = true;
            append_offer(offers, options, analysis, candidate.heading);
        }
        if (!is_submission_log(analysis.layout)) {
            std::ranges::reverse(offers);
        }
        if (candidate.options.tickets == TicketSource::unspecified) {
            options = candidate.options;
            options.tickets = TicketSource::repeats;
            append_offer(offers, options, analysis, candidate.heading);
        }
        return offers;
    }

    Document* document_;
    bool has_user_lines_;
    NameLimit limit_;
    bool has_exceeded_limit_ = false;
    std::vector<std::pair<ResolvedOptions, FixPolicy>> evaluated_;
    std::vector<ResolvedOptions> settled_options_; ///< Another candidate with these is a duplicate.
};

} // namespace dari::inline DARI_ABI::detail
