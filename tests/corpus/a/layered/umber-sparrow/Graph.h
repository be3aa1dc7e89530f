#pragma once
#include <list>
#include <vector>

class Graph {
    std::vector<std::list<int>> adj;
public:
    explicit Graph(int n) : adj(n) {}
    void addEdge(int a, int b) { adj[a].push_back(b); adj[b].push_back(a); }
    std::vector<int> shortestPath(int s, int t) const {
        std::vector<int> parent(adj.size(), -2), path;
        std::list<int> open{s};
        parent[s] = -1;
        while (!open.empty()) {
            int u = open.front();
            open.pop_front();
            for (int v : adj[u])
                if (parent[v] == -2) { parent[v] = u; open.push_back(v); }
        }
        if (parent[t] != -2)
            for (int v = t; v != -1; v = parent[v]) path.insert(path.begin(), v);
        return path;
    }
};
