// The form's list: its players if it has no question, and its offers otherwise.
#pragma once

#include "link.hpp"
#include "values.hpp"

#include <dari/text.hpp>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace web {

/// Immutable. The names stay in WebAssembly, and the page fetches only those that it shows.
class List {
public:
    /// `columns` has the 1-based numbers of the columns that the user has selected, if any.
    static val read(const val& text, const val& columns, bool has_tickets) {
        return to_result([&] {
            dari::Answers answers{.tickets = has_tickets ? "suffix" : ""};
            for (const unsigned number :
                 emscripten::convertJSArrayToNumberVector<unsigned>(columns)) {
                answers.columns.push_back(std::to_string(number));
            }
            return List{dari::read_roster_or_offers(to_text(text), answers), answers};
        });
    }

    [[nodiscard]] val get_snapshot() const { return snapshot_; }

    [[nodiscard]] std::string get_name(std::size_t player) const {
        return get_players()[dari::Position{player}].text();
    }

    /// Returns the index of the player called `name`, or undefined.
    [[nodiscard]] val find_player(const std::string& name) const {
        const std::optional<dari::Position> player =
            roster_ ? roster_->players.find(name) : std::nullopt;
        return player ? val{player->index()} : val::undefined();
    }

    [[nodiscard]] val search(const std::string& query) const {
        return to_uint32_array(get_players().search(query), &dari::Position::index);
    }

    /// Returns the players as one stored line, without those at the indices in `absent`.
    [[nodiscard]] val encode_players(const val& absent) const {
        return from_text(dari::encode_labels(select_present(absent).players));
    }

    /// Returns the `tickets` of a link for the same players, which is "" for equal odds.
    [[nodiscard]] val encode_tickets(const val& absent) const {
        return roster_.value().ticket_counts.empty()
                   ? val{""}
                   : join_numbers(select_present(absent).ticket_counts);
    }

    /// Returns the players of the offer `index` as plain names.
    [[nodiscard]] val import_offer(std::size_t index) const {
        return from_text(
            dari::join_lines(offers_.at(index).players, offers_.at(index).ticket_counts));
    }

private:
    List(dari::RosterOrOffers list, const dari::Answers& answers)
        : offers_{std::move(list.offers)} {
        val preview = val::array();
        for (const std::vector<std::string>& row : list.preview) {
            preview.call<void>("push", to_string_array(row, std::identity{}));
        }
        snapshot_ = make_object(
            {{"preview", preview}, {"playerCount", val{0}}, {"ticketCounts", val::array()}});

        if (auto& roster = list.roster; !roster) {
            snapshot_.set("error", describe_error(roster.error()));
        } else if (!answers.columns.empty()) { // Selected columns take effect only by an import.
            offers_.push_back({.answers = answers,
                               .players = std::move(roster->players),
                               .ticket_counts = roster->ticket_counts});
        } else {
            snapshot_.set("playerCount", roster->players.size());
            snapshot_.set("note", describe_roster(*roster));
            snapshot_.set("ticketCounts", to_uint32_array(roster->ticket_counts, std::identity{}));
            roster_ = std::move(*roster);
        }

        val offers = val::array();
        for (const dari::Offer& offer : offers_) {
            offers.call<void>("push", describe_offer(offer));
        }
        snapshot_.set("offers", offers);
    }

    /// Returns the note on what the reader skipped or changed, or undefined if it took all as
    /// written.
    [[nodiscard]] static val describe_roster(const dari::Roster& roster) {
        return roster.is_as_written() ? val::undefined()
                                      : localize([&](const dari::Messages& messages) {
                                            return dari::roster_note(roster, messages);
                                        });
    }

    [[nodiscard]] static val describe_offer(const dari::Offer& offer) {
        constexpr std::size_t max_names = 6;
        const dari::Participants& players = offer.players;
        std::vector<std::string> names;
        for (const dari::UserName& name :
             std::span{players.begin(), (std::min)(players.size(), max_names)}) {
            names.push_back(dari::excerpt(name));
        }
        names.back() = dari::excerpt(players[dari::Position{players.size() - 1}]);
        return make_object({{"heading", val{offer.heading}},
                            {"playerCount", val{players.size()}},
                            {"ticketCount", val{offer.ticket_total()}},
                            {"names", to_string_array(names, std::identity{})},
                            {"omitted", localize([&](const dari::Messages& messages) {
                                 return dari::omissions_note(offer.omitted, messages);
                             })}});
    }

    [[nodiscard]] const dari::Participants& get_players() const { return roster_.value().players; }

    [[nodiscard]] dari::Roster select_present(const val& absent) const {
        std::vector<std::string> names;
        for (const std::size_t player :
             emscripten::convertJSArrayToNumberVector<std::size_t>(absent)) {
            names.push_back(get_name(player));
        }
        dari::Roster roster = roster_.value();
        roster.remove_players(names);
        return roster;
    }

    std::optional<dari::Roster> roster_;
    std::vector<dari::Offer> offers_;
    val snapshot_;
};

} // namespace web
