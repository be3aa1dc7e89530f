#include <iostream>
#include <list>
#include <stack>
#include <string>
using namespace std;

char a[100][100];
int n, m;
int dx[] = {-1, 0, 1, 0}, dy[] = {0, 1, 0, -1};
struct P { int x, y; };
struct F { P p; list<P> l; };

void out() {
    for (int i = 0; i < n; i++) cout << string(a[i], m) << '\n';
}

void get(char (&g)[100][100], P& s, P& t) {
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) {
            if (g[i][j] == 's') s = {i, j};
            if (g[i][j] == 't') t = {i, j};
        }
}

F go(P p) {
    F f{p, {}};
    cout << "in " << p.x << ' ' << p.y << " :";
    for (int d = 0; d < 4; d++) {
        int x = p.x + dx[d], y = p.y + dy[d];
        if (x < 0 || y < 0 || x >= n || y >= n) continue;
        if (a[x][y] != ' ' && a[x][y] != 't') continue;
        f.l.push_back({x, y});
        cout << ' ' << "URDL"[d];
    }
    cout << '\n';
    return f;
}

int main() {
    string line;
    cin >> n >> m;
    getline(cin, line);
    for (int i = 0; i < n; i++) {
        line.clear();
        getline(cin, line);
        line.resize(m, ' ');
        line.copy(a[i], m);
    }
    out();
    cout << '\n';
    P s{}, t{};
    get(a, s, t);
    stack<F> k;
    k.push(go(s));
    while (k.size()) {
        F& f = k.top();
        if (f.l.empty()) {
            cout << "out " << f.p.x << ' ' << f.p.y << '\n';
            if (k.size() > 1) a[f.p.x][f.p.y] = 'x';
            k.pop();
            continue;
        }
        P q = f.l.front();
        f.l.pop_front();
        if (q.x == t.x && q.y == t.y) { cout << "goal " << q.x << ' ' << q.y << '\n'; break; }
        a[q.x][q.y] = '.';
        k.push(go(q));
    }
    cout << (k.size() ? "YES" : "NO") << "\n\n";
    out();
}
