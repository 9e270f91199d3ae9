find_package(benchmark QUIET)
if(NOT benchmark_FOUND)
  message(FATAL_ERROR "dari: install Google Benchmark (on Debian: apt-get install libbenchmark-dev)")
endif()

add_executable(dari-benchmarks main.cpp rules.cpp text.cpp)
target_link_libraries(dari-benchmarks PRIVATE dari::json benchmark::benchmark)

# The baselines that processes.sh compares the programs with.
add_executable(empty-program empty_program.cpp)
add_executable(plain-program plain_program.cpp)
target_compile_features(plain-program PRIVATE cxx_std_23)
