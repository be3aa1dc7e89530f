// Лабораторная работа 5. Волновой алгоритм на списках смежности
#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Vershina {
    int x, y, z, volna = -1;
    vector<Vershina*> sosedi;
};

string kuda(Vershina* a, Vershina* b) {
    if (a->z != b->z) return b->z < a->z ? "вверх" : "вниз";
    if (a->y != b->y) return b->y < a->y ? "север" : "юг";
    return b->x < a->x ? "запад" : "восток";
}

int main() {
    int w, h, d;
    cout << "Введите ширину: "; cin >> w;
    cout << "Введите высоту: "; cin >> h;
    cout << "Введите число уровней: "; cin >> d;
    cout << "Введите карту:" << endl;
    vector<Vershina*> v(w * h * d, nullptr);
    Vershina *start = nullptr, *vyhod = nullptr;
    for (int i = 0; i < w * h * d; i++) {
        char c;
        cin >> c;
        if (c == 'X') continue;
        Vershina* t = v[i] = new Vershina;
        t->x = i % w; t->y = i / w % h; t->z = i / w / h;
        if (c == 'S') start = t;
        if (c == 'E') vyhod = t;
        for (Vershina* s : {t->x ? v[i - 1] : nullptr, t->y ? v[i - w] : nullptr, t->z ? v[i - w * h] : nullptr})
            if (s) { s->sosedi.push_back(t); t->sosedi.push_back(s); }
    }
    vector<Vershina*> front = {vyhod};
    vyhod->volna = 0;
    while (!front.empty()) {
        vector<Vershina*> novyi;
        for (auto t : front)
            for (auto s : t->sosedi)
                if (s->volna < 0) { s->volna = t->volna + 1; novyi.push_back(s); }
        front.swap(novyi);
    }
    if (start->volna < 0) cout << "Пути к выходу не существует" << endl;
    else {
        cout << "Длина кратчайшего пути равна " << start->volna << endl << "Маршрут: ";
        for (Vershina* t = start; t != vyhod;)
            for (auto s : t->sosedi)
                if (s->volna == t->volna - 1) {
                    cout << kuda(t, s) << (s == vyhod ? ".\n" : ", ");
                    t = s;
                    break;
                }
    }
    for (auto t : v) delete t;
    return 0;
}
