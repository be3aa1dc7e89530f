#include <cstdio>
#include <iostream>
#include <string>
#include <vector>
#define rep(i, n) for (int i = 0; i < (int)(n); i++)
#define pb push_back
using namespace std;
typedef pair<int, char> pic;

int w, h, d, s, t;
vector<vector<pic>> g;

void ae(int a, int b, const char *c) {
    g[a].pb({b, c[0]});
    g[b].pb({a, c[1]});
}

int main() {
    cin >> w >> h >> d;
    int n = w * h * d;
    vector<char> a(n);
    g.resize(n);
    rep(i, n) {
        cin >> a[i];
        if (a[i] == 'S') s = i;
        if (a[i] == 'E') t = i;
        if (a[i] == 'X') continue;
        if (i % w && a[i - 1] != 'X') ae(i - 1, i, "EW");
        if (i / w % h && a[i - w] != 'X') ae(i - w, i, "SN");
        if (i / w / h && a[i - w * h] != 'X') ae(i - w * h, i, "DU");
    }
    vector<int> ds(n, -1), q{t};
    ds[t] = 0;
    rep(i, q.size()) for (auto e : g[q[i]]) if (ds[e.first] < 0) {
        ds[e.first] = ds[q[i]] + 1;
        q.pb(e.first);
    }
    if (ds[s] < 0) return puts("IMPOSSIBLE"), 0;
    printf("%d\n", ds[s]);
    while (s != t) for (auto e : g[s]) if (ds[e.first] == ds[s] - 1) {
        putchar(e.second);
        s = e.first;
        break;
    }
    puts("");
}
