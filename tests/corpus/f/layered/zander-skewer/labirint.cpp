// Лабораторная работа №4. Алгоритм Дейкстры на списках смежности
#include <cstdlib>
#include <iostream>
#include <list>
#include <set>
#include <string>
#include <vector>
using namespace std;

struct Rebro { int kuda; const char* imya; };
vector<list<Rebro>> graf;
int W, H, D, nachalo, konec;

void vvod() {
    cout << "Введите ширину: "; cin >> W;
    cout << "Введите высоту: "; cin >> H;
    cout << "Введите число этажей: "; cin >> D;
    cout << "Введите карту:\n";
    string karta, s;
    for (int i = 0; i < H * D && cin >> s; i++) karta += s;
    nachalo = karta.find('S');
    konec = karta.find('E');
    graf.assign(karta.size(), {});
    for (int v = 0; v < (int)karta.size(); v++) {
        auto dobavit = [&](bool mozhno, int u, const char* imya) {
            if (mozhno && karta[v] != 'X' && karta[u] != 'X') graf[v].push_back({u, imya});
        };
        dobavit(v / W % H != 0, v - W, "север");
        dobavit(v / W % H != H - 1, v + W, "юг");
        dobavit(v % W != 0, v - 1, "запад");
        dobavit(v % W != W - 1, v + 1, "восток");
        dobavit(v / W / H != 0, v - W * H, "вверх");
        dobavit(v / W / H != D - 1, v + W * H, "вниз");
    }
}

void poisk() {
    const int INF = 1e9;
    vector<int> r(graf.size(), INF);
    vector<Rebro> nazad(graf.size());
    set<pair<int, int>> ochered = {{0, nachalo}};
    r[nachalo] = 0;
    while (!ochered.empty()) {
        int v = ochered.begin()->second;
        ochered.erase(ochered.begin());
        for (Rebro e : graf[v])
            if (r[v] + 1 < r[e.kuda]) {
                ochered.erase({r[e.kuda], e.kuda});
                r[e.kuda] = r[v] + 1;
                nazad[e.kuda] = {v, e.imya};
                ochered.insert({r[e.kuda], e.kuda});
            }
    }
    if (r[konec] == INF) { cout << "Пути не существует.\n"; return; }
    string put;
    for (int v = konec; v != nachalo; v = nazad[v].kuda) put = " " + (nazad[v].imya + put);
    cout << "Длина кратчайшего пути: " << r[konec] << "\nМаршрут:" << put << "\n";
}

int main() {
    vvod();
    for (;;) {
        cout << "\n1) Ввести новый лабиринт\n2) Оценить длину\n3) Найти кратчайший путь\n4) Выход\n>> ";
        int k;
        if (!(cin >> k) || k == 4) return 0;
        if (k == 1) vvod();
        if (k == 2) cout << "Оценка снизу: " << abs(nachalo % W - konec % W)
            + abs(nachalo / W % H - konec / W % H) + abs(nachalo / W / H - konec / W / H) << "\n";
        if (k == 3) poisk();
    }
}
