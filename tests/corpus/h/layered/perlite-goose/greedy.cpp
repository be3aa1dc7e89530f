/* Does: graph, suboptimal (greedy dfs), estimate.
   A* kept segfaulting so option 3 is turned off */
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int w, h, d, S, E;
struct Arc { int to; char dir; };
vector<vector<Arc>> G;
vector<bool> seen;
string route;

int guess(int v) { return abs(v % w - E % w) + abs(v / w % h - E / w % h) + abs(v / w / h - E / w / h); }

bool walk(int v) {
    if (v == E) return true;
    seen[v] = true;
    for (Arc a : G[v]) {
        if (seen[a.to]) continue;
        route.push_back(a.dir);
        if (walk(a.to)) return true;
        route.pop_back();
    }
    return false;
}

int main() {
    cout << "Enter width: "; cin >> w;
    cout << "Enter height: "; cin >> h;
    cout << "Enter depth: "; cin >> d;
    cout << "Enter maze below.\n";
    string m(w * h * d, 'X');
    for (char &c : m) cin >> c;
    S = m.find('S'); E = m.find('E');
    G.resize(m.size());
    for (int v = 0; v < (int)m.size(); v++) {
        Arc c[6] = {{v - w, 'N'}, {v + w, 'S'}, {v - 1, 'W'}, {v + 1, 'E'}, {v - w * h, 'U'}, {v + w * h, 'D'}};
        bool in[6] = {v / w % h > 0, v / w % h < h - 1, v % w > 0, v % w < w - 1, v / w / h > 0, v / w / h < d - 1};
        for (int k = 0; k < 6; k++) if (in[k] && m[c[k].to] != 'X') G[v].push_back(c[k]);
        sort(G[v].begin(), G[v].end(), [](Arc a, Arc b) { return guess(a.to) < guess(b.to); });
    }
    int o;
    while (cout << "1. Solve suboptimally\n2. Estimate optimal solution cost\n3. Quit\n:> ", cin >> o && o != 3) {
        if (o == 1) {
            seen.assign(m.size(), false);
            route = "";
            if (!walk(S)) { cout << "Exit not reachable.\n"; continue; }
            cout << "Suboptimal Path Cost: " << route.size() << "\nSuboptimal Path:\n";
            for (char c : route) cout << c << " ";
            cout << endl;
        } else if (o == 2)
            cout << "The optimal solution costs at least " << guess(S) << endl;
        // else if (o == 3) astar();
    }
}
