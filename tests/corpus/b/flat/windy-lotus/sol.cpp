// reads the maze on stdin
// signs:  + step in   - step back   ^ > v < open moves   * target   ! no way
#include <cstdio>
#include <iostream>
#include <list>
#include <stack>
#include <string>
#include <vector>
using namespace std;

struct F { int y, x; list<int> d; };
const int DY[] = {-1, 0, 1, 0}, DX[] = {0, 1, 0, -1};
int H, W;
vector<string> g;
stack<F> st;

bool ok(int y, int x) { return y >= 0 && x >= 0 && y < H && x < W && (g[y][x] == ' ' || g[y][x] == 't'); }
void dump() { for (auto& r : g) puts(r.c_str()); }
void say(char sign) {
    printf("%c %d:%d ", sign, st.top().y, st.top().x);
    for (int k : st.top().d) putchar("^>v<"[k]);
    puts("");
}
void go(int y, int x) {
    F f{y, x, {}};
    for (int k = 0; k < 4; k++) if (ok(y + DY[k], x + DX[k])) f.d.push_back(k);
    st.push(f);
    say('+');
}
void where(const vector<string>& m, char ch, int& y, int& x) {
    for (int i = 0; i < H; i++) for (int j = 0; j < W; j++) if (m[i][j] == ch) y = i, x = j;
}

int main() {
    string s;
    cin >> H >> W;
    getline(cin, s);
    g.resize(H);
    for (auto& r : g) {
        getline(cin, r);
        if (!r.empty() && r.back() == '\r') r.pop_back();
        r.resize(W, ' ');
    }
    dump();
    int sy = 0, sx = 0, ty = 0, tx = 0;
    where(g, 's', sy, sx);
    where(g, 't', ty, tx);
    puts("\n[+ in] [- back to] [* goal] [! no solution]");
    go(sy, sx);
    while (!st.empty()) {
        F& f = st.top();
        if (f.d.empty()) {
            if (st.size() > 1) g[f.y][f.x] = 'x';
            st.pop();
            if (st.empty()) puts("!"); else say('-');
            continue;
        }
        int y = f.y + DY[f.d.front()], x = f.x + DX[f.d.front()];
        f.d.pop_front();
        if (y == ty && x == tx) { printf("* %d:%d\n", y, x); break; }
        if (ok(y, x)) g[y][x] = '.', go(y, x);
    }
    puts("");
    dump();
}
