#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int DOWN[] = {-1, 1, 0, 0}, RIGHT[] = {0, 0, -1, 1};

int main() {
    // 1. Read the board, and count the castles.
    int rows, columns, players;
    cin >> rows >> columns >> players;
    vector<int> speed(players), total(players);
    vector<string> grid(rows);
    for (int &steps : speed) cin >> steps;
    for (string &row : grid) {
        cin >> row;
        for (char symbol : row)
            if (isdigit(symbol)) total[symbol - '1']++;
    }

    // 2. Queue each player's castles.
    vector<queue<pair<int, int>>> queues(players);
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < columns; c++)
            if (isdigit(grid[r][c]))
                queues[grid[r][c] - '1'].push({r, c});

    // 3. Take turns, and add each cell taken to total.
    auto step = [&](int player) {
        auto &cells = queues[player];
        for (int count = cells.size(); count > 0; count--) {
            auto [r, c] = cells.front();
            cells.pop();
            for (int way = 0; way < 4; way++) {
                int y = r + DOWN[way], x = c + RIGHT[way];
                if (y < 0 || y >= rows) continue;
                if (x < 0 || x >= columns) continue;
                if (grid[y][x] != '.') continue;
                grid[y][x] = '1' + player;
                total[player]++;
                cells.push({y, x});
            }
        }
    };
    for (bool hasCells = true; hasCells;) {
        hasCells = false;
        for (int player = 0; player < players; player++)
            for (int i = 0; i < speed[player]; i++) {
                if (queues[player].empty()) break;
                step(player);
                hasCells = true;
            }
    }

    // 4. Print each player's number of cells.
    for (int cells : total) cout << cells << " ";
    cout << "\n";
}
