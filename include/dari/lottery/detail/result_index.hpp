// Finds a result by its text.
#pragma once

#include <dari/ladder/position.hpp>
#include <dari/lottery/execute_results.hpp>
#include <dari/text/clean.hpp>
#include <dari/text/detail/string_index.hpp>
#include <dari/version.hpp>

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

namespace dari::inline DARI_ABI::detail {

class ResultIndex {
public:
    explicit ResultIndex(const ExecuteResults& results) {
        for (Position result; result.index() < results.size(); ++result) {
            if (texts_.insert(results[result]).second) {
                position_by_text_.push_back(result);
                if (keys_.insert(name_key(results[result])).second) {
                    position_by_key_.push_back(result);
                }
            }
        }
    }

    /// Returns the first result that equals `text`, or else the first that has its `name_key`.
    [[nodiscard]] std::optional<Position> find(std::string_view text) const {
        if (const std::optional<std::size_t> index = texts_.find(text)) {
            return position_by_text_[*index];
        }
        const std::optional<std::size_t> index = keys_.find(name_key(text));
        return index ? std::optional{position_by_key_[*index]} : std::nullopt;
    }

private:
    StringIndex texts_;
    StringIndex keys_;
    std::vector<Position> position_by_text_;
    std::vector<Position> position_by_key_;
};

} // namespace dari::inline DARI_ABI::detail
