// Prints: 1 -1 0 0 5 0 x 0 0 2 0 {};
#include <bits/stdc++.h>
using namespace std;
struct Mixed { int number; vector<int> list; };
void soil() { volatile int junk[999]; for (auto &each : junk) each = 77; }
void show(int n) {
  int sizes[] = {2, 3}, fixed[2] = {5};
  set<int> sets[n] = {};
  int last[n] = {-1}, grid[n][sizes[1]] = {{0}}; string words[n] {"x"};
  Mixed mixed[n] = {};
  pair<int, int> pairs[n] = {{1, 2},
                             {3, 4}};
  sets[1].insert(4), sets[1].insert(4);
  cout << sets[1].size() << ' ' << last[0] << ' ' << last[n - 1] << ' ' << grid[n - 1][2] << ' ' << fixed[0] << ' '
       << fixed[1] << ' ' << words[0] << words[1] << ' ' << mixed[2].number << ' ' << mixed[2].list.size() << ' '
       << pairs[0].second << ' ' << pairs[2].first << " {};";
}
int main(int, const char *[], char **) {
  int n; ifstream("/dev/stdin") >> n;
  soil(), show(n);
}
