#include <bits/stdc++.h>
using namespace std;

int side;

int steps(int a, int b) {
    int down = a / side - b / side;
    int right = a % side - b % side;
    return max({abs(down), abs(right), abs(down + right)});
}

int best(const string &board, char symbol) {
    int cells = board.size(), most = 0;
    vector<int> own(cells, 999), rival(cells, 999);
    for (int piece = 0; piece < cells; piece++) {
        if (board[piece] == '.') continue;
        auto &near = board[piece] == symbol ? own : rival;
        for (int cell = 0; cell < cells; cell++)
            near[cell] = min(near[cell], steps(piece, cell));
    }
    for (int move = 0; move < cells; move++) {
        int held = 0;
        for (int cell = 0; cell < cells; cell++) {
            int mine = own[cell];
            if (board[move] == '.')
                mine = min(mine, steps(move, cell));
            held += mine < rival[cell];
        }
        most = max(most, held);
    }
    return most;
}

int main() {
    int sets, players;
    cin >> sets;
    for (int number = 1; number <= sets; number++) {
        cin >> players >> side;
        string board(side * side, '.');
        for (char &symbol : board) cin >> symbol;
        cout << "DATA SET #" << number << "\n";
        for (int player = 0; player < players; player++)
            cout << best(board, "!@#$"[player]) << "\n";
    }
}
