#pragma once
#include <deque>
#include <map>
#include <vector>

template <class V> struct Graph {
    std::map<V, std::vector<V>> adj;

    // Vertices from a to b inclusive; empty when they are disconnected.
    std::deque<V> path(V a, V b) const {
        std::map<V, V> parent{{a, a}};
        for (std::deque<V> q{a}; !q.empty(); q.pop_front())
            for (const V &n : adj.at(q.front()))
                if (parent.emplace(n, q.front()).second) q.push_back(n);
        if (!parent.count(b)) return {};
        std::deque<V> out{b};
        while (out.front() != a) out.push_front(parent.at(out.front()));
        return out;
    }
};
