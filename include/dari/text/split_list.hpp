// Splits one line of results or other items.
#pragma once

#include <dari/error.hpp>
#include <dari/text/detail/amounts.hpp>
#include <dari/text/detail/line_parser.hpp> // IWYU pragma: export
#include <dari/version.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dari::inline DARI_ABI {
namespace detail {

/// Returns the weakest evidence for which an ambiguous comma is an error. Having `expected_count`
/// items confirms the split, and having another number refutes it.
[[nodiscard]] constexpr ThousandsEvidence
get_rejected_evidence(std::size_t item_count, std::optional<std::size_t> expected_count) noexcept {
    if (!expected_count) {
        return ThousandsEvidence::strong;
    }
    return item_count == *expected_count ? ThousandsEvidence::certain : ThousandsEvidence::weak;
}

[[nodiscard]] inline std::vector<std::string>
split_results(std::string_view line, std::optional<std::size_t> expected_count) {
    std::vector<JoinedItem> items =
        join_amounts(LineParser{line, ErrorCode::multiline_results}.parse());
    const ThousandsEvidence rejected = get_rejected_evidence(items.size(), expected_count);
    std::vector<std::string> texts;
    texts.reserve(items.size());
    for (JoinedItem& item : items) {
        if (item.text.empty() || item.ambiguity >= rejected) {
            throw_error(
                {.code = item.text.empty() ? ErrorCode::empty_item : ErrorCode::split_number,
                 .item = texts.size() + 1});
        }
        texts.push_back(std::move(item.text));
    }
    return texts;
}

} // namespace detail

/// Returns the items of `line`, not yet cleaned, by the rules of `ExecuteResults::parse`. Throws
/// `empty_item`, `split_number`, `unclosed_quote`, `text_after_quote`, `multiline_results`,
/// `too_many_items`, `text_too_long` or `not_utf8`.
[[nodiscard]] inline std::vector<std::string> split_list(std::string_view line) {
    return detail::split_results(line, std::nullopt);
}

} // namespace dari::inline DARI_ABI
