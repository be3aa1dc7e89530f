#include <iostream>
#include <map>
#include <queue>
#include <string>
#include <vector>

class Maze {
    int width = 0, height = 0, depth = 0, source = 0, target = 0;
    std::map<int, std::vector<std::pair<int, const char*>>> adjacency;
    int vertex(int x, int y, int z) const { return z * width * height + y * height + x; }

public:
    friend std::istream& operator>>(std::istream& in, Maze& m) {
        std::cout << "Dimensions (W H D) >> ";
        in >> m.width >> m.height >> m.depth;
        std::cout << "Layout >>\n";
        std::vector<std::vector<std::string>> t(m.depth, std::vector<std::string>(m.height));
        for (auto& layer : t) for (auto& row : layer) in >> row;
        for (int z = 0; z < m.depth; ++z)
            for (int y = 0; y < m.height; ++y)
                for (int x = 0; x < m.width; ++x) {
                    if (t[z][y][x] == 'X') continue;
                    const int v = m.vertex(x, y, z);
                    if (t[z][y][x] == 'S') m.source = v;
                    if (t[z][y][x] == 'E') m.target = v;
                    auto link = [&](int a, int b, int c, const char* name) {
                        if (a < 0 || b < 0 || c < 0 || a >= m.width || b >= m.height || c >= m.depth) return;
                        if (t[c][b][a] != 'X') m.adjacency[v].emplace_back(m.vertex(a, b, c), name);
                    };
                    link(x, y - 1, z, "North"); link(x, y + 1, z, "South");
                    link(x + 1, y, z, "East");  link(x - 1, y, z, "West");
                    link(x, y, z - 1, "Up");    link(x, y, z + 1, "Down");
                }
        return in;
    }

    void report() {
        struct State { int at, cost; std::string text; };
        std::map<int, bool> seen{{source, true}};
        std::queue<State> open;
        for (open.push({source, 0, "START"}); !open.empty(); open.pop()) {
            const State s = open.front();
            if (s.at == target) {
                std::cout << "Status : solved\nMoves  : " << s.cost << "\nRoute  : " << s.text << " -> EXIT\n";
                return;
            }
            for (auto& e : adjacency[s.at])
                if (!seen[e.first]) {
                    seen[e.first] = true;
                    open.push({e.first, s.cost + 1, s.text + " -> " + e.second});
                }
        }
        std::cout << "Status : no route exists\n";
    }
};

int main() {
    Maze maze;
    std::cin >> maze;
    std::cout << std::string(40, '=') << '\n';
    maze.report();
    std::cout << std::string(40, '=') << '\n';
}
