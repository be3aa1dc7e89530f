#include <array>
#include <iostream>
#include <map>
#include <set>
#include <string>
#include <vector>
using P = std::array<int, 3>;
std::map<P, std::vector<std::pair<P, std::string>>> G;
P src, dst;

int heuristic(const P &p) {
    int sum = 0;
    for (int i = 0; i < 3; i++) sum += (p[i] - dst[i]) * (p[i] - dst[i]);
    return sum;
}

void read() {
    int w, h, d;
    std::cout << "width height depth: ";
    std::cin >> w >> h >> d;
    std::cout << "maze:\n";
    G.clear();
    const char *back[] = {"up", "north", "west"}, *fwd[] = {"down", "south", "east"};
    for (int z = 0; z < d; z++) for (int y = 0; y < h; y++) for (int x = 0; x < w; x++) {
        char c;
        std::cin >> c;
        if (c == 'X') continue;
        P p{z, y, x};
        G[p];
        if (c == 'S') src = p;
        if (c == 'E') dst = p;
        for (int i = 0; i < 3; i++) {
            P q = p;
            q[i]--;
            if (G.count(q)) { G[p].push_back({q, back[i]}); G[q].push_back({p, fwd[i]}); }
        }
    }
}

void search() {
    std::map<P, int> cost{{src, 0}};
    std::map<P, std::string> text;
    std::set<std::pair<int, P>> open{{heuristic(src), src}};
    while (!open.empty()) {
        P p = open.begin()->second;
        open.erase(open.begin());
        if (p == dst) { std::cout << "optimal cost = " << cost[p] << "\noptimal path =" << text[p] << "\n"; return; }
        for (auto &e : G[p])
            if (!cost.count(e.first) || cost[p] + 1 < cost[e.first]) {
                cost[e.first] = cost[p] + 1;
                text[e.first] = text[p] + " " + e.second;
                open.insert({cost[e.first] + heuristic(e.first), e.first});
            }
    }
    std::cout << "exit cannot be reached\n";
}

int main() {
    read();
    char c;
    while (std::cout << "[s]olve, [n]ew maze, [q]uit? ", std::cin >> c && c != 'q') {
        if (c == 's') search();
        if (c == 'n') read();
    }
}
