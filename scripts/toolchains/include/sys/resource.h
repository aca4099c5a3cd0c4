// A program may ask for a larger stack, and has one already.
#pragma once

#include_next <sys/resource.h>

typedef unsigned long long rlim_t;
struct rlimit { rlim_t rlim_cur, rlim_max; };
enum { RLIMIT_CPU, RLIMIT_FSIZE, RLIMIT_DATA, RLIMIT_STACK, RLIMIT_CORE, RLIMIT_AS = 9 };
#define RLIM_INFINITY (~0ULL)

inline int getrlimit(int, rlimit *limit) { return *limit = {RLIM_INFINITY, RLIM_INFINITY}, 0; }
inline int setrlimit(int, const rlimit *) { return 0; }
