#pragma once
#include <iostream>
#include <optional>
#include <queue>
#include <string>
#include <vector>

struct Maze {
    struct Edge { int v; char d; };
    std::vector<std::vector<Edge>> adj;
    int s{}, e{};

    void read() {
        int w, h, d;
        std::cout << "width> "; std::cin >> w;
        std::cout << "height> "; std::cin >> h;
        std::cout << "depth> "; std::cin >> d;
        std::cout << "maze>\n";
        // pad with walls so no bounds checks
        const int W = w + 2, A = W * (h + 2);
        std::string m(A * (d + 2), 'X');
        for (int z = 1; z <= d; ++z)
            for (int y = 1; y <= h; ++y) {
                std::string r; std::cin >> r;
                m.replace(z * A + y * W + 1, w, r);
            }
        s = m.find('S'); e = m.find('E');
        adj.assign(m.size(), {});
        for (int i = 0; i < (int)m.size(); ++i)
            if (m[i] != 'X')
                for (Edge x : {Edge{i - W, 'N'}, Edge{i + W, 'S'}, Edge{i + 1, 'E'}, Edge{i - 1, 'W'}, Edge{i - A, 'U'}, Edge{i + A, 'D'}})
                    if (m[x.v] != 'X') adj[i].push_back(x);
    }

    std::optional<std::string> bfs() const {
        std::vector<std::optional<std::string>> p(adj.size());
        std::queue<int> q;
        p[s] = ""; q.push(s);
        while (!q.empty() && !p[e]) {
            int u = q.front(); q.pop();
            for (auto [v, d] : adj[u]) if (!p[v]) { p[v] = *p[u] + d; q.push(v); }
        }
        return p[e];
    }
};
