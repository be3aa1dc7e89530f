#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

int w, h, d;

string slovo(int raznost) {
    if (raznost == w * h) return "вниз";
    if (raznost == -w * h) return "вверх";
    if (raznost == w) return "юг";
    if (raznost == -w) return "север";
    return raznost > 0 ? "восток" : "запад";
}

int main() {
    cout << "Ширина: "; cin >> w;
    cout << "Высота: "; cin >> h;
    cout << "Число слоёв: "; cin >> d;
    cout << "Введите карту:" << endl;
    string karta, s;
    for (int i = 0; i < h * d; i++) { cin >> s; karta += s; }
    int n = karta.size();
    // матрица смежности
    vector<vector<bool>> m(n, vector<bool>(n));
    for (int i = 0; i < n; i++) {
        if (karta[i] == 'X') continue;
        if (i % w && karta[i - 1] != 'X') m[i][i - 1] = m[i - 1][i] = true;
        if (i / w % h && karta[i - w] != 'X') m[i][i - w] = m[i - w][i] = true;
        if (i >= w * h && karta[i - w * h] != 'X') m[i][i - w * h] = m[i - w * h][i] = true;
    }
    int a = karta.find('S'), b = karta.find('E');
    vector<int> dist(n, -1), dalee(n);
    queue<int> q;
    q.push(b);
    dist[b] = 0;
    while (!q.empty()) {
        int v = q.front();
        q.pop();
        for (int u : {v - 1, v + 1, v - w, v + w, v - w * h, v + w * h})
            if (u >= 0 && u < n && m[v][u] && dist[u] < 0) {
                dist[u] = dist[v] + 1;
                dalee[u] = v;
                q.push(u);
            }
    }
    if (dist[a] < 0) { cout << "Пути нет." << endl; return 0; }
    cout << "Длина кратчайшего пути: " << dist[a] << endl << "Маршрут:";
    for (; a != b; a = dalee[a]) cout << ' ' << slovo(dalee[a] - a);
    cout << endl;
}
