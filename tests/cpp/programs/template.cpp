// Prints: 3 6 3 0 2 1 100%I64d 1 least1 7 true
#include <bits/stdc++.h>
#include <ext/pb_ds/assoc_container.hpp>
#include <ext/pb_ds/trie_policy.hpp>
#include <sys/mman.h>
#include <sys/resource.h>
#ifndef __aarch64__
#include <immintrin.h>
#pragma GCC target("popcnt")
#endif
#pragma GCC optimize("O3")
using namespace std;
using namespace __gnu_pbds;
typedef tree<int, null_type, less<int>, rb_tree_tag, tree_order_statistics_node_update> Ranked;
typedef trie<string, null_type, trie_string_access_traits<>, pat_trie_tag, trie_prefix_search_node_update> Prefixes;
struct Cell { long long cost; bool operator<(Cell &other) { return cost < other.cost; } };
#define int long long
int big[25000000];
Cell cells[2] = {{2}, {1}};
main() {
  rlimit stack;
  getrlimit(RLIMIT_STACK, &stack), setrlimit(RLIMIT_STACK, &stack);
  register int i; int n; uint seven = 7;
  freopen("/dev/stdin", "r", stdin);
  try { scanf("%lld", &n); } catch (const exception &error) { puts(error.what()); }
  int seen[n + 1] = {0}, other = 2;
  for (i = 0; i < n; i++) big[24999999 - i]++;
  cout << n << ' ' << __gcd(12LL, 18LL) << ' ' << __lg(8) << ' ' << seen[n] << ' ' << other << ' ' << big[24999999];
  printf(" 100%%I64d %d", signed(max(int64_t(1), 0L)));
  random_shuffle(cells, cells + 2), sort(cells, cells + 2);
  cout << " least" << cells[0].cost << ' ' << seven << ' ' << getenv("ONLINE_JUDGE") << flush;
  _exit(0);
}
