dari_require(CLI11 CLI11::CLI11)

add_library(dari-cli STATIC program.cpp $<IF:$<BOOL:${WIN32}>,windows.cpp,posix.cpp>)
target_link_libraries(dari-cli PUBLIC dari::text PRIVATE CLI11::CLI11)
# scripts/run's configuration. Optimising CLI11 takes seconds, and saves a millisecond. A static
# library is linked last, so the programs keep their own optimised copies of inline functions.
target_compile_options(dari-cli PRIVATE $<$<CONFIG:Quick>:-O0>)

add_executable(dari-bridge bridge.cpp)
add_executable(dari-ladder lists.cpp ladder.cpp)
target_link_libraries(dari-bridge PRIVATE dari-cli)
target_link_libraries(dari-ladder PRIVATE dari-cli dari::json)
set_target_properties(dari-bridge dari-ladder PROPERTIES
                      RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

if(MINGW) # So that the programs run where the compiler's DLLs are not.
  target_link_options(dari-cli INTERFACE -static)
elseif(CMAKE_CXX_COMPILER_ID STREQUAL "GNU") # Loading libstdc++ takes longer than most draws do.
  include(CheckLinkerFlag)
  check_linker_flag(CXX "-static-libstdc++;-static-libgcc" DARI_HAS_STATIC_LIBSTDCXX)
  if(DARI_HAS_STATIC_LIBSTDCXX)
    target_link_options(dari-cli INTERFACE -static-libstdc++ -static-libgcc)
  endif()
endif()
