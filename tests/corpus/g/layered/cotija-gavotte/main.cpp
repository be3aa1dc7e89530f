#include <iostream>
#include "Planner.h"

int main() {
    int w, h, d;
    std::cout << "[INPUT] W, H, D followed by the map\n";
    if (!(std::cin >> w >> h >> d)) return 1;
    std::vector<std::string> rows(h * d);
    for (auto &r : rows) std::cin >> r;
    std::cout << "[INFO ] map " << w << "x" << h << "x" << d << " converted to adjacency lists\n";
    std::cout << "[INFO ] running A*\n";
    const std::string moves = Planner(w, h, rows).plan();
    if (moves.empty()) {
        std::cout << "[WARN ] goal is unreachable\n";
        return 0;
    }
    std::cout << "[ OK  ] best cost = " << moves.size() << "\n[ OK  ] plan =";
    for (char m : moves) std::cout << " <" << m << ">";
    std::cout << "\n";
}
