// Everything in dari::text: games, console parts, complete dialogues, the list reader, SVG and CSV.
#pragma once

#include <dari/ladder_console.hpp> // IWYU pragma: export

#ifdef DARI_EXCEPTIONS
// Unreal Engine has a macro of this name.
#pragma push_macro("check")
#undef check

// IWYU pragma: begin_exports
#include <dari/bridge_console.hpp>
#include <dari/console/bridge_dialogue.hpp>
#include <dari/console/ladder_dialogue.hpp>
#include <dari/console/ladder_options.hpp>
#include <dari/console/show_ladder.hpp>
#include <dari/list/answers.hpp>
#include <dari/list/assignments.hpp>
#include <dari/list/count.hpp>
#include <dari/list/line_set.hpp>
#include <dari/list/names.hpp>
#include <dari/list/offer.hpp>
#include <dari/list/offers.hpp>
#include <dari/list/plain_text.hpp>
#include <dari/list/reading.hpp>
#include <dari/list/result_offers.hpp>
#include <dari/list/results.hpp>
#include <dari/list/roster.hpp>
#include <dari/list/roster_note.hpp>
#include <dari/picture/ladder_svg.hpp>
#include <dari/report/csv.hpp>
#include <dari/report/notes.hpp>
#include <dari/report/odds.hpp>
// IWYU pragma: end_exports

#pragma pop_macro("check")
#endif
