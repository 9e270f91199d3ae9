#!/usr/bin/env bash
# What the compiler and the linker make of dari's headers: compiler.sh COMPILER INCLUDE_DIR
set -euo pipefail
compiler=$1 include=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

compile() { "$compiler" -std=c++23 -I"$include" -fsyntax-only "$@" -x c++ - 2>&1; }

# expect_error CAUSE MAX_LINES [FLAG...]: the input must not compile, and the error must name CAUSE.
expect_error() {
    local output
    if output=$(compile "${@:3}") || ! grep -Eq "$1" <<<"$output" || (($(wc -l <<<"$output") > $2)); then
        printf 'Expected an error with "%s" in at most %s lines, and got:\n%s\n' "$1" "$2" "$output"
        exit 1
    fi
}

english_without() { grep -v -e '#pragma once' -e "$1" "$include/dari/messages/english.hpp"; }
english_without 'no such line' | compile
english_without '\.ask_height =' | expect_error 'Message|ask_height' 999
english_without 'ErrorCode::write_failed' | expect_error 'a_message_is_missing' 999

# Both compilers use a precompiled header that is beside the one that -include names.
echo '#include <dari/dari.hpp>' >"$work/rules.hpp"
"$compiler" -std=c++23 -I"$include" -x c++-header "$work/rules.hpp" -o "$work/rules.hpp.gch"

for call in 'Bridge{BridgeLength{3}, wrong}' 'Row::random(3, wrong)' 'classic(3, LadderHeight{1}, wrong)'; do
    expect_error 'Pass an engine or coins' 12 -include "$work/rules.hpp" \
        <<<"using namespace dari; void f(double (*wrong)()) { $call; }"
done
for call in 'fair(4, coins)' 'folded(4, LadderHeight{2}, coins)' 'Permutation::random(3, coins)'; do
    expect_error 'Pass an engine' 12 -include "$work/rules.hpp" \
        <<<"using namespace dari; void f(bool (*coins)()) { $call; }"
done

expect_error 'Pass BridgeLength' 12 -include "$work/rules.hpp" <<<'dari::Bridge bridge(3, std::mt19937{});'
for call in 'fair(4, 5, engine)' 'folded(4, 5, engine)' 'classic(4, 5, engine)' 'Ladder(4, 5)' \
    'ladder_for({1, 0}, 5, engine)' 'odds(fair, 4, 5)'; do
    expect_error 'Pass LadderHeight' 12 -include "$work/rules.hpp" \
        <<<"using namespace dari; void f(std::mt19937& engine) { $call; }"
done

# expect_no_include DIRECTORIES HEADER...: no header may include anything from those directories.
expect_no_include() {
    local dependencies
    # -MG: a missing third-party header does not hide dari's own.
    dependencies=$(printf '#include "%s"\n' "${@:2}" | "$compiler" -std=c++23 -I"$include" -MM -MG -x c++ -)
    if grep -E "dari/($1)/" <<<"$dependencies"; then
        echo "${*:2} must not include the above."
        exit 1
    fi
}
expect_no_include 'list|console|picture' "$include"/dari/{lottery,json}.hpp
expect_no_include list "$include"/dari/{lottery,console,picture,json}/*.hpp "$include"/dari/*_console.hpp

for header in dari.hpp bridge/game.hpp; do
    first=$(compile -std=c++20 -Wfatal-errors <<<"#include <dari/$header>" | grep -m 1 'error') || true
    grep -q 'dari needs -std=c++23' <<<"$first"
done

for header in lottery.hpp bridge_console.hpp ladder_console.hpp text.hpp json.hpp; do
    expect_error 'dari::text needs exceptions' 8 -fno-exceptions <<<"#include <dari/$header>"
done

# The macro works again after the headers.
compile <<<'#define check(x) static_assert(x)
#include <dari/print.hpp>
#include <dari/text.hpp>
check(!(dari::BridgeLength::check)(3));'

# The file without exceptions comes first, so the linker would prefer its copy of each function.
cd "$work"
echo 'int rows(int n) { return int(dari::LadderHeight{n}.value()); }' >engine.cpp
echo 'int main() { try { dari::LadderHeight{0}; } catch (const dari::Error&) { return 0; } return 1; }' >tool.cpp
"$compiler" -std=c++23 -O0 -I"$include" -include dari/dari.hpp -fno-exceptions -c engine.cpp
"$compiler" -std=c++23 -O0 -I"$include" -include "$work/rules.hpp" engine.o tool.cpp -o mixed
./mixed
