// The container behind Participants and ExecuteResults.
#pragma once

#include <dari/bounded.hpp>
#include <dari/detail/support.hpp>
#include <dari/error.hpp>
#include <dari/ladder/position.hpp>
#include <dari/ladder/size.hpp>
#include <dari/text/clean.hpp>
#include <dari/text/detail/error_list.hpp>
#include <dari/text/label.hpp>
#include <dari/version.hpp>

#include <concepts>
#include <cstddef>
#include <ranges>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dari::inline DARI_ABI::detail {

template <typename T>
concept StringLike = std::convertible_to<T, std::string_view>;

template <typename T>
concept StringRange = std::ranges::input_range<T> && StringLike<std::ranges::range_reference_t<T>>;

template <typename T>
concept LabelRange =
    std::ranges::input_range<T> && OneOf<std::ranges::range_value_t<T>, Label, UserName>;

/// Labels in input order, as a contiguous range.
template <OneOf<Label, UserName> T>
class LabelList {
public:
    /// Returns the number of labels.
    [[nodiscard]] std::size_t size() const noexcept { return labels_.size(); }

    /// Returns the label at `position`. Throws `off_the_ladder` unless its index is below `size()`.
    template <typename Self>
    [[nodiscard]] RefOrValue<Self, T> operator[](this Self&& self, Position position) {
        require(check_index(ErrorCode::off_the_ladder, position.index(), self.size()));
        return self.labels_[position.index()];
    }

    /// Returns the `Position` of each label, as a random-access view.
    [[nodiscard]] auto positions(this const auto& self) { return make_position_range(self.size()); }

    /// Returns an iterator to the first label.
    [[nodiscard]] const T* begin() const& noexcept { return labels_.data(); }
    /// Returns an iterator past the last label.
    [[nodiscard]] const T* end() const& noexcept { return begin() + size(); }
    void begin() const&& = delete; // The iterator would dangle.
    void end() const&& = delete;   // The iterator would dangle.

    /// Compares the labels in order.
    friend bool operator==(const LabelList&, const LabelList&) = default;

protected:
    void reserve(std::size_t capacity) { labels_.reserve(capacity); }
    void push_back(T&& label) { labels_.push_back(std::move(label)); }

private:
    std::vector<T> labels_;
};

/// Throws `too_many_items` if `count` exceeds the maximum number of rails.
inline void require_item_limit(std::size_t count) {
    if (count > RailCount::most) {
        throw_error({.code = ErrorCode::too_many_items, .most = RailCount::most});
    }
}

/// Copies `range`. Throws `too_many_items` as soon as it exceeds the limit.
template <StringRange Range>
[[nodiscard]] std::vector<std::string> collect_strings(Range&& range) {
    std::vector<std::string> strings;
    for (auto&& text : range) {
        require_item_limit(strings.size() + 1);
        strings.emplace_back(std::string_view{text});
    }
    return strings;
}

/// Calls `accept(normalized, index)` for each valid label in `texts`, and returns the errors of the
/// others. Throws `too_many_items` or `not_utf8`.
[[nodiscard]] ErrorList normalize_labels(const std::vector<std::string>& texts,
                                         ReservedPolicy policy, LengthLimit limit,
                                         std::invocable<NormalizedView, std::size_t> auto accept) {
    require_item_limit(texts.size());
    ErrorList errors;
    for (std::size_t index = 0; index < texts.size(); ++index) {
        const NormalizedText label = normalize_and_measure(texts[index], policy);
        if (Verdict fault = check_label(label, limit)) {
            fault->item = index + 1;
            errors.add(*fault, excerpt(label.text));
        } else {
            accept(label.view(), index);
        }
    }
    return errors;
}

} // namespace dari::inline DARI_ABI::detail
