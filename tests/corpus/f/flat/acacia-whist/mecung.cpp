#include <bits/stdc++.h>
using namespace std;
#define FOR(i, a, b) for (int i = (a); i <= (b); i++)
#define fi first
#define se second
typedef pair<int, int> ii;

// danh so tu 1, vien ngoai la tuong
int n, m;
char a[505][505];
int dx[] = {-1, 0, 1, 0}, dy[] = {0, 1, 0, -1};
stack<pair<ii, list<ii>>> st;

void in() {
    FOR(i, 1, n) {
        FOR(j, 1, m) cout << a[i][j];
        cout << '\n';
    }
}

void tim(char (&b)[505][505], ii &s, ii &t) {
    FOR(i, 1, n) FOR(j, 1, m) {
        if (b[i][j] == 's') s = {i, j};
        if (b[i][j] == 't') t = {i, j};
    }
}

void ghi(const char *viec) {
    cout << viec << ' ' << st.top().fi.fi << ' ' << st.top().fi.se << " :";
    for (ii v : st.top().se) cout << "  " << v.fi << ' ' << v.se;
    cout << '\n';
}

void tham(ii u) {
    list<ii> ke;
    FOR(k, 0, 3) {
        char c = a[u.fi + dx[k]][u.se + dy[k]];
        if (c == ' ' || c == 't') ke.push_back({u.fi + dx[k], u.se + dy[k]});
    }
    st.push({u, ke});
    ghi("tham");
}

int main() {
    ios_base::sync_with_stdio(0);
    cin >> n >> m;
    string d;
    getline(cin, d);
    memset(a, '#', sizeof a);
    FOR(i, 1, n) {
        if (!getline(cin, d)) d = "";
        if (d.size() && d.back() == '\r') d.pop_back();
        d.resize(m, ' ');
        FOR(j, 1, m) a[i][j] = d[j - 1];
    }
    cout << "De bai\n";
    in();
    ii s, t;
    tim(a, s, t);
    cout << "Cac buoc (hang cot, tinh tu 1)\n";
    tham(s);
    while (st.size()) {
        ii u = st.top().fi;
        auto &ke = st.top().se;
        if (u != s) a[u.fi][u.se] = ke.empty() ? 'x' : '.';
        if (ke.empty()) {
            st.pop();
            if (st.size()) ghi("lui");
            continue;
        }
        ii v = ke.front();
        ke.pop_front();
        if (v == t) { cout << "dich " << v.fi << ' ' << v.se << '\n'; break; }
        if (a[v.fi][v.se] == ' ') tham(v);
    }
    cout << "Ket qua: " << (st.size() ? "CO duong di" : "KHONG co duong di") << '\n';
    in();
}
