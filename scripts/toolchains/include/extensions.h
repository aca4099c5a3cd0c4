// What GCC's libraries declare beyond the standard, and contestants use. It includes nothing, so it brings no other name.
#pragma once

#define __int64 long long

namespace std {
template <class T> constexpr T __gcd(T a, T b) { return b == 0 ? a : __gcd<T>(b, a % b); }
template <class T> constexpr T __lg(T number) { return 63 - __builtin_clzll(number); }
}
