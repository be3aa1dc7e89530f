// Волновой алгоритм на списках смежности
#include <iostream>
#include <list>
#include <string>
#include <vector>
using namespace std;

struct Duga { int kuda; const char *imya; };
vector<list<Duga>> graf;
int nach, kon;

void vvod() {
    int w, h, d;
    cout << "Ширина: "; cin >> w;
    cout << "Высота: "; cin >> h;
    cout << "Число этажей: "; cin >> d;
    cout << "Вводите карту:\n";
    vector<char> k(w * h * d);
    graf.assign(k.size(), {});
    auto rebro = [&](int a, int b, const char *tuda, const char *obratno) {
        if (k[a] == 'X' || k[b] == 'X') return;
        graf[a].push_back({b, tuda});
        graf[b].push_back({a, obratno});
    };
    for (int i = 0; i < w * h * d; i++) {
        cin >> k[i];
        if (k[i] == 'S') nach = i;
        if (k[i] == 'E') kon = i;
        if (i % w) rebro(i, i - 1, "запад", "восток");
        if (i / w % h) rebro(i, i - w, "север", "юг");
        if (i >= w * h) rebro(i, i - w * h, "вверх", "вниз");
    }
}

void poisk() {
    vector<int> metka(graf.size(), -1), front{kon};
    metka[kon] = 0;
    while (!front.empty()) {
        vector<int> nov;
        for (int v : front)
            for (Duga e : graf[v])
                if (metka[e.kuda] < 0) metka[e.kuda] = metka[v] + 1, nov.push_back(e.kuda);
        front.swap(nov);
    }
    if (metka[nach] < 0) { cout << "Ответ: пути не существует.\n"; return; }
    cout << "Маршрут:";
    for (int v = nach; v != kon;)
        for (Duga e : graf[v])
            if (metka[e.kuda] < metka[v]) { cout << ' ' << e.imya; v = e.kuda; break; }
    cout << "\nОтвет: длина кратчайшего пути равна " << metka[nach] << ".\n";
}

int main() {
    vvod();
    for (string p;;) {
        cout << "\n0 - выход, 1 - другая карта, 2 - найти путь\n? ";
        if (!(cin >> p) || p == "0") break;
        if (p == "1") vvod();
        else if (p == "2") poisk();
        else cout << "Нет такого пункта.\n";
    }
}
