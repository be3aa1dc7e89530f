#include <iostream>
#include <vector>
#include <queue>
#include <string>
using namespace std;

vector<vector<pair<int,char>>> adj;
int startV, endV;

void readMaze() {
    int w, h, d;
    cout << "Enter width: "; cin >> w;
    cout << "Enter height: "; cin >> h;
    cout << "Enter depth: "; cin >> d;
    cout << "Enter maze below. Only rows of width " << w << " will be accepted." << endl;
    string m, row;
    for (int i = 0; i < h * d; i++) { cin >> row; m += row; }
    adj.assign(m.size(), {});
    startV = m.find('S');
    endV = m.find('E');
    auto edge = [&](int a, int b, char f, char r) {
        if (m[a] == 'X' || m[b] == 'X') return;
        adj[a].push_back({b, f});
        adj[b].push_back({a, r});
    };
    for (int i = 0; i < w * h * d; i++) {
        if (i % w + 1 < w) edge(i, i + 1, 'E', 'W');
        if (i / w % h + 1 < h) edge(i, i + w, 'S', 'N');
        if (i / (w * h) + 1 < d) edge(i, i + w * h, 'D', 'U');
    }
}

void solve() {
    cout << "Finding Solution..." << endl;
    vector<int> dist(adj.size(), -1), par(adj.size());
    vector<char> mv(adj.size());
    queue<int> q;
    q.push(startV);
    dist[startV] = 0;
    while (!q.empty()) {
        int u = q.front(); q.pop();
        for (auto e : adj[u])
            if (dist[e.first] < 0) {
                dist[e.first] = dist[u] + 1;
                par[e.first] = u;
                mv[e.first] = e.second;
                q.push(e.first);
            }
    }
    if (dist[endV] < 0) { cout << "Exit not reachable." << endl; return; }
    string p;
    for (int v = endV; v != startV; v = par[v]) p = string(1, mv[v]) + " " + p;
    cout << "Optimal Path Cost: " << dist[endV] << "\nOptimal Path:\n" << p << endl;
}

int main() {
    readMaze();
    int c = 0;
    while (c != 5) {
        cout << "1. Solve suboptimally\n2. Estimate optimal solution cost\n3. Solve optimally\n4. Enter new puzzle\n5. Quit\n:> ";
        cin >> c;
        if (c == 1 || c == 2) cout << "Not implemented. Use optimal instead." << endl;
        if (c == 3) solve();
        if (c == 4) readMaze();
    }
    cout << "Goodbye!" << endl;
}
