#include "Graph.h"

void Graph::connect(int a, int b, const char *ab, const char *ba) {
    adj[a].push_back(Edge{a, b, ab});
    adj[b].push_back(Edge{b, a, ba});
}

bool Graph::shortest(int s, int t, std::list<std::string> &out) const {
    std::vector<const Edge *> in(adj.size(), nullptr);
    std::list<int> q(1, s);
    for (; !q.empty(); q.pop_front())
        for (const Edge &e : adj[q.front()])
            if (e.to != s && !in[e.to]) {
                in[e.to] = &e;
                q.push_back(e.to);
            }
    for (const Edge *e = in[t]; e; e = in[e->from]) out.push_front(e->name);
    return in[t] != nullptr;
}
