// Bot Saves Princess 2.
#include <bits/stdc++.h>
using namespace std;

// Print UP, DOWN, LEFT or RIGHT: a step from row r, column c towards the p in the grid.
void nextMove(int n, int r, int c, vector<string> grid) {
    throw logic_error("write nextMove");
}

// ---- Standard input and output. A box that calls the function needs only what is above. ----

#include <iostream>
#include <string>
#include <vector>

int main() {
    int n, r, c;
    std::cin >> n >> r >> c;
    std::vector<std::string> grid(n);
    for (std::string& row : grid) std::cin >> row;
    nextMove(n, r, c, grid);
}
