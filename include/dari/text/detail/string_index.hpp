// Interns strings: assigns consecutive indices to distinct keys.
#pragma once

#include <dari/version.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dari::inline DARI_ABI::detail {

/// An open-addressing hash table with all keys in one buffer. The allocation per key of
/// std::unordered_map would be the largest cost of reading a long list.
class StringIndex {
public:
    /// Allocates for `capacity` keys. The table grows beyond that as needed.
    explicit StringIndex(std::size_t capacity = 0) : slots_(std::bit_ceil(2 * capacity + 2), 0) {
        key_ends_.reserve(capacity);
    }

    [[nodiscard]] std::size_t size() const noexcept { return key_ends_.size(); }

    [[nodiscard]] std::optional<std::size_t> find(std::string_view key) const {
        const std::uint32_t slot = slots_.empty() ? 0 : slots_[find_slot(key)];
        return slot == 0 ? std::nullopt : std::optional<std::size_t>{slot - 1};
    }

    /// Returns the index of `key`, and true if it was not present before.
    std::pair<std::size_t, bool> insert(std::string_view key) {
        if (2 * size() >= slots_.size()) {
            rehash(std::bit_ceil(4 * size() + 2));
        }
        std::uint32_t& slot = slots_[find_slot(key)];
        const bool is_new = slot == 0;
        if (is_new) {
            key_ends_.push_back(static_cast<std::uint32_t>(keys_.append(key).size()));
            slot = static_cast<std::uint32_t>(size());
        }
        return {slot - 1, is_new};
    }

    [[nodiscard]] std::string_view get_key(std::size_t index) const {
        const std::size_t start = index == 0 ? 0 : key_ends_[index - 1];
        return std::string_view{keys_}.substr(start, key_ends_[index] - start);
    }

private:
    /// Returns the slot that holds `key`, or else the empty slot where it belongs.
    [[nodiscard]] std::size_t find_slot(std::string_view key) const {
        const std::size_t mask = slots_.size() - 1;
        std::size_t slot = std::hash<std::string_view>{}(key)&mask;
        while (slots_[slot] != 0 && get_key(slots_[slot] - 1) != key) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    void rehash(std::size_t slot_count) {
        slots_.assign(slot_count, 0);
        for (std::uint32_t index = 0; index < size(); ++index) {
            slots_[find_slot(get_key(index))] = index + 1;
        }
    }

    std::string keys_;
    std::vector<std::uint32_t> key_ends_;
    std::vector<std::uint32_t> slots_; ///< An index plus 1, or 0 if empty. At most half are in use.
};

} // namespace dari::inline DARI_ABI::detail
