// The frozen codec that stores a ladder as one line. Links and announcements depend on the format.
#pragma once

#include <dari/error.hpp>
#include <dari/ladder/ladder.hpp>
#include <dari/ladder/rung.hpp>
#include <dari/ladder/size.hpp>
#include <dari/text/detail/unicode.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace dari::inline DARI_ABI {

/// Returns the rows from the top, separated by `/`, each as its gaps with a rung: `0 2/1//0`.
[[nodiscard]] inline std::string ladder_line(const Ladder& ladder) {
    std::string line;
    for (std::size_t row = 0; row < ladder.height(); ++row) {
        line += row > 0 ? "/" : "";
        std::string_view separator;
        ladder.for_each_gap(row, [&](std::size_t gap) {
            line.append(std::exchange(separator, " ")).append(std::to_string(gap));
        });
    }
    return line;
}

/// Returns the ladder that `input` describes in the format of `ladder_line`, at half or full width.
/// Throws `not_utf8`, `ladder_height`, `too_many_cells`, or, with the 1-based row as the fault's
/// `item`, `bad_rows`, `off_the_ladder` or `rungs_touch`.
[[nodiscard]] inline Ladder parse_ladder(RailCount rails, std::string_view input) {
    using namespace detail;
    const auto is_slash = [](CodePoint point) {
        return point.value == U'/' || point.value == U'\uFF0F';
    };
    std::size_t row_count = 1;
    for_each_code_point(input, [&](CodePoint point) { row_count += is_slash(point) ? 1U : 0U; });
    Ladder ladder{rails, LadderHeight{row_count}};

    std::size_t row = 0;
    std::optional<std::size_t> pending_gap;
    const auto add_pending_rung = [&] {
        if (!pending_gap) {
            return;
        }
        const Rung rung{row, *std::exchange(pending_gap, std::nullopt)};
        if (Verdict fault = ladder.check(rung)) {
            fault->item = row + 1;
            throw_error(*fault);
        }
        ladder.add(rung);
    };
    for_each_code_point(input, [&](CodePoint point) {
        using enum CodePointKind;
        const CodePointKind kind = point.kind();
        if (point.is_digit()) { // The clamp prevents overflow.
            pending_gap = (std::min)(pending_gap.value_or(0), max_cells) * 10 + point.value % 16;
        } else if (is_slash(point)) {
            add_pending_rung();
            ++row;
        } else if (kind == space || kind == tab || kind == line_break) {
            add_pending_rung();
        } else if (kind == visible || kind == control) {
            throw_error({.code = ErrorCode::bad_rows, .item = row + 1});
        }
    });
    add_pending_rung();
    return ladder;
}

} // namespace dari::inline DARI_ABI
