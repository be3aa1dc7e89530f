#include <bits/stdc++.h>
using namespace std;
#define rep(i, n) for (int i = 0; i < (n); i++)
int dz[] = {-1, 1, 0, 0, 0, 0}, dy[] = {0, 0, -1, 1, 0, 0}, dx[] = {0, 0, 0, 0, -1, 1};

// reads mazes until EOF; for each prints the cost and then the moves
int main() {
    int w, h, d;
    while (cin >> w >> h >> d) {
        vector<string> a(h * d);
        for (auto &r : a) cin >> r;
        int n = w * h * d, s = 0, t = 0;
        vector<vector<pair<int, int>>> g(n);
        rep(z, d) rep(y, h) rep(x, w) {
            int u = (z * h + y) * w + x;
            char c = a[z * h + y][x];
            if (c == 'X') continue;
            if (c == 'S') s = u;
            if (c == 'E') t = u;
            rep(k, 6) {
                unsigned Z = z + dz[k], Y = y + dy[k], X = x + dx[k];
                if (Z < (unsigned)d && Y < (unsigned)h && X < (unsigned)w && a[Z * h + Y][X] != 'X')
                    g[u].emplace_back((Z * h + Y) * w + X, k);
            }
        }
        vector<int> ds(n, -1), q{t};
        ds[t] = 0;
        rep(i, (int)q.size()) {
            int u = q[i];
            for (auto e : g[u])
                if (ds[e.first] < 0) ds[e.first] = ds[u] + 1, q.push_back(e.first);
        }
        if (ds[s] < 0) { cout << "NO PATH" << endl; continue; }
        cout << ds[s] << "\n";
        while (s != t)
            for (auto e : g[s])
                if (ds[e.first] == ds[s] - 1) { cout << "UDNSWE"[e.second]; s = e.first; break; }
        cout << endl;
    }
}
