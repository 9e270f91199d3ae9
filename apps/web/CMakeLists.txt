# The library as WebAssembly. scripts/run web builds this, and then the page around it.
add_executable(dari-web binding/binding.cpp)
target_link_libraries(dari-web PRIVATE dari::json)
target_compile_options(dari-web PRIVATE -fwasm-exceptions -Oz -flto -mnontrapping-fptoint)
target_link_options(dari-web PRIVATE -fwasm-exceptions -Oz -flto -lembind
                    -sMODULARIZE -sENVIRONMENT=web -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
                    -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sINCOMING_MODULE_JS_API=wasmBinary
                    -sMALLOC=emmalloc -sTEXTDECODER=2 -sWASM_BIGINT -sBINARYEN_EXTRA_PASSES=--merge-similar-functions,-Oz,--converge)
set_target_properties(dari-web PROPERTIES SUFFIX .cjs)

# The licence of each library in the WebAssembly, for licences.js.
include(FetchContent)
FetchContent_GetProperties(utf8proc)
FetchContent_GetProperties(nlohmann_json)
find_file(DARI_UTF8PROC_LICENCE LICENSE.md REQUIRED NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
          PATHS "${utf8proc_SOURCE_DIR}")
find_file(DARI_JSON_LICENCE NAMES LICENSE.MIT copyright REQUIRED NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
          PATHS "${nlohmann_json_SOURCE_DIR}" /usr/share/doc/nlohmann-json3-dev)
file(CONFIGURE OUTPUT licences.txt CONTENT "dari\t${PROJECT_SOURCE_DIR}/LICENSE
utf8proc\t${DARI_UTF8PROC_LICENCE}
nlohmann/json\t${DARI_JSON_LICENCE}
Emscripten\t${EMSCRIPTEN_ROOT_PATH}/LICENSE
musl\t${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT
libc++, libc++abi, libunwind and compiler-rt\t${EMSCRIPTEN_ROOT_PATH}/system/lib/libcxx/LICENSE.TXT
")
