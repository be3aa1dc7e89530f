// Prints the route as a run-length tool path, like on our shop's mill.
#include <iostream>
#include <string>
#include <vector>

struct Arc { int from, to; const char *name; };

int main() {
    int w, h, d;
    std::cout << "; enter W H D and the map\n";
    std::cin >> w >> h >> d;
    std::string stock;
    for (std::string r; (int)stock.size() < w * h * d && std::cin >> r;) stock += r;
    const int n = stock.size(), INF = 1 << 29;
    std::vector<std::vector<Arc>> adj(n);
    const int stride[] = {1, w, w * h}, extent[] = {w, h, d};
    const char *plus[] = {"EAST", "SOUTH", "DOWN"}, *minus[] = {"WEST", "NORTH", "UP"};
    for (int i = 0; i < n; i++)
        for (int a = 0; a < 3; a++) {
            int j = i + stride[a];
            if (i / stride[a] % extent[a] == extent[a] - 1 || stock[i] == 'X' || stock[j] == 'X') continue;
            adj[i].push_back({i, j, plus[a]});
            adj[j].push_back({j, i, minus[a]});
        }
    // Bellman-Ford
    int s = stock.find('S'), e = stock.find('E');
    std::vector<int> cost(n, INF);
    std::vector<Arc> next(n);
    cost[e] = 0;
    for (bool changed = true; changed;) {
        changed = false;
        for (auto &list : adj)
            for (Arc &a : list)
                if (cost[a.to] + 1 < cost[a.from]) {
                    cost[a.from] = cost[a.to] + 1;
                    next[a.from] = a;
                    changed = true;
                }
    }
    if (cost[s] == INF) { std::cout << "ALARM: NO PATH FROM START TO EXIT\n"; return 0; }
    std::cout << "BEGIN PATH\n";
    for (int v = s; v != e;) {
        const char *name = next[v].name;
        int run = 0;
        while (v != e && next[v].name == name) { v = next[v].to; run++; }
        std::cout << "  " << name << " x" << run << "\n";
    }
    std::cout << "END PATH\nTOTAL TRAVEL " << cost[s] << " STEPS\n";
}
