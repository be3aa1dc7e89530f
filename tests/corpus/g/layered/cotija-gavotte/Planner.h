#pragma once
#include <queue>
#include <string>
#include <vector>

class Planner {
public:
    Planner(int w, int h, const std::vector<std::string> &rows) {
        for (int r = 0; r < (int)rows.size(); ++r)
            for (int x = 0; x < w; ++x) {
                int id = (int)nodes_.size();
                nodes_.push_back({x, r % h, r / h, rows[r][x] != 'X', {}});
                if (rows[r][x] == 'S') start_ = id;
                if (rows[r][x] == 'E') goal_ = id;
                if (x > 0) link(id, id - 1, 'W', 'E');
                if (r % h > 0) link(id, id - w, 'N', 'S');
                if (r >= h) link(id, id - w * h, 'U', 'D');
            }
    }

    // A*. Returns an empty plan when the goal cannot be reached.
    std::string plan() const {
        struct Item {
            int f, id;
            std::string moves;
            bool operator<(const Item &o) const { return f > o.f; }
        };
        std::vector<bool> closed(nodes_.size());
        std::priority_queue<Item> open;
        open.push({0, start_, ""});
        while (!open.empty()) {
            Item cur = open.top();
            open.pop();
            if (cur.id == goal_) return cur.moves;
            if (closed[cur.id]) continue;
            closed[cur.id] = true;
            for (const Arc &a : nodes_[cur.id].arcs)
                open.push({(int)cur.moves.size() + 1 + heuristic(a.to), a.to, cur.moves + a.label});
        }
        return "";
    }

private:
    struct Arc { int to; char label; };
    struct Node { int x, y, z; bool open; std::vector<Arc> arcs; };

    void link(int a, int b, char ab, char ba) {
        if (!nodes_[a].open || !nodes_[b].open) return;
        nodes_[a].arcs.push_back({b, ab});
        nodes_[b].arcs.push_back({a, ba});
    }

    int heuristic(int id) const {
        const Node &a = nodes_[id], &b = nodes_[goal_];
        return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) + (a.z - b.z) * (a.z - b.z);
    }

    std::vector<Node> nodes_;
    int start_ = 0, goal_ = 0;
};
