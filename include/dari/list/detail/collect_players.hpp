// Phase 9: turns the entries that play into distinct names.
#pragma once

#include <dari/error.hpp>
#include <dari/ladder/position.hpp>
#include <dari/ladder/size.hpp>
#include <dari/list/detail/extract_entries.hpp>
#include <dari/list/detail/number_range.hpp>
#include <dari/list/detail/options.hpp>
#include <dari/list/detail/tokenize.hpp>
#include <dari/list/reading.hpp>
#include <dari/text/clean.hpp>
#include <dari/text/detail/name_list.hpp>
#include <dari/text/label.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dari::inline DARI_ABI::detail {

/// A name that occurs again. Both members are indices of entries.
struct Repeat {
    std::size_t entry_index;
    std::size_t original_index;
};

struct PlayerCollection {
    NameList players;
    std::vector<Repeat> repeats{};            ///< The names that were not added.
    std::vector<std::size_t> ticket_counts{}; ///< One per player, if the options ask for tickets.
    /// `too_many_items`, or `name_too_long` for a numbered namesake. It ends the collection.
    Verdict fault{};
};

class PlayerCollector {
public:
    PlayerCollector(std::size_t capacity, const ResolvedOptions& options, NameLimit limit)
        : result_{NameList{(std::min)(capacity, RailCount::most)}}, options_{&options},
          limit_{limit} {
        entry_by_player_.reserve((std::min)(capacity, RailCount::most));
    }

    [[nodiscard]] PlayerCollection run(std::span<const Entry> entries) && {
        for (std::size_t index = 0; index < entries.size() && !result_.fault; ++index) {
            if (entries[index].standing == Standing::plays) {
                add_entry(entries[index], index);
                if (options_->tickets > TicketSource::none) {
                    result_.ticket_counts.resize(result_.players.size(),
                                                 entries[index].ticket_count);
                }
            }
        }
        return std::move(result_);
    }

private:
    void add_entry(const Entry& entry, std::size_t entry_index) {
        const auto range = options_->expands_ranges && !entry.is_quoted
                               ? parse_number_range(entry.cell->text())
                               : std::nullopt;
        if (!range) {
            add_name(entry.cell->view(), entry_index);
            return;
        }
        for (std::size_t index = 0; index < range->size() && !result_.fault; ++index) {
            require_entry_capacity(expanded_count_++);
            add_name(normalize_and_measure(range->format(index)).view(), entry_index);
        }
    }

    /// `@민수` and `민수` are one person.
    [[nodiscard]] std::optional<Position> find_other_spelling(std::string_view key) {
        has_handles_ = has_handles_ || key.starts_with('@');
        if (!has_handles_) {
            return std::nullopt;
        }
        return result_.players.find_by_key(key.starts_with('@') ? std::string{key.substr(1)}
                                                                : '@' + std::string{key});
    }

    /// Adds `name` to the players, or else returns the position of the player that it repeats.
    std::optional<Position> try_add(const NormalizedView& name, std::size_t entry_index) {
        if (const std::optional<Position> original = find_other_spelling(name.key)) {
            return original;
        }
        if (result_.players.size() == RailCount::most) {
            const std::optional<Position> original = result_.players.find_by_key(name.key);
            if (!original) {
                result_.fault = Fault{.code = ErrorCode::too_many_items, .most = RailCount::most};
            }
            return original;
        }
        if (const Verdict fault = check_label(name, to_length_limit(limit_))) {
            result_.fault = fault;
            return std::nullopt;
        }
        const std::optional<Position> original = result_.players.try_add(name);
        if (!original) {
            entry_by_player_.push_back(static_cast<std::uint32_t>(entry_index));
        }
        return original;
    }

    void add_name(const NormalizedView& name, std::size_t entry_index) {
        const std::optional<Position> original = try_add(name, entry_index);
        if (original && options_->tickets == TicketSource::repeats) {
            result_.ticket_counts.resize(result_.players.size(), 1);
            ++result_.ticket_counts[original->index()];
        } else if (original && options_->numbers_repeats) {
            std::size_t& number = last_number_.try_emplace(*original, 1).first->second;
            for (bool is_taken = true; is_taken;) {
                const NormalizedText numbered = normalize_and_measure(
                    std::string{name.text} + " (" + std::to_string(++number) + ')');
                is_taken = try_add(numbered.view(), entry_index).has_value();
            }
        } else if (original) {
            result_.repeats.push_back({entry_index, entry_by_player_[original->index()]});
        }
    }

    PlayerCollection result_;
    const ResolvedOptions* options_;
    NameLimit limit_;
    std::vector<std::uint32_t> entry_by_player_;
    std::map<Position, std::size_t> last_number_; ///< For each player who has namesakes.
    std::size_t expanded_count_ = 0;              ///< The number of names that came from ranges.
    bool has_handles_ = false;
};

/// Returns the players of `entries`, with ranges expanded and repeats skipped or numbered as
/// `options` says. Throws `too_many_lines` if ranges repeat too many names.
[[nodiscard]] inline PlayerCollection
collect_players(std::span<const Entry> entries, const ResolvedOptions& options, NameLimit limit) {
    return PlayerCollector{entries.size(), options, limit}.run(entries);
}

} // namespace dari::inline DARI_ABI::detail
