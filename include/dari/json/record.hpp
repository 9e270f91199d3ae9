// Writes the record of a draw. docs/programs.md describes the format.
#pragma once

#include <dari/json/detail/ladder_fields.hpp>
#include <dari/ladder/draw.hpp>
#include <dari/ladder/position.hpp>
#include <dari/ladder/sampling.hpp>
#include <dari/lottery/ladder_game.hpp>
#include <dari/lottery/record.hpp>
#include <dari/text/label.hpp>
#include <dari/text/seed_text.hpp>
#include <dari/text/writer.hpp>
#include <dari/version.hpp>

#include <ostream>
#include <string>

namespace dari::inline DARI_ABI {
namespace detail {

/// Returns the lowest version that can hold `record`.
[[nodiscard]] inline int select_version(const Record& record) {
    if (record.sampling != Sampling{}) {
        return 4;
    }
    if (record.rule == Rule::given) {
        return 3;
    }
    return record.game.draw().added().empty() ? 1 : 2;
}

inline void write_record(Writer& out, const Record& record) {
    const LadderGame& game = record.game;
    require_printable(record.seed);
    record.require_drawn();
    const auto quote_result = [&](Position result) {
        return to_json_string(game.results()[result].text());
    };
    const int version = select_version(record);
    out << R"({"version": )" << version << R"(, "seed": )" << to_json_string(record.seed.text())
        << R"(, "generator": ")" << name_of(record.rule) << R"(", "height": )"
        << record.height().value();
    write_labels(out, "players", game.players());
    write_labels(out, "typed_results", game.results());
    write_array(out, "results", game.draw().bottom(),
                [&](Position result) { out << quote_result(result); });
    if (record.filling) {
        out << R"(, "prize_count": )" << record.filling->prize_count;
        write_labels(out, "fill", record.filling->labels);
    }
    if (version == 4) {
        write_sampling(out, record.sampling);
    }
    write_additions(out, game.draw().added());
    write_rows(out, game.draw().ladder());
    const UserName* name = game.players().begin();
    write_array(out, "assignments", game.draw().outcome(), [&](Position result) {
        out << R"({"player": )" << to_json_string(name++->text()) << R"(, "result": )"
            << quote_result(result) << "}";
    });
    (out << "}\n").flush();
}

} // namespace detail

/// Writes `record` as one line of JSON. Before it writes anything, throws `record_differs` if the
/// seed does not reproduce the game, or a text error for an unprintable seed. Throws
/// `write_failed`.
inline void write_record(std::ostream& stream, const Record& record) {
    Writer out{stream};
    detail::write_record(out, record);
}

/// Returns the output of `write_record` as a string. Throws `record_differs` or a text error.
[[nodiscard]] inline std::string record_text(const Record& record) {
    std::string text;
    Writer out{text};
    detail::write_record(out, record);
    return text;
}

} // namespace dari::inline DARI_ABI
