// The players of a draw.
#pragma once

#include <dari/bounded.hpp>
#include <dari/detail/support.hpp>
#include <dari/error.hpp>
#include <dari/ladder/position.hpp>
#include <dari/ladder/size.hpp>
#include <dari/text/clean.hpp>
#include <dari/text/detail/error_list.hpp>
#include <dari/text/detail/hangul.hpp>
#include <dari/text/detail/label_list.hpp>
#include <dari/text/detail/line_parser.hpp>
#include <dari/text/detail/name_list.hpp>
#include <dari/text/label.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace dari::inline DARI_ABI {

/// 2 to 50,000 players in input order: an immutable, contiguous range of `UserName`. Their names
/// differ by more than case, width or invisible characters.
class Participants : public detail::NameList {
public:
    /// Copies a braced list or any range of strings, of at most `limit` characters each. Throws
    /// `too_few_players`, `too_many_items`, `empty_item`, `name_too_long`, `duplicate_name`, or a
    /// text error of `clean`. `Error::next()` links up to ten invalid names.
    template <detail::StringRange Names = std::initializer_list<std::string_view>>
        requires(!detail::OneOf<std::remove_cvref_t<Names>, Participants, NameList>)
    explicit Participants(Names&& names, NameLimit limit = default_name_limit)
        : Participants{detail::collect_strings(std::forward<Names>(names)), limit,
                       detail::ReservedPolicy::drop} {}

    /// Takes names of at most 5 characters: `Participants{"Ann", "Bo"}`. For longer ones, write
    /// `Participants{{"Ann", "Alexandra"}, NameLimit{20}}`. Throws as that constructor does.
    template <detail::StringLike... Names>
        requires(sizeof...(Names) >= 2)
    explicit Participants(const Names&... names)
        : Participants(std::initializer_list<std::string_view>{names...}) {}

    /// Splits `line` at commas of any kind and at tabs, except inside quotation marks, and takes
    /// each item as a name. The line may continue after a trailing comma. Throws `multiline_names`
    /// for any other line break (use `read_roster`), `unclosed_quote`, `text_after_quote`, or an
    /// error of the constructor.
    [[nodiscard]] static Participants parse(std::string_view line,
                                            NameLimit limit = default_name_limit) {
        std::vector<std::string> names;
        for (detail::LineItem& item :
             detail::LineParser{line, ErrorCode::multiline_names}.parse()) {
            names.push_back(std::move(item.text));
        }
        return {names, limit, detail::ReservedPolicy::drop};
    }

    /// Returns the position of the player called `name`, ignoring case, width and spacing. Returns
    /// `nullopt` if there is none, or if `name` is not valid text.
    [[nodiscard]] std::optional<Position> find(std::string_view name) const {
        return find_by_key(name_key(name));
    }
    void find(detail::Integer auto) const = delete; // Pass a name.

    /// Returns the players whose name contains `query`, ignoring case, width and spacing. An exact
    /// match is first. If there are none, the last syllable of a Korean `query` may be unfinished.
    /// An empty or invalid query matches nobody.
    [[nodiscard]] std::vector<Position> search(std::string_view query) const {
        const std::string query_key = name_key(query);
        const std::string keystrokes = detail::to_keystrokes(query_key);
        std::vector<Position> matches;
        std::vector<Position> unfinished_matches;
        for (std::size_t index = 0; !query_key.empty() && index < size(); ++index) {
            const std::string key = name_key(begin()[index]);
            if (key.contains(query_key)) {
                matches.insert(key == query_key ? matches.begin() : matches.end(), Position{index});
            } else if (matches.empty() && detail::to_keystrokes(key).contains(keystrokes)) {
                unfinished_matches.emplace_back(index);
            }
        }
        return matches.empty() ? unfinished_matches : matches;
    }

    /// Returns the position that `find(name)` returns. Throws `unknown_name` if there is none, or a
    /// text error of `clean`.
    [[nodiscard]] Position position_of(std::string_view name) const {
        if (const std::optional<Position> position = find(name)) {
            return *position;
        }
        detail::throw_error({ErrorCode::unknown_name}, excerpt(clean(name)));
    }
    void position_of(detail::Integer auto) const = delete; // Pass a name.

private:
    friend struct detail::Access;

    using NameList::copy_without;
    using NameList::find_by_key;
    using NameList::try_add;

    /// A template, so that a braced list never matches it.
    template <std::same_as<NameList> T>
    explicit Participants(T names) : NameList{std::move(names)} {
        detail::require(detail::check_player_count(size()));
    }

    Participants(const std::vector<std::string>& names, NameLimit limit,
                 detail::ReservedPolicy policy)
        : NameList{(std::min)(names.size(), RailCount::most)} {
        std::vector<std::size_t> item_numbers; // The 1-based index in `names` of each player.
        Fault duplicates{ErrorCode::duplicate_name};
        const auto add_name = [&](const detail::NormalizedView& name, std::size_t index) {
            const std::optional<Position> original = try_add(name);
            if (!original) {
                item_numbers.push_back(index + 1);
                return;
            }
            if (duplicates.count == 0) {
                duplicates.found = detail::saturate(item_numbers[original->index()]);
                duplicates.item = index + 1;
            }
            ++duplicates.count;
        };
        detail::ErrorList errors =
            detail::normalize_labels(names, policy, detail::to_length_limit(limit), add_name);
        if (duplicates.count > 0) {
            errors.add(duplicates, excerpt(names[duplicates.item - 1]));
        }
        detail::require(detail::check_player_count(names.size()));
        errors.throw_if_any();
    }
};

} // namespace dari::inline DARI_ABI
