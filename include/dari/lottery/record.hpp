// Draws a request, and keeps what anyone needs to reproduce the draw.
#pragma once

#include <dari/error.hpp>
#include <dari/ladder/draw.hpp>
#include <dari/ladder/given.hpp>
#include <dari/ladder/sampling.hpp>
#include <dari/ladder/size.hpp>
#include <dari/lottery/detail/additions.hpp>
#include <dari/lottery/generate.hpp>
#include <dari/lottery/ladder_game.hpp>
#include <dari/lottery/request.hpp>
#include <dari/lottery/summary.hpp>
#include <dari/random/seed.hpp>
#include <dari/version.hpp>

#include <optional>
#include <utility>

namespace dari::inline DARI_ABI {
namespace detail {

[[nodiscard]] inline Draw replay_draw(const Seed& seed, Rule rule, RailCount rails,
                                      LadderHeight height, const Additions& additions,
                                      const Sampling& sampling) {
    Draw draw = generate(rule, rails, height, seed.engine(), sampling);
    return additions.empty() ? std::move(draw) : apply_additions(draw, rule, additions);
}

} // namespace detail

/// A game, with what anyone needs to reproduce it. `write_record` stores it as JSON.
struct Record {
    Seed seed;              ///< It determines every result, so publish it after the reveal.
    Rule rule = Rule::fair; ///< The generator.
    LadderGame game;        ///< The players, the results and the draw.
    Sampling sampling{};    ///< The tickets and the exclusions, in canonical form.
    /// Which results are fill. It is empty without a fill, and in a record from before 2.0.
    std::optional<Filling> filling{};

    /// Returns the height that was passed to the generator, which excludes any added rows.
    [[nodiscard]] LadderHeight height() const {
        return LadderHeight{game.draw().ladder().height().value() -
                            game.draw().added().rows.size()};
    }

    /// Throws `record_differs` unless `seed`, `rule` and `sampling` reproduce the draw of `game`,
    /// and any `filling` describes its results.
    void require_drawn() const {
        if (filling && !filling->describes(game.results())) {
            detail::throw_error({ErrorCode::record_differs}, "fill");
        }
        const Draw& draw = game.draw();
        if (draw != (rule == Rule::given ? given(draw.ladder(), seed.engine(), sampling)
                                         : detail::replay_draw(seed, rule, game.players().size(),
                                                               height(), draw.added(), sampling))) {
            detail::throw_error({ErrorCode::record_differs}, "rows");
        }
    }

    /// Compares every member.
    friend bool operator==(const Record&, const Record&) = default;
};

/// Returns the draw of `request` for `seed`, exactly as the programs and the page make it. Throws
/// the fault of `request.check()`, or `exclusions_too_tight`; for invalid `added`,
/// `impossible_game` or an error of `Ladder::add`.
[[nodiscard]] inline Record draw_lots(Request request, const Seed& seed) {
    std::optional<Filling> filling = request.filling();
    Sampling sampling;
    const auto make_draw = [&](RailCount rails, LadderHeight height) {
        sampling = request.sampling();
        return request.ladder ? given(std::move(*request.ladder), seed.engine(), sampling)
                              : detail::replay_draw(seed, request.rule, rails, height,
                                                    request.added, sampling);
    };
    return {seed, request.drawn_by(), std::move(request).game(make_draw), std::move(sampling),
            std::move(filling)};
}

} // namespace dari::inline DARI_ABI
