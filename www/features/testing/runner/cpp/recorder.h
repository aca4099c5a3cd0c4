// What `instrument.ts` makes a program call, and `recorder.ts` listens to. It includes nothing and allocates nothing,
// so the program meets the same names and the same heap as without it.

namespace __landgrab {

// Where a value is, and how to read it: its bytes, plus the flags below. 0 is for what is no number.
struct Value {
  const volatile void *address;
  unsigned type, mask;
};
enum { is_signed_flag = 16, is_character_flag = 32, is_boolean_flag = 64, is_stray_flag = 128 };

#define IMPORT(name) __attribute__((import_module("recorder"), import_name(#name)))
IMPORT(window) int host_window();
// Gives true to ask for the whole array first. `how` is one of the letters in `recorder.ts`.
IMPORT(access) bool host_access(const char *site, char how, const long long *indices, int rank, const Value *, bool is_again);
IMPORT(element) void host_element(const long long *indices, int rank, const Value *);
// The whole array has changed.
IMPORT(forget) void host_forget(const char *array);
IMPORT(variable) void host_variable(const char *name, const Value *);
// Both give whether any element may yet change unannounced.
IMPORT(bind) bool host_bind(const void *keeper, const Value *);
IMPORT(poll) bool host_poll(int line, const void *released);
IMPORT(tally) void host_tally(char kind, int line, double count, double statements);
#undef IMPORT

template <class T> Value value_of(const T &value) {
  if constexpr (__is_integral(T) || __is_enum(T)) {
    unsigned flags = __is_same(T, bool) ? is_boolean_flag : __is_same(T, char) ? is_character_flag : 0;
    return {&value, unsigned(sizeof(T) > 8 ? 0 : sizeof(T) | flags | (__is_signed(T) ? is_signed_flag : 0)), 0};
  } else if constexpr (__is_convertible(T, bool) && !__is_pointer(decltype(&value))) {
    // An element of a `vector<bool>` or a `bitset`, whose `&` gives an iterator: a word's address and a mask.
    auto parts = __builtin_addressof(value);
    return {((void **)parts)[0], 4 | is_boolean_flag, ((unsigned *)parts)[1]};
  }
  return {(const void *)__builtin_addressof(value), 0, 0};
}

struct Loop {
  int line;
  unsigned long long passes, first, latest;
};
struct Statement {
  int line;
  unsigned long long count;
};
Loop loop_table[LANDGRAB_SITES];
Statement statement_table[LANDGRAB_SITES];
long long index_table[LANDGRAB_SITES][4];
unsigned long long statements_run;
int latest_line, window_size = host_window();
bool is_polling;

__attribute__((import_module("wasi_snapshot_preview1"), import_name("sched_yield"))) int yield();

__attribute__((noinline)) void on_statement(int site, int line) {
  if (is_polling) is_polling = host_poll(latest_line, 0);
  latest_line = statement_table[site].line = line;
  statement_table[site].count++;
  if (++statements_run % 1024 == 0) yield();
}
__attribute__((noinline)) void on_loop(int site, int line) { loop_table[site] = {line, 0, statements_run, statements_run}; }
__attribute__((noinline)) void on_pass(int site) {
  on_statement(site, loop_table[site].line);
  loop_table[site].passes++;
  loop_table[site].latest = statements_run;
}

// The variables in scope, callers' too, as a list on the stack.
struct Variable {
  static Variable *innermost;
  Variable *outer;
  const char *name;
  Value value;
  template <class T> Variable(const char *name, const T &value, bool is_reference) { enter(name, value_of(value), is_reference); }
  __attribute__((noinline)) void enter(const char *own_name, const Value &own_value, bool is_reference) {
    outer = innermost, name = own_name, value = own_value, innermost = this;
    if (is_reference && value.type) is_polling = host_bind(this, &value);
  }
  __attribute__((noinline)) ~Variable() {
    if (is_polling) is_polling = host_poll(latest_line, this);
    innermost = outer;
  }
};
Variable *Variable::innermost;

template <class T, class Pick> auto field_of(T &whole, Pick pick, int) -> decltype(*pick(whole)) { return *pick(whole); }
template <class T, class Pick> Pick field_of(T &, Pick pick, long) { return pick; }

__attribute__((export_name("list_variables"))) void list_variables() {
  int room = 200;
  for (Variable *each = Variable::innermost; each && room--; each = each->outer)
    if (each->value.type) host_variable(each->name, &each->value);
}

const int bulk_lines[] = {LANDGRAB_BULK_LINES};

// Called once the run has ended, in whatever way.
__attribute__((export_name("report_counts"))) void report_counts() {
  host_poll(latest_line, 0);
  for (auto &each : statement_table) host_tally('c', each.line, each.count, 0);
  for (auto &each : loop_table) host_tally('l', each.line, each.passes, each.latest - each.first);
  for (int line : bulk_lines) host_tally('b', line, 0, 0);
  host_tally('e', latest_line, 0, 0);
}

template <class T> T &&on_index(int site, int place, T &&index) {
  using Plain = __remove_cvref(T);
  if constexpr (__is_integral(Plain) || __is_enum(Plain)) {
    // An unsigned index that has wrapped round is meant as a negative one.
    index_table[site][place] = __is_same(Plain, char) ? 1ll << 62 : sizeof index == 4 ? (long long)int(index) : (long long)index;
  } else {
    index_table[site][place] = 1ll << 62;
  }
  return static_cast<T &&>(index);
}

// An array of variable length cannot be a template's argument, so it is passed as nothing.
template <class T> const T &whole_of(const T &array) { return array; }
inline int whole_of(const volatile void *) { return 0; }

template <class T, unsigned long count> long length_of(const T (&)[count], int) { return count; }
template <class T> auto length_of(const T &array, int) -> decltype(array[0], long(array.size())) { return array.size(); }
template <class T> void length_of(const T &, long) {}
template <class T> constexpr bool has_length = !__is_same(decltype(length_of(*(const T *)0, 0)), void);
// A string's last element is followed by one that may be read.
template <class T> auto spare_of(const T &text, int) -> decltype(text.c_str(), 1) { return 1; }
template <class T> int spare_of(const T &, long) { return 0; }

template <int rank, class T> bool is_stray(const T &array, const long long *indices) {
  if constexpr (rank > 0 && has_length<T>) {
    return *indices < 0 || *indices >= length_of(array, 0) + spare_of(array, 0) || is_stray<rank - 1>(array[*indices], indices + 1);
  }
  return false;
}

template <int rank, int place, class T> void list_elements(const T &array, long long *indices) {
  if constexpr (place == rank) {
    Value value = value_of(array);
    if (value.type) host_element(indices, rank, &value);
  } else if constexpr (has_length<T>) {
    for (long index = 0; index < length_of(array, 0) && index < window_size; index++)
      indices[place] = index, list_elements<rank, place + 1>(array[index], indices);
  }
}

// It lasts to the end of the expression, in which a function or a stream may change the element.
struct Loan {
  __attribute__((noinline)) ~Loan() {
    if (is_polling) is_polling = host_poll(latest_line, this);
  }
};

__attribute__((noinline)) bool is_in_window(const long long *indices, int rank, bool is_stray) {
  for (int place = 0; place < rank; place++)
    if (indices[place] == 1ll << 62 || (!is_stray && (indices[place] >= window_size || indices[place] <= -window_size))) return false;
  return true;
}

template <int rank, class Array> __attribute__((noinline)) void announce(int site, const char *label, char how, Value value, const Array &array, const Loan *loan) {
  long long *indices = index_table[site], others[4];
  if (is_polling) is_polling = host_poll(latest_line, 0);
  if (is_stray<rank>(array, indices)) value.type = is_stray_flag;
  if (!is_in_window(indices, rank, value.type == is_stray_flag)) return;
  if (host_access(label, how, indices, rank, &value, false)) {
    if constexpr (rank < 4) list_elements<rank, 0>(array, others);
    host_access(label, how, indices, rank, &value, true);
  }
  is_polling |= how == 'w' || (loan && host_bind(loan, &value));
}

template <int rank, class T, class Array> T on_access(int site, const char *label, char how, T &&element, const Array &array, const Loan *loan = 0) {
  announce<rank>(site, label, how, value_of(element), array, loan);
  return static_cast<T &&>(element);
}
// Nor can a row of such an array be one. `long` makes this the second choice.
template <int rank, class T> T *on_access(long, const char *, char, T *row, int, const Loan * = 0) { return row; }
inline const Loan *lend(const Loan &loan = Loan()) { return &loan; }
}
