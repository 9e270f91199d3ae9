// The parts of a console program for the ladder: <dari/lottery.hpp>, the ask-until-valid loop, the
// parsers of answers, the messages and the text picture. Part of dari::text.
#pragma once

#include <dari/lottery.hpp> // IWYU pragma: export

#ifdef DARI_EXCEPTIONS
// Unreal Engine has a macro of this name.
#pragma push_macro("check")
#undef check

// IWYU pragma: begin_exports
#include <dari/console/console.hpp>
#include <dari/console/ladder_answers.hpp>
#include <dari/messages/english.hpp>
#include <dari/messages/korean.hpp>
#include <dari/messages/messages.hpp>
#include <dari/picture/ladder_rows.hpp>
#include <dari/picture/ladder_text.hpp>
#include <dari/report/results.hpp>
#include <dari/text/writer.hpp>
// IWYU pragma: end_exports

#pragma pop_macro("check")
#endif
