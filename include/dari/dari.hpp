// The rules of both games: everything in dari::dari. Standard library only, and no I/O.
#pragma once

// Unreal Engine has a macro of this name.
#pragma push_macro("check")
#undef check

// IWYU pragma: begin_exports
#include <dari/bounded.hpp>
#include <dari/bridge/bridge.hpp>
#include <dari/bridge/game.hpp>
#include <dari/error.hpp>
#include <dari/hash.hpp>
#include <dari/ladder/classic.hpp>
#include <dari/ladder/draw.hpp>
#include <dari/ladder/fair.hpp>
#include <dari/ladder/folded.hpp>
#include <dari/ladder/given.hpp>
#include <dari/ladder/ladder.hpp>
#include <dari/ladder/ladder_for.hpp>
#include <dari/ladder/odds.hpp>
#include <dari/ladder/permutation.hpp>
#include <dari/ladder/position.hpp>
#include <dari/ladder/row.hpp>
#include <dari/ladder/rung.hpp>
#include <dari/ladder/sampling.hpp>
#include <dari/ladder/size.hpp>
#include <dari/random/coins.hpp>
#include <dari/random/scripted_coins.hpp>
#include <dari/random/seed.hpp>
#include <dari/try_invoke.hpp>
#include <dari/version.hpp>
// IWYU pragma: end_exports

#pragma pop_macro("check")
