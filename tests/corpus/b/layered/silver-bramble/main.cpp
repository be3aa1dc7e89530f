#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

struct Edge { int to; char dir; };
vector<vector<Edge>> g;
int source, target;

void readMaze() {
    int w, h, d;
    cout << "Enter width: "; cin >> w;
    cout << "Enter height: "; cin >> h;
    cout << "Enter depth: "; cin >> d;
    cout << "Enter maze below. Only rows of width " << w << " will be accepted.\n";
    string m, row;
    while ((int)m.size() < w * h * d && cin >> row)
        if ((int)row.size() == w) m += row;
    g.assign(m.size(), {});
    source = m.find('S');
    target = m.find('E');
    auto add = [&](int a, int b, char there, char back) {
        if (m[a] == 'X' || m[b] == 'X') return;
        g[a].push_back({b, there});
        g[b].push_back({a, back});
    };
    for (int i = 0; i < (int)m.size(); i++) {
        if (i + 1 < (int)m.size()) add(i, i + 1, 'E', 'W');
        if (i / w % h + 1 < h) add(i, i + w, 'S', 'N');
        if (i / (w * h) + 1 < d) add(i, i + w * h, 'D', 'U');
    }
}

void solve() {
    cout << "Finding Solution...\n";
    vector<Edge> back(g.size(), {-1, ' '});
    queue<int> q;
    q.push(source);
    back[source].to = source;
    for (; !q.empty(); q.pop())
        for (Edge e : g[q.front()])
            if (back[e.to].to < 0) { back[e.to] = {q.front(), e.dir}; q.push(e.to); }
    if (back[target].to < 0) { cout << "Exit not reachable.\n"; return; }
    string p;
    for (int v = target; v != source; v = back[v].to) p = string(1, back[v].dir) + " " + p;
    cout << "Optimal Path Cost: " << p.size() / 2 << "\nOptimal Path:\n" << p << "\n";
}

int main() {
    readMaze();
    int c;
    while (cout << "1. Solve suboptimally\n2. Estimate optimal solution cost\n3. Solve optimally\n4. Enter new puzzle\n5. Quit\n:> ", cin >> c && c != 5) {
        if (c == 3) solve();
        else if (c == 4) readMaze();
        else cout << "Not implemented. Use optimal instead.\n";
    }
    cout << "Goodbye!\n";
}
