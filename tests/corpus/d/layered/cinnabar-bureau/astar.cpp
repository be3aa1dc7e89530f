#include <array>
#include <iostream>
#include <map>
#include <set>
#include <string>
#include <vector>
using P = std::array<int, 3>;

struct Mission {
    std::map<P, std::vector<std::pair<P, std::string>>> adj;
    P drone{}, pad{};

    void upload() {
        int w = 0, h = 0, d = 0;
        std::cout << "Grid size (W H D): ";
        std::cin >> w >> h >> d;
        std::cout << "Obstacle map:\n";
        adj.clear();
        for (int z = 0; z < d; z++) for (int y = 0; y < h; y++) for (int x = 0; x < w; x++) {
            char c;
            std::cin >> c;
            if (c != 'X') adj[{x, y, z}];
            if (c == 'S') drone = {x, y, z};
            if (c == 'E') pad = {x, y, z};
        }
        const char *name[3][2] = {{"WEST", "EAST"}, {"NORTH", "SOUTH"}, {"UP", "DOWN"}};
        for (auto &node : adj) for (int a = 0; a < 3; a++) for (int s = 0; s < 2; s++) {
            P q = node.first;
            q[a] += 2 * s - 1;
            if (adj.count(q)) node.second.push_back({q, name[a][s]});
        }
    }

    int heuristic(const P &p) const {
        int sum = 0;
        for (int a = 0; a < 3; a++) sum += (p[a] - pad[a]) * (p[a] - pad[a]);
        return sum;
    }

    void fly() {
        std::map<P, std::vector<std::string>> best{{drone, {}}};
        std::set<std::pair<int, P>> open{{heuristic(drone), drone}};
        while (!open.empty()) {
            P p = open.begin()->second;
            open.erase(open.begin());
            if (p == pad) {
                std::cout << "OPTIMAL FLIGHT PLAN, " << best[p].size() << " MOVES\n";
                int t = 0;
                for (auto &m : best[p]) std::cout << "  T+" << ++t << "\t" << m << "\n";
                return;
            }
            for (auto &e : adj[p]) {
                if (best.count(e.first) && best[e.first].size() <= best[p].size() + 1) continue;
                best[e.first] = best[p];
                best[e.first].push_back(e.second);
                open.insert({(int)best[e.first].size() + heuristic(e.first), e.first});
            }
        }
        std::cout << "MISSION ABORTED: exit cannot be reached\n";
    }
};

int main() {
    Mission m;
    m.upload();
    char key;
    while (std::cout << "<F> find fastest path  <U> upload new map  <Q> quit\n# ", std::cin >> key) {
        if (key == 'q' || key == 'Q') break;
        if (key == 'f' || key == 'F') m.fly();
        if (key == 'u' || key == 'U') m.upload();
    }
}
