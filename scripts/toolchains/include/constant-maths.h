// GCC works out these functions while it compiles, so programs use them in constants. The 113 bits of a long double
// leave room for each result to round to the right double.
#pragma once

#include <cmath>

namespace __landgrab {
typedef long double Real;

constexpr Real floor(Real x) { return (long long)x - ((long long)x > x); }
constexpr Real ceil(Real x) { return -floor(-x); }
constexpr Real round(Real x) { return x < 0 ? -floor(0.5 - x) : floor(x + 0.5); }
constexpr Real fabs(Real x) { return x < 0 ? -x : x; }

constexpr Real sqrt(Real x) {
  Real root = x + 1;
  while (x > 0 && (root + x / root) / 2 < root) root = (root + x / root) / 2;
  return x > 0 ? root : 0;
}

// x + sign x³/3 + x⁵/5 + …, which is atanh x for a sign of 1, and atan x for -1.
constexpr Real odd_series(Real x, int sign) {
  Real sum = 0, power = x;
  for (int n = 1; n < 200; n += 2, power *= sign * x * x) sum += power / n;
  return sum;
}

constexpr Real LN2 = 2 * odd_series(1 / 3.0L, 1);
constexpr Real log2(Real x) {
  return x >= 2 ? log2(x / 2) + 1 : x < 1 ? log2(x * 2) - 1 : 2 * odd_series((x - 1) / (x + 1), 1) / LN2;
}
constexpr Real log(Real x) { return log2(x) * LN2; }
constexpr Real log10(Real x) { return log2(x) / log2(10); }

constexpr Real exp(Real x) {
  Real sum = 0, term = 1;
  for (int n = 1; n < 400 && term > sum * 1e-40L; term *= fabs(x) / n++) sum += term;
  return x < 0 ? 1 / sum : sum;
}
constexpr Real pow(Real x, Real y) { return y >= 1 ? x * pow(x, y - 1) : y == 0 ? 1 : exp(y * log(x)); }

constexpr Real atan(Real x) { return fabs(x) > 0.5 ? 2 * atan(x / (1 + sqrt(1 + x * x))) : odd_series(x, -1); }
constexpr Real asin(Real x) { return 2 * atan(x / (1 + sqrt(1 - x * x))); }
constexpr Real acos(Real x) { return 2 * atan(1) - asin(x); }
}

#define CONSTANT(name)                                                                                  \
  namespace std {                                                                                       \
  template <class... T> constexpr auto __own_##name(T... x) -> decltype(name(x...)) {                   \
    return __builtin_is_constant_evaluated() ? decltype(name(x...))(__landgrab::name(x...)) : name(x...); \
  }                                                                                                     \
  }                                                                                                     \
  using std::__own_##name;
CONSTANT(floor) CONSTANT(ceil) CONSTANT(round) CONSTANT(fabs) CONSTANT(sqrt) CONSTANT(log2) CONSTANT(log)
CONSTANT(log10) CONSTANT(exp) CONSTANT(pow) CONSTANT(atan) CONSTANT(asin) CONSTANT(acos)
#undef CONSTANT

#define floor __own_floor
#define ceil __own_ceil
#define round __own_round
#define fabs __own_fabs
#define sqrt __own_sqrt
#define log2 __own_log2
#define log __own_log
#define log10 __own_log10
#define exp __own_exp
#define pow __own_pow
#define atan __own_atan
#define asin __own_asin
#define acos __own_acos
