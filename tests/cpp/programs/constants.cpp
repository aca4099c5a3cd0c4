// Prints: 10 11 4 1000 31 1 1 1 1 1
#include <cmath>
#include <iostream>
using namespace std;
constexpr double PI = acos(-1.0), ROOT = std::sqrt(2), E = exp(1), LN = log(10), QUARTER = atan(1);
const int BITS = log2(1000) + 1;
char a[BITS], b[int(log2(1024)) + 1], c[int(log10(1000)) + 1], d[int(pow(10, 3))], e[int(floor(sqrt(1000)))];
int main() {
  double n; cin >> n;
  cout << sizeof a << ' ' << sizeof b << ' ' << sizeof c << ' ' << sizeof d << ' ' << sizeof e << ' ' << (PI == acos(2 - n))
       << ' ' << (ROOT == sqrt(n - 1)) << ' ' << (E == exp(n - 2)) << ' ' << (LN == log(n + 7)) << ' ' << (4 * QUARTER == PI);
}
