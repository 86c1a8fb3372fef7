// Game Center (Lucky Pick).
#include <bits/stdc++.h>
using namespace std;

// Given rows such as "12#45#33", return the best positions, such as "3#1", row by row.
vector<string> amount_value(int n, vector<string>& rows) {
    throw logic_error("write amount_value");
}

// ---- Standard input and output. A box that calls the function needs only what is above. ----

#include <iostream>
#include <string>
#include <vector>

int main() {
    int n;
    std::cin >> n;
    std::vector<std::string> rows(n);
    for (std::string& row : rows) std::cin >> row;
    for (const auto& position : amount_value(n, rows)) std::cout << position << '\n';
}
