// Лабораторная работа 4. Волновой алгоритм на списках смежности
#include <array>
#include <iostream>
#include <list>
#include <map>
#include <string>

using Tochka = std::array<int, 3>;
struct Vershina {
    std::list<std::pair<Vershina *, int>> smezh;
    Vershina *otkuda = nullptr;
    int napr = 0;
};
const char *SLOVA[] = {"вверх", "вниз", "север", "юг", "запад", "восток"};

bool reshit() {
    int w, h, d;
    std::cout << "Ширина: ";
    std::cin >> w;
    std::cout << "Высота: ";
    std::cin >> h;
    std::cout << "Количество слоёв: ";
    if (!(std::cin >> d)) return false;
    std::cout << "Введите карту:\n";
    std::map<Tochka, Vershina> graf;
    Vershina *vhod = nullptr, *vyhod = nullptr;
    for (int i = 0; i < h * d; ++i) {
        std::string s;
        std::cin >> s;
        for (int x = 0; x < (int)s.size(); ++x) {
            if (s[x] == 'X') continue;
            Vershina *v = &graf[{i / h, i % h, x}];
            if (s[x] == 'S') vhod = v;
            if (s[x] == 'E') vyhod = v;
        }
    }
    for (auto &para : graf)
        for (int k = 0; k < 6; ++k) {
            Tochka t = para.first;
            t[k / 2] += k % 2 ? 1 : -1;
            auto it = graf.find(t);
            if (it != graf.end()) para.second.smezh.emplace_back(&it->second, k);
        }
    std::cout << "Граф построен, вершин: " << graf.size() << "\n";

    std::list<Vershina *> volna{vhod};
    vhod->otkuda = vhod;
    for (Vershina *v : volna)
        for (auto &r : v->smezh)
            if (!r.first->otkuda) {
                r.first->otkuda = v;
                r.first->napr = r.second;
                volna.push_back(r.first);
            }
    if (!vyhod->otkuda) {
        std::cout << "Пути до выхода не существует.\n";
        return true;
    }
    std::list<int> put;
    for (Vershina *v = vyhod; v != vhod; v = v->otkuda) put.push_front(v->napr);
    std::cout << "Маршрут:";
    for (int k : put) std::cout << ' ' << SLOVA[k];
    std::cout << "\nДлина кратчайшего пути: " << put.size() << "\n";
    return true;
}

int main() {
    int eshe = 1;
    while (eshe == 1 && reshit()) {
        std::cout << "Ещё раз? (1 - да, 0 - нет): ";
        if (!(std::cin >> eshe)) break;
    }
}
