// Prints: 3 0 10
#include <bitset>
#include <iostream>
using namespace std;
char map[9][9], visit[3];
int main() { cin >> map[0] + 1; cout << map[0][1] << ' ' << int(visit[0]) << ' ' << bitset<2>().set(1); }
