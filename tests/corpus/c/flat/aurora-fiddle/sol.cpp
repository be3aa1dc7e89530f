#include <bits/stdc++.h>
using namespace std;
#define rep(i, n) for (int i = 0; i < (n); i++)
#define fi first
#define se second
typedef pair<int, int> pii;

// input on stdin, same as the bonus file. output: + push, - pop
int n, m;
char g[205][205];
int dx[] = {-1, 0, 1, 0}, dy[] = {0, 1, 0, -1};
stack<pair<pii, list<pii>>> st;

void dump() {
    rep(i, n) puts(g[i]);
}

void locate(char (&a)[205][205], pii &s, pii &t) {
    rep(i, n) rep(j, m) {
        if (a[i][j] == 's') s = {i, j};
        if (a[i][j] == 't') t = {i, j};
    }
}

void go(pii p) {
    list<pii> l;
    char &c = g[p.fi][p.se];
    if (c == ' ') c = '.';
    printf("+ %d %d :", p.fi, p.se);
    if (c != 't') rep(k, 4) {
        int x = p.fi + dx[k], y = p.se + dy[k];
        if (x < 0 || y < 0 || x >= n || y >= n) continue;
        if (g[x][y] == ' ' || g[x][y] == 't') l.push_back({x, y}), printf(" (%d %d)", x, y);
    }
    puts("");
    st.push({p, l});
}

int main() {
    string s;
    cin >> n >> m;
    getline(cin, s);
    rep(i, n) {
        s.clear();
        getline(cin, s);
        if (s.size() && s.back() == '\r') s.pop_back();
        s.resize(m, ' ');
        strcpy(g[i], s.c_str());
    }
    dump();
    pii S, T;
    locate(g, S, T);
    go(S);
    while (st.size() && st.top().fi != T) {
        pii p = st.top().fi;
        auto &l = st.top().se;
        if (l.empty()) {
            printf("- %d %d\n", p.fi, p.se);
            if (p != S) g[p.fi][p.se] = 'x';
            st.pop();
        } else {
            pii q = l.front();
            l.pop_front();
            if (g[q.fi][q.se] != 'x') go(q);
        }
    }
    puts(st.size() ? "YES" : "NO");
    dump();
}
