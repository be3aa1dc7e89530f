#include <iostream>
#include <string>
#include <unordered_map>
#include <vector>

struct Hop { int node; char letter; };

static std::vector<Hop> bfs(std::unordered_map<int, std::vector<Hop>> &graph, int s, int e) {
    std::unordered_map<int, Hop> from{{s, {s, 0}}};
    std::vector<int> level{s};
    while (!level.empty()) {
        std::vector<int> next;
        for (int v : level)
            for (Hop hop : graph[v])
                if (from.insert({hop.node, {v, hop.letter}}).second) next.push_back(hop.node);
        level.swap(next);
    }
    std::vector<Hop> path;
    if (!from.count(e)) return path;
    for (int v = e; v != s; v = from[v].node) path.insert(path.begin(), Hop{v, from[v].letter});
    path.insert(path.begin(), Hop{s, 0});
    return path;
}

int main() {
    int w, h, d;
    std::cin >> w >> h >> d;
    std::vector<std::string> rows(h * d);
    for (auto &r : rows) std::cin >> r;
    std::unordered_map<int, std::vector<Hop>> graph;
    int s = 0, e = 0;
    for (int r = 0; r < h * d; ++r)
        for (int c = 0; c < w; ++c) {
            if (rows[r][c] == 'X') continue;
            auto edge = [&](bool inside, int r2, int c2, char k) {
                if (inside && rows[r2][c2] != 'X') graph[r * w + c].push_back({r2 * w + c2, k});
            };
            edge(r % h > 0, r - 1, c, 'N');
            edge(c + 1 < w, r, c + 1, 'E');
            edge(r % h + 1 < h, r + 1, c, 'S');
            edge(c > 0, r, c - 1, 'W');
            edge(r >= h, r - h, c, 'U');
            edge(r + h < h * d, r + h, c, 'D');
            if (rows[r][c] == 'S') s = r * w + c;
            if (rows[r][c] == 'E') e = r * w + c;
        }
    auto path = bfs(graph, s, e);
    std::cout << "---\nmaze:\n  width: " << w << "\n  height: " << h << "\n  depth: " << d << "\nsolution:\n";
    if (path.empty()) { std::cout << "  found: false\n"; return 0; }
    std::cout << "  found: true\n  steps: " << path.size() << "\n  directions:\n";
    for (size_t i = 1; i < path.size(); ++i) std::cout << "    - " << path[i].letter << "\n";
}
