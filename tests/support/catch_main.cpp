// Catch2 v2's main. Debian's prebuilt one does not link with libc++ or for another processor.
#define CATCH_CONFIG_MAIN
#include <catch2/catch.hpp>
