// Definitions that are compiled into every program. `run.ts` reads the lines that they print.
#pragma once

// Programs from Windows end in system("pause"), which on a judge fails and does no harm.
extern "C" int system(const char *) { return -1; }
extern "C" int dprintf(int, const char *, ...);

namespace __landgrab {

// WASI's own start-up cannot call a `main` of three parameters, and would link without any.
int (*entry)();
int start() __asm__("__wrap___main_void");
int start() { return entry(); }

const char *words[] = {"solution", 0};
int argument(int *) { return 1; }
template <class T> T **argument(T ***) { return (T **)words; }
template <class Status, class... Parameters> bool enter(Status (*main)(Parameters...)) {
  static auto kept = main;
  return entry = [] { return int(kept(argument((Parameters *)0)...)); };
}

// Exceptions are compiled but cannot be caught, so a run ends at its first throw.
void *allocate(unsigned long bytes) __asm__("__cxa_allocate_exception");
void *allocate(unsigned long bytes) { return operator new(bytes); }
void raise(void *, const char **type, void *(*)(void *)) __asm__("__cxa_throw");
void raise(void *, const char **type, void *(*)(void *)) {
  dprintf(2, "\nan exception of type %s was thrown\n", type[1]);
  __builtin_trap();
}
#ifdef LANDGRAB_CATCHES
__attribute__((export_name("catches"))) void catches() {}
#endif

// Called in every block of a build for WebKit, so that `run.ts` can end a run that is overdue.
__attribute__((import_module("wasi_snapshot_preview1"), import_name("sched_yield"))) int yield();
unsigned blocks;
extern "C" void __sanitizer_cov_trace_pc() {
  if ((blocks = (blocks + 1) & 0xfffff) == 0) yield();
}
}

// Many accepted programs have an index out of bounds that does no harm, so only a checked build stops at one.
#ifdef LANDGRAB_DECREMENTS
#include <checks.h>
#else
__attribute__((always_inline)) inline void __landgrab_check_failed(const char *) {}
#endif
