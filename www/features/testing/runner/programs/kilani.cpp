#include <bits/stdc++.h>
using namespace std;
using Cells = vector<pair<int, int>>;

const int DY[] = {-1, 1, 0, 0}, DX[] = {0, 0, -1, 1};
int n, m, p, speed[9], total[9];
char grid[1002][1002];
Cells fronts[9];

Cells spread(int player, Cells layer) {
    for (int step = 0; step < speed[player]; step++) {
        Cells taken;
        for (auto [r, c] : layer)
            for (int way = 0; way < 4; way++) {
                int y = r + DY[way], x = c + DX[way];
                if (grid[y][x] != '.') continue;
                grid[y][x] = '#';
                taken.push_back({y, x});
            }
        total[player] += taken.size();
        layer = taken;
        if (layer.empty()) break;
    }
    return layer;
}

int main() {
    scanf("%d %d %d", &n, &m, &p);
    for (int i = 0; i < p; i++) scanf("%d", &speed[i]);
    for (int r = 1; r <= n; r++) {
        scanf("%s", grid[r] + 1);
        for (int c = 1; c <= m; c++)
            if (isdigit(grid[r][c])) {
                fronts[grid[r][c] - '1'].push_back({r, c});
                total[grid[r][c] - '1']++;
            }
    }
    for (bool moved = true; moved;) {
        moved = false;
        for (int player = 0; player < p; player++) {
            Cells next = spread(player, fronts[player]);
            moved |= !next.empty();
            fronts[player] = next;
        }
    }
    for (int i = 0; i < p; i++) printf("%d ", total[i]);
}
