// A game as one self-contained SVG, with no script. The results are listed under the ladder, so a
// still image needs no colour; in a browser, pointing at or focusing a name draws its path.
#pragma once

#include <dari/error.hpp>
#include <dari/ladder/ladder.hpp>
#include <dari/ladder/position.hpp>
#include <dari/ladder/rung.hpp>
#include <dari/ladder/size.hpp>
#include <dari/lottery/ladder_game.hpp>
#include <dari/lottery/record.hpp>
#include <dari/messages/korean.hpp>
#include <dari/messages/messages.hpp>
#include <dari/picture/detail/svg_groups.hpp>
#include <dari/picture/detail/svg_layout.hpp>
#include <dari/picture/detail/svg_text.hpp>
#include <dari/random/seed.hpp>
#include <dari/text/seed_text.hpp>
#include <dari/text/writer.hpp>
#include <dari/version.hpp>

#include <algorithm>
#include <cstddef>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

namespace dari::inline DARI_ABI {

/// The maximum number of cells (rails × rows) in an SVG: 50,000 players at the default height.
inline constexpr std::size_t max_svg_cells = 1'500'000;

/// Returns the fault that `write_svg` would throw for this size: `rail_count` or `svg_too_large`.
[[nodiscard]] constexpr Verdict check_svg(detail::AnyRailCount rails,
                                          LadderHeight height) noexcept {
    return detail::check_cell_count(ErrorCode::svg_too_large, rails, height, max_svg_cells);
}

namespace detail {

inline constexpr std::string_view svg_style = R"(.dari text{white-space:pre}
.dari .player{cursor:pointer;outline:none}
.dari .path{pointer-events:none}
.dari .players:is(:hover,:focus-within) .player:not(:hover,:focus) .path{opacity:.2}
.dari .player:is(:hover,:focus) text{text-decoration:underline}
.dari .player:is(:hover,:focus) .path{stroke-width:6;stroke-dasharray:1;animation:dari-draw 2s linear}
@keyframes dari-draw{from{stroke-dashoffset:1}to{stroke-dashoffset:0}}
@media (prefers-reduced-motion:reduce){.dari .player:is(:hover,:focus) .path{animation:none}}
)";

struct SvgSize {
    std::size_t width, height;
};

/// On screen the picture fills the window, but its labels never get smaller than 13 pixels. On
/// paper it fits one page, and the list grows into the space under a wide ladder.
inline void write_style(Writer& out, SvgSize whole, SvgSize list) {
    const std::size_t list_top = whole.height - list.height;
    const std::size_t page = (std::max)(whole.width * 13 / 20, whole.height);
    const std::size_t percent =
        (std::min)(100 * whole.width / list.width, 100 * (page - list_top) / list.height);
    out << "<style>\n"
        << svg_style << ".dari:root{width:100%;height:100%}\n"
        << "@media screen{.dari:root{width:max(100%," << whole.width * 5 / 6
        << "px);height:max(100%," << whole.height * 5 / 6 << "px)}}\n"
        << "@media print{.dari:root .list{transform-origin:0 " << list_top << "px;transform:scale("
        << percent << "%)}}\n</style>\n";
}

inline void write_rails_and_rungs(Writer& out, const SvgLayout& layout, const Ladder& ladder) {
    out << R"(<path class="ladder" fill="none" stroke="#d4d4d8" stroke-width="3" d=")";
    for (std::size_t rail = 0; rail < ladder.rails().value(); ++rail) {
        out << "M" << layout.x(rail) << " " << layout.top << "V" << layout.bottom;
    }
    ladder.for_each_rung([&](Rung rung) {
        out << "M" << layout.x(rung.gap) << " " << layout.y(rung.row) << "h"
            << layout.x(rung.gap + 1) - layout.x(rung.gap);
    });
    out << "\"/>\n";
}

/// Each player's hue is 137 degrees on from the last, so neighbours have different colours.
inline void write_path(Writer& out, const SvgLayout& layout, const std::vector<Position>& path) {
    const std::size_t player = path.front().index();
    out << R"(<path class="path" pathLength="1" fill="none" stroke-width="3" stroke="hsl()"
        << (210 + player * 137) % 360 << ",75%," << 28 + (14 + player / 360) % 28 << "%)\" d=\"M"
        << layout.x(player) << " " << layout.top;
    for (std::size_t row = 0; row + 1 < path.size(); ++row) {
        if (path[row] != path[row + 1]) { // Two paths share each rung, so they are drawn apart.
            out << "V" << (path[row] < path[row + 1] ? layout.y(row) - 2 : layout.y(row) + 2) << "H"
                << layout.x(path[row + 1].index());
        }
    }
    out << "V" << layout.bottom << "\"/>";
}

inline void write_player(Writer& out, const SvgLayout& layout, const LadderGame& game,
                         Position player) {
    const std::vector<Position> path = game.path_of(player);
    const Position result = game.draw().outcome()[player];
    const std::size_t rail = player.index();
    const WrappedText& name = layout.names[rail];
    const std::size_t end = layout.x(path.back().index());

    out << R"(<g class="player" tabindex="0"><title>)"; // The accessible name.
    write_escaped(out, game.players()[player].text());
    write_escaped(out << " : ", game.results()[result].text());
    out << R"(</title><rect fill="none" pointer-events="all" x=")" << layout.left(rail)
        << R"(" width=")" << layout.left(rail + 1) - layout.left(rail) << R"(" height=")"
        << layout.top << "\"/>";
    write_text(out, "name", name, layout.x(rail),
               layout.top - 12 - (name.lines.size() - 1) * line_pixels);
    write_path(out, layout, path);
    out << R"(<g font-weight="bold">)";
    write_text(out, "result", layout.results[result.index()], end, layout.bottom + 26);
    out << R"(</g><g fill="#52525b">)";
    write_text(out, "winner", name, end, layout.winners_top + 16);
    out << "</g></g>\n";
}

} // namespace detail

/// Writes `game` as a self-contained SVG without scripts, with `seed` in its footer. Before it
/// writes anything, throws `svg_too_large`, or a text error for an unprintable seed. Throws
/// `write_failed`.
inline void write_svg(std::ostream& stream, const LadderGame& game, const Seed& seed,
                      const Messages& messages = korean) {
    using namespace detail;
    constexpr std::size_t max_list_width = 1240;
    constexpr std::size_t margin = SvgLayout::margin;
    const Ladder& ladder = game.draw().ladder();
    require(check_svg(ladder.rails(), ladder.height()));
    require_printable(seed);

    const SvgLayout layout{game};
    const std::size_t available_width = (std::min)(layout.width, max_list_width) - 2 * margin;
    const std::vector<Group> groups = game.groups();
    const SvgGroups listed{groups, available_width};
    const std::string points = unusual_points(seed);
    const std::string note =
        "seed: " + spelled_out(seed) + (points.empty() ? "" : " (" + points + ")");
    const WrappedText footnote{note, available_width, available_width};
    const std::size_t footer = layout.height + margin + listed.height() + margin;
    const SvgSize whole{layout.width, footer + footnote.lines.size() * line_pixels + margin};
    const SvgSize list{available_width + 2 * margin, whole.height - layout.height};

    Writer out{stream};
    out << R"(<svg xmlns="http://www.w3.org/2000/svg" class="dari" lang=")" << messages.language
        << R"(" xml:lang=")" << messages.language << R"(" width=")" << whole.width
        << R"(" height=")" << whole.height << R"(" viewBox="0 0 )" << whole.width << " "
        << whole.height << R"(" preserveAspectRatio="xMidYMin")"
        << R"( font-family="'Noto Sans CJK KR','Apple SD Gothic Neo','Malgun Gothic',sans-serif")"
        << R"( font-size="16" text-anchor="middle" fill="#18181b" stroke-linejoin="round">)"
        << "\n<title>" << messages.picture() << "</title><desc>";
    write_escaped(out, note);
    out << "</desc>\n"
        << R"(<view id="results" viewBox="0 )" << layout.height << " " << list.width << " "
        << list.height << "\"/>\n";
    write_style(out, whole, list);
    out << R"(<rect width=")" << whole.width << R"(" height=")" << whole.height
        << "\" fill=\"#fff\"/>\n";
    write_rails_and_rungs(out, layout, ladder);
    out << "<g class=\"players\">\n";
    for (std::size_t player = 0; player < game.players().size(); ++player) {
        write_player(out, layout, game, Position{player});
    }
    out << R"(</g><g class="list" text-anchor="start"><path stroke="#d4d4d8" d="M)" << margin << " "
        << layout.height << "h" << available_width << "\"/>";
    listed.write(out, margin, layout.height + margin);
    out << R"(<g fill="#52525b">)";
    write_text(out, "seed", footnote, margin, footer + 16);
    (out << "</g></g>\n</svg>\n").flush();
}

/// Writes the SVG of `record.game` and `record.seed`. Throws `svg_too_large`, a text error for an
/// unprintable seed, or `write_failed`.
inline void write_svg(std::ostream& stream, const Record& record,
                      const Messages& messages = korean) {
    write_svg(stream, record.game, record.seed, messages);
}

} // namespace dari::inline DARI_ABI
