#include <bits/stdc++.h>
using namespace std;
#define rep(i, n) for (int i = 0; i < (n); ++i)
const int N = 1 << 18;
int hd[N], nx[N * 6], to[N * 6], ec = 1, pe[N];
char lb[N * 6];
bool vis[N];
// edge e and e^1 are twins
void ae(int u, int v, const char *c) {
    rep(k, 2) {
        to[++ec] = v;
        lb[ec] = c[k];
        nx[ec] = hd[u];
        hd[u] = ec;
        swap(u, v);
    }
}
int main() {
    ios::sync_with_stdio(0);
    int w, h, d;
    cin >> w >> h >> d;
    string g(w * h * d, 0);
    for (char &c : g) cin >> c;
    rep(z, d) rep(y, h) rep(x, w) {
        int u = (z * h + y) * w + x;
        if (g[u] == 'X') continue;
        if (z && g[u - w * h] != 'X') ae(u, u - w * h, "UD");
        if (y && g[u - w] != 'X') ae(u, u - w, "NS");
        if (x && g[u - 1] != 'X') ae(u, u - 1, "WE");
    }
    int s = g.find('S'), t = g.find('E');
    vector<int> q{t};
    vis[t] = 1;
    rep(i, (int)q.size())
        for (int e = hd[q[i]]; e; e = nx[e])
            if (!vis[to[e]]) vis[to[e]] = 1, pe[to[e]] = e ^ 1, q.push_back(to[e]);
    if (!vis[s]) return cout << "IMPOSSIBLE\n", 0;
    string r;
    for (; s != t; s = to[pe[s]]) r += lb[pe[s]];
    cout << r.size() << '\n' << r << '\n';
}
