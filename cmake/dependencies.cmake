# What the programs and tests need: an installed package, or else a pinned release.
# A project that only uses the library gets here only by DARI_FETCH_UTF8PROC.

# The Debian package, the release's archive on GitHub, and its SHA-256.
set(dari_pin_utf8proc libutf8proc-dev JuliaStrings/utf8proc/archive/refs/tags/v2.12.0.tar.gz
    f564011d38b2888d583d510b08e69ffa15aa117155db1b9b49ef1dfe1fa25111)
set(dari_pin_CLI11 libcli11-dev CLIUtils/CLI11/archive/v2.7.2.tar.gz
    46eef3101da70852ec7af026e09d485ccee81813331c8c6052d39344443b83da)
set(dari_pin_nlohmann_json nlohmann-json3-dev nlohmann/json/archive/v3.12.0.tar.gz
    4b92eb0c06d10683f7447ce9406cb97cd4b453be18d7279320f7b2f025c10187)
set(dari_pin_Catch2 catch2 catchorg/Catch2/archive/refs/tags/v3.16.1.tar.gz
    d16bd1b8b2364918bd472cb216394acb93bde6784890df0d91bccfb3f28d777d)
set(dari_pin_doctest doctest-dev doctest/doctest/archive/refs/tags/v2.5.3.tar.gz
    174ebc4e769928959614789c5b4e9c3d0a0f81a62bb608756b127bfebfb21331)

function(dari_fetch name)
  list(POP_FRONT dari_pin_${name} debian_package path sha256)
  cmake_path(GET path FILENAME file)
  set(archive "${PROJECT_BINARY_DIR}/downloads/${name}-${file}")
  string(TOUPPER "FETCHCONTENT_SOURCE_DIR_${name}" local_source)

  # Downloaded here, because FetchContent's own failure would not say what to install.
  if(NOT EXISTS "${archive}" AND NOT ${local_source})
    message(STATUS "dari: ${name} is not installed; fetching ${file}")
    file(DOWNLOAD "https://github.com/${path}" "${archive}.part"
         STATUS status TLS_VERIFY ON INACTIVITY_TIMEOUT 30)
    list(POP_FRONT status failed reason)
    if(failed)
      message(FATAL_ERROR
        "dari: ${name} is not installed and could not be fetched: ${reason}.\n"
        "Install it (on Debian: apt-get install ${debian_package}), or build the library alone "
        "with -DDARI_BUILD_EXAMPLES=OFF -DDARI_BUILD_TESTS=OFF.")
    endif()
    file(RENAME "${archive}.part" "${archive}")
  endif()

  set(CMAKE_POLICY_DEFAULT_CMP0077 NEW) # Lets the next lines set the projects' options.
  set(BUILD_SHARED_LIBS OFF) # Nothing installs it, so it has to be inside whatever links it.
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
  set(CMAKE_POLICY_VERSION_MINIMUM 3.10) # The utf8proc of Debian 12 asks for policies that are gone.
  set(UTF8PROC_INSTALL OFF)
  set(DOCTEST_NO_INSTALL ON)
  include(FetchContent)
  FetchContent_Declare(${name} URL "${archive}" URL_HASH SHA256=${sha256})
  FetchContent_MakeAvailable(${name})
endfunction()

macro(dari_require name target)
  if(NOT TARGET ${target})
    find_package(${name} CONFIG QUIET)
  endif()
  if(NOT TARGET ${target})
    dari_fetch(${name})
  endif()
endmacro()
