// Competitive Foraging.
#include <bits/stdc++.h>
using namespace std;

class Solution {
public:
    // Return the shortest winning moves; of those, the first in the order U, D, L, R, S.
    string competitiveForaging(vector<string>& grid) {
        throw logic_error("write competitiveForaging");
    }
};

// ---- Standard input and output. A box that calls the function needs only what is above. ----

#include <iostream>
#include <string>
#include <vector>

int main() {
    std::vector<std::string> grid;
    for (std::string row; std::cin >> row;) grid.push_back(row);
    std::cout << Solution().competitiveForaging(grid) << '\n';
}
