// Лабораторная работа: поиск в ширину
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

struct Uzel {
    char znak = 'X';
    vector<pair<Uzel *, int>> sosedi;
    Uzel *otkuda = nullptr;
    int hod = 0, dlina = -1;
};
const char *IMYA[] = {"запад", "восток", "север", "юг", "вверх", "вниз"};

void svyazat(Uzel &a, Uzel &b, int k) {
    if (a.znak == 'X' || b.znak == 'X') return;
    a.sosedi.push_back({&b, k});
    b.sosedi.push_back({&a, k + 1});
}

void pechat(Uzel *u) {
    if (!u->otkuda) return;
    pechat(u->otkuda);
    cout << "  шаг " << u->dlina << ": " << IMYA[u->hod] << "\n";
}

int main() {
    int w, h, d;
    cout << "Ширина: "; cin >> w;
    cout << "Высота: "; cin >> h;
    cout << "Число слоёв: "; cin >> d;
    cout << "Введите карту:\n";
    vector<Uzel> g(w * h * d);
    Uzel *s = nullptr, *e = nullptr;
    for (int i = 0; i < w * h * d; i++) {
        cin >> g[i].znak;
        if (g[i].znak == 'S') s = &g[i];
        if (g[i].znak == 'E') e = &g[i];
        if (i % w != 0) svyazat(g[i], g[i - 1], 0);
        if (i % (w * h) >= w) svyazat(g[i], g[i - w], 2);
        if (i >= w * h) svyazat(g[i], g[i - w * h], 4);
    }
    queue<Uzel *> q;
    s->dlina = 0;
    for (q.push(s); !q.empty(); q.pop())
        for (auto r : q.front()->sosedi) {
            if (r.first->dlina >= 0) continue;
            r.first->dlina = q.front()->dlina + 1;
            r.first->otkuda = q.front();
            r.first->hod = r.second;
            q.push(r.first);
        }
    if (e->dlina < 0) cout << "Выход недостижим.\n";
    else {
        cout << "Длина кратчайшего пути: " << e->dlina << "\n";
        pechat(e);
    }
}
