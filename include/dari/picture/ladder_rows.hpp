// The rails and rungs of the text picture.
#pragma once

#include <dari/ladder/ladder.hpp>
#include <dari/ladder/size.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <cstddef>
#include <string>

namespace dari::inline DARI_ABI {
namespace detail {

/// Renders the rows of a ladder. The default columns are the specification's.
class RowRenderer {
public:
    explicit RowRenderer(RailCount rails, std::size_t first_rail_column = 4,
                         std::size_t rail_pitch = 6)
        : first_column{first_rail_column}, pitch{rail_pitch},
          empty_row_(get_rail_column(rails.value() - 1) + 2, ' ') {
        for (std::size_t rail = 0; rail < rails.value(); ++rail) {
            empty_row_[get_rail_column(rail)] = '|';
        }
        empty_row_.back() = '\n';
    }

    [[nodiscard]] std::size_t get_rail_column(std::size_t rail) const noexcept {
        return first_column + rail * pitch;
    }
    [[nodiscard]] std::size_t line_size() const noexcept { return empty_row_.size(); }

    /// Appends one row, with its line break.
    void append(std::string& text, const Ladder& ladder, std::size_t row) const {
        text += empty_row_;
        char* const start = text.data() + text.size() - empty_row_.size() + first_column + 1;
        ladder.for_each_gap(row, [start, pitch = pitch](std::size_t gap) {
            std::fill_n(start + gap * pitch, pitch - 1, '-');
        });
    }

    std::size_t first_column; ///< The terminal column of the first rail.
    std::size_t pitch;        ///< The distance between two rails, in columns.

private:
    std::string empty_row_;
};

} // namespace detail

/// Returns `ladder` without labels, one line per row, such as `    |-----|     |`.
[[nodiscard]] inline std::string ladder_rows(const Ladder& ladder) {
    const detail::RowRenderer renderer{ladder.rails()};
    std::string text;
    text.reserve(ladder.height().value() * renderer.line_size());
    for (std::size_t row = 0; row < ladder.height().value(); ++row) {
        renderer.append(text, ladder, row);
    }
    return text;
}

} // namespace dari::inline DARI_ABI
