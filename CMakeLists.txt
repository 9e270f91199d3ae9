cmake_minimum_required(VERSION 3.22...3.25)
project(dari VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "The rules of two Korean games: the bridge, and a ladder that is exactly fair")

option(DARI_BUILD_EXAMPLES "Build dari-bridge and dari-ladder" ${PROJECT_IS_TOP_LEVEL})
option(DARI_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(DARI_BUILD_BENCHMARKS "Build the benchmarks" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

include(cmake/dependencies.cmake)
include(cmake/dari-text.cmake)

add_library(dari INTERFACE)
add_library(dari::dari ALIAS dari)
target_compile_features(dari INTERFACE cxx_std_20)
target_include_directories(dari INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")

dari_define_text()
if(NOT TARGET dari::text AND (DARI_BUILD_EXAMPLES OR DARI_BUILD_BENCHMARKS))
  dari_fetch(utf8proc)
  dari_define_text()
endif()

if(DARI_BUILD_EXAMPLES)
  add_subdirectory(examples)
endif()
if(DARI_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(DARI_BUILD_BENCHMARKS)
  add_subdirectory(benchmarks)
endif()
if(PROJECT_IS_TOP_LEVEL)
  include(cmake/install.cmake)
endif()
