#include <iostream>
#include <map>
#include <deque>
#include <vector>
#include <array>
using namespace std;
typedef array<int,3> P;

map<P, vector<P>> graph;
P s, e;

void load() {
    int w, h, d;
    graph.clear();
    cout << "Enter width: "; cin >> w;
    cout << "Enter height: "; cin >> h;
    cout << "Enter depth: "; cin >> d;
    cout << "Enter maze below. Only rows of width " << w << " will be accepted.\n";
    for (int z = 0; z < d; z++) for (int y = 0; y < h; y++) for (int x = 0; x < w; x++) {
        char c; cin >> c;
        if (c == 'X') continue;
        P p = {x, y, z};
        graph[p];
        if (c == 'S') s = p;
        if (c == 'E') e = p;
        for (int k = 0; k < 3; k++) {
            P o = p; o[k]--;
            if (graph.count(o)) { graph[o].push_back(p); graph[p].push_back(o); }
        }
    }
}

void solve() {
    map<P, P> from;
    deque<P> q = {s};
    from[s] = s;
    while (!q.empty()) {
        P p = q.front(); q.pop_front();
        for (P o : graph[p]) if (from.insert({o, p}).second) q.push_back(o);
    }
    cout << "Finding Solution...\n";
    if (!from.count(e)) { cout << "Exit not reachable.\n"; return; }
    vector<P> path;
    for (P p = e; p != s; p = from[p]) path.push_back(p);
    cout << "Optimal Path Cost: " << path.size() << "\nOptimal Path:\n";
    for (int i = path.size() - 1; i > 0; i--)
        for (int k = 0; k < 3; k++) {
            if (path[i-1][k] > path[i][k]) cout << "ESD"[k] << ' ';
            if (path[i-1][k] < path[i][k]) cout << "WNU"[k] << ' ';
        }
    cout << '\n';
}

int main() {
    load();
    while (true) {
        cout << "1. Solve optimally\n2. Enter new puzzle\n3. Quit\n:> ";
        int c = 3; cin >> c;
        if (c == 1) solve();
        else if (c == 2) load();
        else break;
    }
    cout << "Goodbye!\n";
}
