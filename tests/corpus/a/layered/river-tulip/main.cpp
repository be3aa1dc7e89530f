#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

struct Edge { int to; char dir; };
vector<vector<Edge>> adj;
int S, E, W, H, D;

void enter() {
    cout << "Enter width: "; cin >> W;
    cout << "Enter height: "; cin >> H;
    cout << "Enter depth: "; cin >> D;
    cout << "Enter maze below. Only rows of width " << W << " will be accepted.\n";
    string m, r;
    while ((int)m.size() < W * H * D && cin >> r)
        if ((int)r.size() == W) m += r;
    S = m.find('S'); E = m.find('E');
    adj.assign(m.size(), {});
    auto add = [&](int a, int b, char f, char g) {
        if (m[a] != 'X' && m[b] != 'X') { adj[a].push_back({b, f}); adj[b].push_back({a, g}); }
    };
    for (int i = 0; i < (int)m.size(); i++) {
        if (i % W + 1 < W) add(i, i + 1, 'E', 'W');
        if (i / W % H + 1 < H) add(i, i + W, 'S', 'N');
        if (i / W / H + 1 < D) add(i, i + W * H, 'D', 'U');
    }
}

void solve() {
    cout << "Finding Solution...\n";
    vector<Edge> prev(adj.size(), {-1, 0});
    queue<int> q;
    q.push(S); prev[S].to = S;
    for (; !q.empty(); q.pop())
        for (Edge e : adj[q.front()])
            if (prev[e.to].to < 0) { prev[e.to] = {q.front(), e.dir}; q.push(e.to); }
    if (prev[E].to < 0) { cout << "Exit not reachable.\n"; return; }
    string p;
    for (int v = E; v != S; v = prev[v].to) p = prev[v].dir + p;
    cout << "Optimal Path Cost: " << p.size() << "\nOptimal Path:\n";
    for (char c : p) cout << c << ' ';
    cout << endl;
}

int main() {
    enter();
    for (;;) {
        cout << "1. Estimate optimal solution cost\n2. Solve optimally\n3. Enter new puzzle\n4. Quit\n:> ";
        int c;
        if (!(cin >> c) || c == 4) break;
        if (c == 1) cout << "Estimated cost (lower bound): " << abs(S % W - E % W) + abs(S / W % H - E / W % H) + abs(S / W / H - E / W / H) << "\n";
        if (c == 2) solve();
        if (c == 3) enter();
    }
    cout << "Goodbye!\n";
}
