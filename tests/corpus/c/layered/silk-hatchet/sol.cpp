#include <bits/stdc++.h>
using namespace std;
#define rep(i, n) for (int i = 0; i < (n); i++)
#define pb push_back
typedef pair<int, char> pic;

int W, H, D;
vector<vector<pic>> g;

void add(int u, int v, const char *c) {
    g[u].pb({v, c[0]});
    g[v].pb({u, c[1]});
}

// keeps reading mazes until EOF
int main() {
    for (int tc = 1; cin >> W >> H >> D; tc++) {
        string a, r;
        rep(i, H * D) cin >> r, a += r;
        int n = a.size(), s = a.find('S'), t = a.find('E');
        g.assign(n, {});
        rep(z, D) rep(y, H) rep(x, W) {
            int u = (z * H + y) * W + x;
            if (a[u] == 'X') continue;
            if (x && a[u - 1] != 'X') add(u, u - 1, "WE");
            if (y && a[u - W] != 'X') add(u, u - W, "NS");
            if (z && a[u - W * H] != 'X') add(u, u - W * H, "UD");
        }
        vector<pic> p(n, {-1, 0});
        vector<int> q{s};
        p[s].first = s;
        rep(i, (int)q.size()) for (pic e : g[q[i]]) if (!~p[e.first].first) {
            p[e.first] = {q[i], e.second};
            q.pb(e.first);
        }
        cout << "Case #" << tc << ": ";
        if (!~p[t].first) {
            cout << "IMPOSSIBLE" << endl;
            continue;
        }
        string o;
        for (; t != s; t = p[t].first) o += p[t].second;
        reverse(o.begin(), o.end());
        cout << o.size() << " " << o << endl;
    }
}
