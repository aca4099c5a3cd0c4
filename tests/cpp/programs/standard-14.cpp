// Prints: 2 1
#include <iostream>
using namespace std;
int size = 2;
int main() { cout << size << ' ' << string("x").size(); }
