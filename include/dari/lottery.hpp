// Players, results and games: the core of dari::text. It has the strict parsers, but no list
// reader, picture or dialogue.
#pragma once

#include <dari/dari.hpp> // IWYU pragma: export

#ifndef DARI_EXCEPTIONS
#error "dari::text needs exceptions. Without them, only <dari/dari.hpp> can be used."
#else

// Unreal Engine has a macro of this name.
#pragma push_macro("check")
#undef check

// IWYU pragma: begin_exports
#include <dari/lottery/constraints.hpp>
#include <dari/lottery/covered_game.hpp>
#include <dari/lottery/execute_results.hpp>
#include <dari/lottery/generate.hpp>
#include <dari/lottery/ladder_game.hpp>
#include <dari/lottery/participants.hpp>
#include <dari/lottery/record.hpp>
#include <dari/lottery/request.hpp>
#include <dari/lottery/summary.hpp>
#include <dari/text/clean.hpp>
#include <dari/text/label.hpp>
#include <dari/text/label_line.hpp>
#include <dari/text/ladder_line.hpp>
#include <dari/text/parse.hpp>
#include <dari/text/seed_text.hpp>
#include <dari/text/split_list.hpp>
// IWYU pragma: end_exports

#pragma pop_macro("check")
#endif
