// bai tap do thi - me cung nhieu tang
#include <iostream>
#include <queue>
#include <string>
#include <vector>
#define FOR(i, n) for (int i = 1; i <= (n); i++)
#define pb push_back
#define fi first
#define se second
using namespace std;

const int MAXN = 300005;
int W, H, D, dem, batdau, ketthuc;
int so[32][102][102], kc[MAXN];
pair<int, int> truoc[MAXN];
vector<pair<int, int>> ke[MAXN]; // danh sach ke
int dz[] = {0, 0, 0, 0, -1, 1}, dy[] = {0, 0, 1, -1, 0, 0}, dx[] = {1, -1, 0, 0, 0, 0};
string ten[] = {"Đông", "Tây", "Nam", "Bắc", "Lên", "Xuống"};

void truyvet(int u) {
    if (u == batdau) return;
    truyvet(truoc[u].fi);
    cout << "Bước " << kc[u] - 1 << ": " << ten[truoc[u].se] << "\n";
}

int main() {
    cout << "Nhập chiều rộng, chiều cao, số tầng: ";
    cin >> W >> H >> D;
    cout << "Nhập mê cung:\n";
    FOR(z, D) FOR(y, H) FOR(x, W) {
        char c; cin >> c;
        if (c != 'X') so[z][y][x] = ++dem;
        if (c == 'S') batdau = dem;
        if (c == 'E') ketthuc = dem;
    }
    FOR(z, D) FOR(y, H) FOR(x, W) if (so[z][y][x])
        for (int k = 0; k < 6; k++)
            if (int v = so[z + dz[k]][y + dy[k]][x + dx[k]]) ke[so[z][y][x]].pb({v, k});
    queue<int> q;
    q.push(batdau); kc[batdau] = 1;
    while (q.size()) {
        int u = q.front(); q.pop();
        for (auto p : ke[u]) if (!kc[p.fi]) {
            kc[p.fi] = kc[u] + 1;
            truoc[p.fi] = {u, p.se};
            q.push(p.fi);
        }
    }
    if (!kc[ketthuc]) return cout << "Không có đường ra T_T\n", 0;
    truyvet(ketthuc);
    cout << "=> Đường ngắn nhất dài " << kc[ketthuc] - 1 << " bước ^^\n";
}
