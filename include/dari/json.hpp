// Everything in dari::json: <dari/lottery.hpp>, records and saved games. Needs nlohmann/json.
#pragma once

#include <dari/lottery.hpp> // IWYU pragma: export

#ifdef DARI_EXCEPTIONS
// Unreal Engine has a macro of this name.
#pragma push_macro("check")
#undef check

// IWYU pragma: begin_exports
#include <dari/json/check.hpp>
#include <dari/json/record.hpp>
#include <dari/json/saved_game.hpp>
#include <dari/json/source.hpp>
// IWYU pragma: end_exports

#pragma pop_macro("check")
#endif
