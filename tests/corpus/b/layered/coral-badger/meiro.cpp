// 立体迷路（隣接リスト＋幅優先探索）
#include <iostream>
#include <string>
#include <utility>
#include <vector>

int main() {
    const char *hougaku[] = {"北", "南", "東", "西", "上", "下"};
    const int dx[] = {0, 0, 1, -1, 0, 0}, dy[] = {-1, 1, 0, 0, 0, 0}, dz[] = {0, 0, 0, 0, -1, 1};
    int W, H, D;
    std::cout << "【立体迷路】\n幅を入力：";
    std::cin >> W;
    std::cout << "高さを入力：";
    std::cin >> H;
    std::cout << "階数を入力：";
    std::cin >> D;
    std::cout << "迷路を入力してください\n";
    int N = W * H * D, s = 0, t = 0;
    std::vector<char> masu(N);
    for (char &c : masu) std::cin >> c;
    std::vector<std::vector<std::pair<int, int>>> G(N);
    for (int v = 0; v < N; v++) {
        if (masu[v] == 'X') continue;
        if (masu[v] == 'S') s = v;
        if (masu[v] == 'E') t = v;
        for (int k = 0; k < 6; k++) {
            int x = v % W + dx[k], y = v / W % H + dy[k], z = v / W / H + dz[k];
            if (x < 0 || W <= x || y < 0 || H <= y || z < 0 || D <= z) continue;
            int u = (z * H + y) * W + x;
            if (masu[u] != 'X') G[v].emplace_back(u, k);
        }
    }
    std::vector<int> kyori(N, -1), mae(N), muki(N), que{s};
    kyori[s] = 0;
    for (size_t i = 0; i < que.size(); i++) {
        int v = que[i];
        for (auto e : G[v]) {
            if (kyori[e.first] != -1) continue;
            kyori[e.first] = kyori[v] + 1;
            mae[e.first] = v;
            muki[e.first] = e.second;
            que.push_back(e.first);
        }
    }
    if (kyori[t] == -1) {
        std::cout << "出口にたどり着けません (´・ω・`)\n";
        return 0;
    }
    std::string keiro;
    for (int v = t; v != s; v = mae[v]) keiro = hougaku[muki[v]] + (keiro.empty() ? "" : "、" + keiro);
    std::cout << "最短手数：" << kyori[t] << "歩\n経路：" << keiro << "\nおつかれさまでした ＼(^o^)／\n";
}
