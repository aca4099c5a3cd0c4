// On Linux int64_t is long and uint64_t is size_t, so programs give `min` and `max` one of each.
#pragma once

namespace std {
#define MIXED(Wide, Narrow)                                      \
  constexpr Wide min(Wide a, Narrow b) { return b < a ? b : a; } \
  constexpr Wide min(Narrow a, Wide b) { return b < a ? b : a; } \
  constexpr Wide max(Wide a, Narrow b) { return a < b ? b : a; } \
  constexpr Wide max(Narrow a, Wide b) { return a < b ? b : a; }
MIXED(long long, long)
MIXED(unsigned long long, unsigned long)
#undef MIXED
}
