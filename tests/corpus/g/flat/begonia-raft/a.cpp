#include <bits/stdc++.h>
using namespace std;
#define rep(i, n) for (int i = 0; i < (n); i++)
#define fi first
#define se second
typedef pair<int, int> pii;

int n, m;
char g[105][105];
int dx[] = {-1, 0, 1, 0}, dy[] = {0, 1, 0, -1};
stack<pair<pii, list<pii>>> st;

bool ok(int x, int y) {
    return x >= 0 && y >= 0 && x < n && y < n && (g[x][y] == ' ' || g[x][y] == 't');
}
void get(char (&a)[105][105], pii &s, pii &t) {
    rep(i, n) rep(j, m) {
        if (a[i][j] == 's') s = {i, j};
        if (a[i][j] == 't') t = {i, j};
    }
}
void out() { rep(i, n) puts(g[i]); }
void go(pii p) {
    list<pii> l;
    rep(k, 4) if (ok(p.fi + dx[k], p.se + dy[k])) l.push_back({p.fi + dx[k], p.se + dy[k]});
    if (g[p.fi][p.se] == ' ') g[p.fi][p.se] = '.';
    st.push({p, l});
    printf("+ %d %d\n", p.fi, p.se);
}

int main() {
    string ln;
    cin >> n >> m;
    getline(cin, ln);
    rep(i, n) {
        ln.clear();
        getline(cin, ln);
        if (ln.size() && ln.back() == '\r') ln.pop_back();
        ln.resize(m, ' ');
        strcpy(g[i], ln.c_str());
    }
    pii s, t;
    get(g, s, t);
    out();
    puts("steps (+ push, - pop):");
    go(s);
    while (st.size() && st.top().fi != t) {
        auto &l = st.top().se;
        if (l.size()) {
            pii q = l.front();
            l.pop_front();
            if (ok(q.fi, q.se)) go(q);
        } else {
            pii p = st.top().fi;
            st.pop();
            if (p != s) g[p.fi][p.se] = 'x';
            printf("- %d %d\n", p.fi, p.se);
        }
    }
    puts(st.size() ? "YES, path found" : "NO path");
    out();
}
