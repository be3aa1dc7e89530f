#include <bits/stdc++.h>
using namespace std;
#define rep(i, n) for (int i = 0; i < (n); i++)
#define fi first
#define se second
typedef pair<int, int> pii;

int n, m;
string g[205];
int dx[] = {-1, 0, 1, 0}, dy[] = {0, 1, 0, -1};
stack<pair<pii, list<pii>>> st;

void out(const char* tag) {
    puts(tag);
    rep(i, n) puts(g[i].c_str());
}

void go(pii p) {
    list<pii> l;
    rep(d, 4) {
        int x = p.fi + dx[d], y = p.se + dy[d];
        if (x < 0 || y < 0 || x >= n || y >= m) continue;
        if (g[x][y] == ' ' || g[x][y] == 't') l.push_back({x, y});
    }
    if (g[p.fi][p.se] != 's') g[p.fi][p.se] = l.empty() ? 'x' : '.';
    printf("in %d %d :", p.fi, p.se);
    for (auto q : l) printf(" %d,%d", q.fi, q.se);
    puts("");
    st.push({p, l});
}

int main() {
    string junk;
    cin >> n >> m;
    getline(cin, junk);
    pii s, t;
    rep(i, n) {
        getline(cin, g[i]);
        g[i].resize(m, ' ');
        rep(j, m) {
            if (g[i][j] == 's') s = {i, j};
            if (g[i][j] == 't') t = {i, j};
        }
    }
    out("INPUT");
    go(s);
    while (st.size()) {
        auto& l = st.top().se;
        if (l.empty()) {
            st.pop();
            if (st.size()) printf("back %d %d\n", st.top().fi.fi, st.top().fi.se);
            continue;
        }
        pii q = l.front();
        l.pop_front();
        if (q == t) { printf("in %d %d : goal\n", t.fi, t.se); break; }
        if (g[q.fi][q.se] == ' ') go(q);
    }
    puts(st.size() ? "YES, path found" : "NO, no path");
    out("OUTPUT");
}
