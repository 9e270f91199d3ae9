// <windows.h> as MSVC users have it. MinGW's leaves out the min and max macros in C++, and its
// standard library does not compile with them, so that comes first.
#pragma once

#include <bits/stdc++.h>
#include <windows.h>

#define min(a, b) (((a) < (b)) ? (a) : (b))
#define max(a, b) (((a) > (b)) ? (a) : (b))
