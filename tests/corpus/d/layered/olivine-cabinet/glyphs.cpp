// Output in signs, so that everyone in our flat can read it.
// The graph is an array-based adjacency list (offsets + one arc array).
#include <iostream>
#include <string>
#include <vector>

struct Arc { int to, sign; };
static const char *SIGN[] = {"←", "→", "↑", "↓", "⏫", "⏬"};

int main() {
    int size[3];
    const char *ask[] = {"W ↔ ", "H ↕ ", "D ≡ "};
    for (int a = 0; a < 3; ++a) {
        std::cout << ask[a];
        std::cin >> size[a];
    }
    std::cout << "▦ ?\n";
    const int stride[] = {1, size[0], size[0] * size[1]}, n = stride[2] * size[2];
    std::string cell(n, 'X');
    for (char &c : cell) std::cin >> c;

    std::vector<int> offset{0};
    std::vector<Arc> arcs;
    for (int v = 0; v < n; ++v) {
        for (int k = 0; k < 6 && cell[v] != 'X'; ++k) {
            int a = k / 2, step = k % 2 ? 1 : -1, at = v / stride[a] % size[a] + step;
            if (at >= 0 && at < size[a] && cell[v + step * stride[a]] != 'X')
                arcs.push_back({v + step * stride[a], k});
        }
        offset.push_back(arcs.size());
    }

    const int s = cell.find('S'), e = cell.find('E');
    std::vector<Arc> onward(n, {-1, 0});
    std::vector<int> order{e};
    onward[e].to = e;
    for (size_t i = 0; i < order.size(); ++i)
        for (int u = order[i], j = offset[u]; j < offset[u + 1]; ++j)
            if (onward[arcs[j].to].to < 0) {
                onward[arcs[j].to] = {u, arcs[j].sign ^ 1};
                order.push_back(arcs[j].to);
            }

    if (onward[s].to < 0) {
        std::cout << "🚶 ⛔ 🚪  (no path)\n";
        return 0;
    }
    std::cout << "key: ↑ north, ↓ south, ← west, → east, ⏫ layer up, ⏬ layer down, 👣 steps\n\n🚶";
    int steps = 0;
    for (int v = s; v != e; v = onward[v].to, ++steps) std::cout << ' ' << SIGN[onward[v].sign];
    std::cout << " 🚪\n👣 " << steps << '\n';
}
