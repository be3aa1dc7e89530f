#include <iostream>
#include <string>
#include "tu.h"
using namespace std;

int main() {
    int w, h, d;
    cout << "请输入宽度、高度、层数：";
    cin >> w >> h >> d;
    cout << "请输入迷宫：" << endl;
    string m, hang;
    while ((int)m.size() < w * h * d && cin >> hang) m += hang;
    int n = m.size(), ceng = w * h;
    Tu tu(n);
    for (int i = 0; i < n; i++) {
        if (m[i] == 'X') continue;
        if ((i + 1) % w && m[i + 1] != 'X') tu.jiaBian(i, i + 1);
        if (i % ceng + w < ceng && m[i + w] != 'X') tu.jiaBian(i, i + w);
        if (i + ceng < n && m[i + ceng] != 'X') tu.jiaBian(i, i + ceng);
    }
    vector<int> xia = tu.bfs(m.find('E'));
    int u = m.find('S'), bu = 0;
    if (xia[u] < 0) {
        cout << "此迷宫无解！" << endl;
        return 0;
    }
    cout << "【最短路径】起点";
    for (; xia[u] != u; u = xia[u], bu++) {
        int v = xia[u];
        if (v / ceng != u / ceng) cout << (v > u ? "→下" : "→上");
        else if (v / w != u / w) cout << (v > u ? "→南" : "→北");
        else cout << (v > u ? "→东" : "→西");
    }
    cout << "→终点\n【步数】共" << bu << "步" << endl;
}
