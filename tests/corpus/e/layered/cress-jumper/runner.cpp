#include <chrono>
#include <cstdio>
#include <deque>
#include <iostream>
#include <string>
#include <vector>

namespace {
struct Arc { int to; char dir; };
std::vector<std::vector<Arc>> graph;
std::string tiles;

void load() {
    int w = 0, h = 0, d = 0;
    std::cout << "\033[36mwidth\033[0m ▸ "; std::cin >> w;
    std::cout << "\033[36mheight\033[0m ▸ "; std::cin >> h;
    std::cout << "\033[36mdepth\033[0m ▸ "; std::cin >> d;
    tiles.clear();
    std::string row;
    for (int i = 0; i < h * d && std::cin >> row; ++i) tiles += row;
    const int n = tiles.size(), area = w * h;
    graph.assign(n, {});
    for (int v = 0; v < n; ++v) {
        auto arc = [&](int u, char dir) {
            if (u >= 0 && u < n && tiles[u] != 'X' && tiles[v] != 'X') graph[v].push_back({u, dir});
        };
        if (v % w != 0) arc(v - 1, 'W');
        if (v % w != w - 1) arc(v + 1, 'E');
        arc(v - w, 'N');
        arc(v + w, 'S');
        arc(v - area, 'U');
        arc(v + area, 'D');
    }
}

void run() {
    auto t0 = std::chrono::steady_clock::now();
    const int s = tiles.find('S'), e = tiles.find('E');
    std::vector<Arc> back(graph.size(), Arc{-1, 0});
    back[s].to = s;
    int visited = 0;
    for (std::deque<int> q{s}; !q.empty(); q.pop_front(), ++visited)
        for (Arc a : graph[q.front()])
            if (back[a.to].to < 0) { back[a.to] = {q.front(), a.dir}; q.push_back(a.to); }
    if (back[e].to < 0) { std::puts("\033[31m✗ The exit is unreachable\033[0m"); return; }
    std::string path;
    for (int v = e; v != s; v = back[v].to) path = std::string{back[v].dir, ' '} + path;
    std::chrono::duration<double, std::micro> took = std::chrono::steady_clock::now() - t0;
    std::puts("┌─────────┬─────────┬─────────┐\n│ visited │  steps  │ time µs │\n├─────────┼─────────┼─────────┤");
    std::printf("│ %7d │ %7zu │ %7.0f │\n", visited, path.size() / 2, took.count());
    std::puts("└─────────┴─────────┴─────────┘");
    std::printf("\033[32m✓ %s\033[0m\n", path.c_str());
}
}

int main() {
    std::puts("╔═══════════════════╗\n║    MAZE RUNNER    ║\n╚═══════════════════╝");
    load();
    for (std::string c; std::cout << "[1] New maze  [2] Find shortest path  [3] Exit ▸ ", std::cin >> c && c != "3";) {
        if (c == "1") load();
        if (c == "2") run();
    }
}
