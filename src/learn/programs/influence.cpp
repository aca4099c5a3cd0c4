#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int DOWN[] = {0, 0, -1, -1, 1, 1};
const int RIGHT[] = {-1, 1, 0, 1, -1, 0};

int main() {
    int sets;
    cin >> sets;
    for (int number = 1; number <= sets; number++) {
        // 1. Read a board.
        int players, side;
        cin >> players >> side;
        char owner[26][26];
        for (int r = 0; r < side; r++)
            for (int c = 0; c < side; c++) cin >> owner[r][c];
        vector<int> best(players);

        // 2. Search from all the pieces, for owners and distances.
        // Without pieces, any move is near enough.
        vector<vector<int>> steps(side, vector<int>(side, 2 * side));
        queue<pair<int, int>> cells;
        for (int r = 0; r < side; r++)
            for (int c = 0; c < side; c++)
                if (owner[r][c] != '.') {
                    steps[r][c] = 0;
                    cells.push({r, c});
                }
        for (; !cells.empty(); cells.pop()) {
            auto [r, c] = cells.front();
            for (int way = 0; way < 6; way++) {
                int y = r + DOWN[way], x = c + RIGHT[way];
                if (min(y, x) < 0 || max(y, x) >= side) continue;
                if (owner[y][x] == '.') {
                    owner[y][x] = owner[r][c];
                    steps[y][x] = steps[r][c] + 1;
                    cells.push({y, x});
                } else if (steps[y][x] == steps[r][c] + 1) {
                    if (owner[y][x] != owner[r][c]) owner[y][x] = '=';
                }
            }
        }

        // 3. Put each player's Influence after one move in best.
        for (int player = 0; player < players; player++) {
            int gain[26][26] = {}, most = 0;
            for (int cell = 0; cell < side * side; cell++) {
                int r = cell / side, c = cell % side, far = steps[r][c];
                if (owner[r][c] == "!@#$"[player]) {
                    best[player]++;
                    continue;
                }
                for (int y = max(0, r-far+1); y < min(side, r+far); y++)
                    for (int x = max(0, c-far+1); x < min(side, c+far); x++)
                        if (abs(y - r + x - c) < far)
                            most = max(most, ++gain[y][x]);
            }
            best[player] += most;
        }

        // 4. Print the answer.
        cout << "DATA SET #" << number << "\n";
        for (int influence : best) cout << influence << "\n";
    }
}
