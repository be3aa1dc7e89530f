#include <chrono>
#include <cstdio>
#include <iostream>
#include <map>
#include <string>
#include <unordered_map>
#include <vector>

class Log {
    std::chrono::steady_clock::time_point t0 = std::chrono::steady_clock::now();
public:
    template <class... A> void operator()(const char *tag, const A &...parts) const {
        std::chrono::duration<double> dt = std::chrono::steady_clock::now() - t0;
        std::printf("[%9.6f] %-6s ", dt.count(), tag);
        (std::cout << ... << parts) << std::endl;
    }
};

int main() {
    Log log;
    int w, h, d;
    log("input", "expecting width, height, depth, rows on stdin");
    if (!(std::cin >> w >> h >> d)) return 1;
    std::string text, row;
    for (int r = 0; r < h * d && std::cin >> row; r++) text += row;
    log("input", w, "x", h, "x", d, " accepted");

    std::unordered_map<int, std::map<char, int>> ports;
    int links = 0;
    auto patch = [&](bool inside, int a, int b, const char *ends) {
        if (!inside || text[a] == 'X' || text[b] == 'X') return;
        ports[a][ends[0]] = b;
        ports[b][ends[1]] = a;
        links++;
    };
    for (int i = 0; i < w * h * d; i++) {
        patch(i % w > 0, i, i - 1, "WE");
        patch(i / w % h > 0, i, i - w, "NS");
        patch(i >= w * h, i, i - w * h, "UD");
    }
    log("graph", links, " edges stored in adjacency lists");

    int src = text.find('S'), dst = text.find('E');
    std::unordered_map<int, std::pair<int, char>> learned{{src, {src, 0}}};
    std::vector<int> wave{src};
    for (int ttl = 1; !wave.empty() && !learned.count(dst); ttl++) {
        std::vector<int> next;
        for (int u : wave)
            for (auto [dir, v] : ports[u])
                if (learned.try_emplace(v, u, dir).second) next.push_back(v);
        wave.swap(next);
        if (ttl % 5 == 0) log("bfs", "depth ", ttl, ", frontier ", wave.size());
    }
    log("bfs", "finished, visited ", learned.size());
    if (!learned.count(dst)) {
        log("result", "destination unreachable");
        return 0;
    }
    std::string route;
    for (int v = dst; v != src; v = learned[v].first) route.insert(0, {'/', learned[v].second});
    log("result", "hops=", route.size() / 2, " route=", route.substr(1));
}
