#include <array>
#include <deque>
#include <iomanip>
#include <iostream>
#include <map>
#include <string>
#include <vector>

using Pos = std::array<int, 3>;  // layer, row, column
static std::string ink(int code, const std::string &s) { return "\033[" + std::to_string(code) + "m" + s + "\033[0m"; }

static int ask(const char *what) {
    int n = 0;
    std::cout << ink(36, "◆ ") << what << " › ";
    std::cin >> n;
    return n;
}

int main() {
    std::cout << ink(35, "░▒▓ N E O N   M A Z E ▓▒░") << "\n";
    const int w = ask("width"), h = ask("height"), d = ask("depth");
    std::cout << ink(36, "◆ ") << "paste map\n";
    std::map<Pos, std::vector<Pos>> adj;
    Pos from{}, to{};
    for (int i = 0; i < w * h * d; i++) {
        char c;
        std::cin >> c;
        if (c == 'X') continue;
        Pos p{i / (w * h) + 1, i / w % h + 1, i % w + 1};
        if (c == 'S') from = p;
        if (c == 'E') to = p;
        adj[p];
        for (int axis = 0; axis < 3; axis++) {
            Pos q = p;
            q[axis]--;
            if (adj.count(q)) adj[p].push_back(q), adj[q].push_back(p);
        }
    }
    std::map<Pos, Pos> toward{{to, to}};
    for (std::deque<Pos> q{to}; !q.empty(); q.pop_front())
        for (const Pos &n : adj[q.front()])
            if (toward.emplace(n, q.front()).second) q.push_back(n);
    if (!toward.count(from)) {
        std::cout << ink(31, "✘ exit is sealed off, no route") << "\n";
        return 0;
    }

    std::map<Pos, int> stamp;
    std::cout << ink(1, "route as (layer,row,column)") << "\n";
    int steps = 0;
    for (Pos p = from;; p = toward[p], steps++) {
        stamp[p] = steps;
        std::cout << "(" << p[0] << "," << p[1] << "," << p[2] << ")";
        if (p == to) break;
        std::cout << (steps % 6 == 5 ? " ⇢\n" : " ⇢ ");
    }
    for (int z = 1; z <= d; z++) {
        std::cout << "\n" << ink(35, "── layer " + std::to_string(z) + " ──") << "\n";
        for (int y = 1; y <= h; y++, std::cout << "\n")
            for (int x = 1; x <= w; x++) {
                Pos p{z, y, x};
                if (stamp.count(p)) std::cout << "\033[92m" << std::setw(4) << stamp[p] << "\033[0m";
                else std::cout << (adj.count(p) ? "   ·" : "   █");
            }
    }
    std::cout << ink(32, "✔ best: " + std::to_string(steps) + " steps") << "  (" << toward.size() << " of " << adj.size() << " tiles scanned)\n";
}
