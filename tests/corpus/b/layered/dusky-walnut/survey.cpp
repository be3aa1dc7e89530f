#include <array>
#include <cstdio>
#include <iostream>
#include <string>
#include "graph.hpp"
using Point = std::array<int, 3>;

int main() {
    std::puts("Survey input: W, H, D, then the rows");
    int w, h, d;
    if (!(std::cin >> w >> h >> d)) return 1;
    Graph<Point> g;
    Point s{}, e{};
    for (int r = 0; r < h * d; ++r) {
        std::string row;
        std::cin >> row;
        for (int c = 0; c < w; ++c) {
            if (row[c] == 'X') continue;
            Point p{r / h, r % h, c};
            g.adj[p];
            if (row[c] == 'S') s = p;
            if (row[c] == 'E') e = p;
            for (int axis = 0; axis < 3; ++axis) {
                Point q = p;
                --q[axis];
                if (g.adj.count(q)) { g.adj[p].push_back(q); g.adj[q].push_back(p); }
            }
        }
    }
    auto p = g.path(s, e);
    if (p.empty()) { std::puts("Finding: there is no valid path."); return 0; }
    const char *names[3][2] = {{"Up", "Down"}, {"North", "South"}, {"West", "East"}};
    const char *rule = "+-----+-------+-------+-----+-----+";
    std::printf("%s\n|  #  | move  | layer | row | col |\n%s\n", rule, rule);
    for (size_t i = 0; i < p.size(); ++i) {
        const char *m = "start";
        for (int a = 0; i && a < 3; ++a)
            if (p[i][a] != p[i - 1][a]) m = names[a][p[i][a] > p[i - 1][a]];
        std::printf("| %3zu | %-5s | %5d | %3d | %3d |\n", i, m, p[i][0] + 1, p[i][1] + 1, p[i][2] + 1);
    }
    std::printf("%s\nOpen cells surveyed: %zu\nMinimum number of steps: %zu\n", rule, g.adj.size(), p.size() - 1);
}
