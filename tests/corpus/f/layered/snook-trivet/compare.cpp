// Runs parts 2, 3 and 4 back to back so that they can be compared.
#include <array>
#include <chrono>
#include <deque>
#include <iostream>
#include <map>
#include <optional>
#include <string>
#include <vector>

using Pos = std::array<int, 3>;
using Graph = std::map<Pos, std::vector<std::pair<char, Pos>>>;
enum class Order { Lifo, Fifo };

static std::string paint(int code, const std::string& s) { return "\033[" + std::to_string(code) + "m" + s + "\033[0m"; }

template <Order order>
static std::optional<std::string> explore(const Graph& g, Pos from, Pos goal) {
    std::map<Pos, std::string> seen{{from, ""}};
    for (std::deque<Pos> open{from}; !open.empty();) {
        const Pos p = open.front();
        open.pop_front();
        if (p == goal) return seen[p];
        for (const auto& [move, q] : g.at(p))
            if (seen.emplace(q, seen[p] + move).second) order == Order::Lifo ? open.push_front(q) : open.push_back(q);
    }
    return std::nullopt;
}

template <class F>
static void section(const std::string& title, F run) {
    const auto t0 = std::chrono::steady_clock::now();
    const auto result = run();
    const std::chrono::duration<double, std::milli> dt = std::chrono::steady_clock::now() - t0;
    std::cout << paint(36, "== " + title + " ==") << "  [" << dt.count() << " ms]\n";
    if (!result) { std::cout << paint(31, "   no path") << '\n'; return; }
    std::cout << "   length " << paint(1, std::to_string(result->size())) << "\n  ";
    for (char c : *result) std::cout << ' ' << paint(c == 'U' || c == 'D' ? 33 : 32, {c});
    std::cout << '\n';
}

int main() {
    int w, h, d;
    std::cout << paint(35, "*** MAZE LAB v1.3 ***") << "\nwidth, height, depth, then the rows:\n";
    std::cin >> w >> h >> d;
    Graph g;
    Pos s{}, e{};
    for (int i = 0; i < w * h * d; ++i) {
        char c;
        std::cin >> c;
        const Pos p{i % w, i / w % h, i / (w * h)};
        if (c == 'X') continue;
        if (c == 'S') s = p;
        if (c == 'E') e = p;
        auto& mine = g[p];
        for (int axis = 0; axis < 3; ++axis) {
            Pos q = p;
            --q[axis];
            if (auto it = g.find(q); it != g.end()) {
                mine.emplace_back("WNU"[axis], q);
                it->second.emplace_back("ESD"[axis], p);
            }
        }
    }
    section("Any path (depth-first, may be suboptimal)", [&] { return explore<Order::Lifo>(g, s, e); });
    std::cout << paint(36, "== Estimate ==") << "\n   Manhattan distance "
              << std::abs(s[0] - e[0]) + std::abs(s[1] - e[1]) + std::abs(s[2] - e[2]) << '\n';
    section("Best path (breadth-first)", [&] { return explore<Order::Fifo>(g, s, e); });
}
