// Prints: 2
#include <cstdio>
#include <queue>
struct Cell { int x, y; };
int main() { std::queue<Cell> cells; cells.emplace(1, 2); printf("%d", cells.front().y); }
