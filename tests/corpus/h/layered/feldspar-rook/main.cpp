#include <iostream>
#include "Graph.h"

int main() {
    int W, H, D, s = 0, t = 0;
    std::cout << "== Layered Maze Solver ==\n";
    std::cout << "Width: "; std::cin >> W;
    std::cout << "Height: "; std::cin >> H;
    std::cout << "Depth: "; std::cin >> D;
    std::cout << "Map:\n";
    Graph g(W * H * D);
    std::vector<std::string> r(H * D);
    for (int i = 0; i < H * D; ++i) {
        std::cin >> r[i];
        for (int j = 0; j < W; ++j) {
            int id = i * W + j;
            if (r[i][j] == 'X') continue;
            if (r[i][j] == 'S') s = id;
            if (r[i][j] == 'E') t = id;
            if (j && r[i][j - 1] != 'X') g.connect(id, id - 1, "West", "East");
            if (i % H && r[i - 1][j] != 'X') g.connect(id, id - W, "North", "South");
            if (i >= H && r[i - H][j] != 'X') g.connect(id, id - W * H, "Up", "Down");
        }
    }
    std::list<std::string> p;
    if (!g.shortest(s, t, p)) {
        std::cout << "No valid path exists.\n";
        return 1;
    }
    std::cout << "Fastest path:\nSTART";
    for (auto &m : p) std::cout << " > " << m;
    std::cout << " > EXIT\nTotal steps: " << p.size() << "\n";
}
