dari_require(doctest doctest::doctest)
dari_require(Catch2 Catch2::Catch2)

# Each test program is one translation unit, so that it compiles the library's headers once.
if(NOT DEFINED CMAKE_UNITY_BUILD)
  set(CMAKE_UNITY_BUILD ON)
endif()
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

add_library(dari-doctest OBJECT support/doctest_main.cpp)
target_link_libraries(dari-doctest PUBLIC doctest::doctest dari::dari)

add_library(dari-catch INTERFACE)
if(Catch2_VERSION AND Catch2_VERSION VERSION_LESS 3)
  set(catch_major 2)
else()
  set(catch_major 3)
endif()
target_compile_definitions(dari-catch INTERFACE DARI_CATCH_MAJOR=${catch_major})
if(catch_major EQUAL 3 OR (TARGET Catch2::Catch2WithMain AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU"
                           AND NOT CMAKE_CROSSCOMPILING))
  target_link_libraries(dari-catch INTERFACE Catch2::Catch2WithMain dari::dari)
else()
  add_library(dari-catch-main STATIC support/catch_main.cpp)
  target_link_libraries(dari-catch-main PUBLIC Catch2::Catch2)
  target_link_libraries(dari-catch INTERFACE dari-catch-main dari::dari)
endif()

if(MSVC)
  add_compile_options(/utf-8 /bigobj)
endif()

function(dari_test name)
  cmake_parse_arguments(PARSE_ARGV 1 test "" "" "SOURCES;LINK;ARGS")
  add_executable(${name} ${test_SOURCES})
  target_include_directories(${name} PRIVATE .)
  target_compile_definitions(${name} PRIVATE DARI_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
  target_link_libraries(${name} PRIVATE ${test_LINK})
  add_test(NAME ${name} COMMAND ${name} ${test_ARGS})
endfunction()

dari_test(rules-units LINK dari-doctest SOURCES unit/bridge.cpp unit/known_answers.cpp
          unit/ladder.cpp unit/ladder_parts.cpp unit/random.cpp)
dari_test(rules-games LINK dari-catch SOURCES games/exhaustive.cpp games/fairness.cpp
          games/folded_and_given.cpp games/sampling.cpp)
dari_test(rules-memory LINK dari-doctest SOURCES unit/out_of_memory.cpp)
if(NOT MSVC)
  dari_test(rules-no-exceptions LINK doctest::doctest dari::dari SOURCES unit/no_exceptions.cpp)
  target_compile_options(rules-no-exceptions PRIVATE -fno-exceptions -fno-rtti)
  add_test(NAME rules-abort COMMAND rules-no-exceptions --no-skip "--test-case=An error aborts")
  set_tests_properties(rules-abort PROPERTIES FAIL_REGULAR_EXPRESSION "test cases:"
                       PASS_REGULAR_EXPRESSION "dari: ladder_height: 0 is not in 1..100000")
endif()

if(NOT TARGET dari::text)
  message(STATUS "dari: no utf8proc, so only the rules are tested")
  return()
endif()

dari_test(text-units LINK dari-doctest dari::text
          SOURCES unit/label.cpp unit/label_line.cpp unit/lottery.cpp unit/offers.cpp
                  unit/parse.cpp unit/roster_properties.cpp unit/rosters.cpp unit/values.cpp)
dari_test(text-games LINK dari-catch dari::text ARGS "~[limits]" SOURCES games/bridge_dialogue.cpp
          games/ladder_dialogue.cpp games/pictures.cpp games/reveal.cpp)
if(NOT TARGET dari::json)
  message(STATUS "dari: no nlohmann/json, so records, packages and the docs are not tested")
  return()
endif()
target_sources(text-games PRIVATE games/records.cpp)
target_link_libraries(text-games PRIVATE dari::json)

# scripts/fuzz builds these with libFuzzer; this target lists them for the linter.
add_library(dari-fuzzers OBJECT EXCLUDE_FROM_ALL
            fuzz/bridge.cpp fuzz/ladder.cpp fuzz/list.cpp fuzz/record.cpp)
target_include_directories(dari-fuzzers PRIVATE .)
target_link_libraries(dari-fuzzers PRIVATE dari::json)

option(DARI_TEST_DOCS "Build and run the C++ blocks of the docs" ON)
if(DARI_TEST_DOCS)
  include(snippets.cmake)
  dari_test_snippets(text-games README.md docs/library.md docs/recipes.md docs/rules.md docs/text.md)
endif()

find_package(Python3 QUIET COMPONENTS Interpreter)
function(dari_python_test name)
  if(Python3_FOUND)
    add_test(NAME ${name} COMMAND "${Python3_EXECUTABLE}" "${CMAKE_CURRENT_SOURCE_DIR}/test_${name}.py" ${ARGN})
  endif()
endfunction()
if(DARI_BUILD_EXAMPLES)
  dari_python_test(released $<TARGET_FILE:dari-ladder> ${CMAKE_CROSSCOMPILING_EMULATOR})
endif()

# The rest need a shell and its tools.
if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
  return()
endif()

set(ways without-utf8proc)
if(NOT TARGET utf8proc) # A copy that was fetched for this build is of no use to another project.
  list(APPEND ways readme install export pkg-config)
endif()
foreach(way IN LISTS ways)
  add_test(NAME package-${way}
           COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/package/consume.sh" ${way} "${PROJECT_SOURCE_DIR}")
  set_tests_properties(package-${way} PROPERTIES LABELS toolchain ENVIRONMENT
    "CXX=${CMAKE_CXX_COMPILER};CMAKE=${CMAKE_COMMAND};CMAKE_PREFIX_PATH=$<JOIN:${CMAKE_PREFIX_PATH},:>")
endforeach()
add_test(NAME compiler COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/compiler.sh"
         "${CMAKE_CXX_COMPILER}" "${PROJECT_SOURCE_DIR}/include")
set_tests_properties(compiler PROPERTIES LABELS toolchain)

if(NOT DARI_BUILD_EXAMPLES)
  return()
endif()

# With DARI_PROGRAMS, the dialogues' tests run on the programs and the examples too.
target_sources(text-games PRIVATE games/programs.cpp games/replay.cpp)
target_compile_definitions(text-games PRIVATE DARI_VERSION="${PROJECT_VERSION}"
                           DARI_PROGRAMS="$<TARGET_FILE_DIR:dari-ladder>")
add_test(NAME limits COMMAND text-games "[limits]")
set_tests_properties(limits compiler PROPERTIES COST 1) # The longest tests start first.

dari_python_test(lists $<TARGET_FILE:dari-ladder>)
dari_python_test(output $<TARGET_FILE:dari-ladder>)
dari_python_test(tickets $<TARGET_FILE:dari-ladder>)
dari_python_test(recompute $<TARGET_FILE:dari-ladder> "${PROJECT_SOURCE_DIR}/docs/recompute.py")
find_program(DARI_TMUX tmux)
if(DARI_TMUX)
  dari_python_test(terminal $<TARGET_FILE_DIR:dari-ladder>)
endif()
