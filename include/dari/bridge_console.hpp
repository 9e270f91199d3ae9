// The parts of a console program for the bridge: the rules, the ask-until-valid loop, the parsers
// of answers, the messages and the map. Part of dari::text.
#pragma once

#include <dari/version.hpp> // IWYU pragma: export

#ifndef DARI_EXCEPTIONS
#error "dari::text needs exceptions. Without them, only <dari/dari.hpp> can be used."
#else

// Unreal Engine has a macro of this name.
#pragma push_macro("check")
#undef check

// IWYU pragma: begin_exports
#include <dari/bridge/bridge.hpp>
#include <dari/bridge/game.hpp>
#include <dari/console/bridge_answers.hpp>
#include <dari/console/console.hpp>
#include <dari/messages/english.hpp>
#include <dari/messages/korean.hpp>
#include <dari/messages/messages.hpp>
#include <dari/picture/bridge_map.hpp>
#include <dari/random/scripted_coins.hpp>
#include <dari/random/seed.hpp>
#include <dari/text/parse.hpp>
#include <dari/text/seed_text.hpp>
// IWYU pragma: end_exports

#pragma pop_macro("check")
#endif
