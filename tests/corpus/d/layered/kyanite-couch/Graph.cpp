#include "Graph.h"
#include <algorithm>
#include <queue>

bool Graph::cheapest(int from, int to, std::vector<std::string> &rides) const {
    std::vector<Ride> back(lists.size(), Ride{-1, ""});
    std::queue<int> waiting;
    back[from].stop = from;
    for (waiting.push(from); !waiting.empty(); waiting.pop())
        for (const Ride &r : lists[waiting.front()])
            if (back[r.stop].stop == -1) {
                back[r.stop] = Ride{waiting.front(), r.name};
                waiting.push(r.stop);
            }
    if (back[to].stop == -1) return false;
    for (; to != from; to = back[to].stop) rides.push_back(back[to].name);
    std::reverse(rides.begin(), rides.end());
    return true;
}
