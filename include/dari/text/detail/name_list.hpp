// A list of distinct names, indexed by key.
#pragma once

#include <dari/bounded.hpp>
#include <dari/detail/support.hpp>
#include <dari/error.hpp>
#include <dari/ladder/position.hpp>
#include <dari/ladder/size.hpp>
#include <dari/text/clean.hpp>
#include <dari/text/detail/label_list.hpp>
#include <dari/text/detail/string_index.hpp>
#include <dari/text/label.hpp>
#include <dari/version.hpp>

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

namespace dari::inline DARI_ABI::detail {

[[nodiscard]] constexpr Verdict check_player_count(std::size_t count) noexcept {
    return check_range(ErrorCode::too_few_players, count, RailCount::least, RailCount::most);
}

class NameList : public LabelList<UserName> {
public:
    explicit NameList(std::size_t capacity = 0) : keys_{capacity} { reserve(capacity); }

    /// Returns the position of the name whose `NormalizedText::key` is `key`.
    [[nodiscard]] std::optional<Position> find_by_key(std::string_view key) const {
        const std::optional<std::size_t> index = keys_.find(key);
        return index ? std::optional{Position{*index}} : std::nullopt;
    }

    /// Appends `name` and returns `nullopt`. If its key is present, returns that position instead.
    /// `name` must have passed `check_label`.
    std::optional<Position> try_add(const NormalizedView& name) {
        if (const auto [index, is_new] = keys_.insert(name.key); !is_new) {
            return Position{index};
        }
        require_item_limit(size() + 1);
        push_back(Access::make<UserName>(name));
        return std::nullopt;
    }

    /// Returns the names whose index is not set in `is_removed`.
    [[nodiscard]] NameList copy_without(const std::vector<bool>& is_removed) const {
        NameList copy{size()};
        for (std::size_t index = 0; index < size(); ++index) {
            if (!is_removed[index]) {
                copy.keys_.insert(keys_.get_key(index));
                copy.push_back(UserName{begin()[index]});
            }
        }
        return copy;
    }

private:
    StringIndex keys_;
};

} // namespace dari::inline DARI_ABI::detail
