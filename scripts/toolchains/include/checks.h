// What a checked build calls when a check fails. `run.ts` reads the lines that these print.
#pragma once

// libc++ gives "FILE:LINE: libc++ Hardening assertion CONDITION failed: WHAT", with a line of its own.
void __landgrab_check_failed(const char *message) {
  const char *what = __builtin_strstr(message, " failed: ");
  dprintf(2, "\nundefined at 0: %s\n", what ? what + 9 : message);
  __builtin_trap();
}

namespace __landgrab {

// As Clang lays them out for -fsanitize.
struct Type {
  unsigned short kind, size;
  char name[1];
  bool is_wide() { return size >> 1 > 5; }
  bool is_signed() { return size & 1; }
};
struct Place {
  const char *file;
  unsigned line, column;
  Type *type, *index_type;
  unsigned own_line() { return __builtin_strstr(file, "solution.cpp") ? line : 0; }
};

void out_of_bounds(Place *, long) __asm__("__ubsan_handle_out_of_bounds");
void out_of_bounds(Place *place, long index) {
  // An index of more than 32 bits comes by its address.
  long long value = place->index_type->is_wide() ? *(long long *)index : index;
  dprintf(2, "\nundefined at %u: index %lld is out of bounds for %s\n", place->own_line(), value, place->type->name);
  __builtin_trap();
}

void overflow(Place *place) {
  // `while (size--)` wraps round at its end, at any width.
  static const unsigned decrements[][2] = {LANDGRAB_DECREMENTS};
  if (!place->own_line()) return;
  if (!place->type->is_wide() && __builtin_strstr(place->type->name, "long")) {
    for (auto &at : decrements)
      if (at[0] == place->line && at[1] == place->column) return;
    dprintf(2, "\ntoo narrow at %u\n", place->line);
  } else if (place->type->is_signed()) {
    dprintf(2, "\nundefined at %u: a number overflows %s\n", place->line, place->type->name);
  } else {
    return;
  }
  __builtin_trap();
}

#define HANDLE(name) \
  extern "C" void __ubsan_handle_##name##_overflow(Place *place, long, long) { overflow(place); }
HANDLE(add) HANDLE(sub) HANDLE(mul) HANDLE(divrem)
#undef HANDLE
extern "C" void __ubsan_handle_negate_overflow(Place *, long) {}
}
