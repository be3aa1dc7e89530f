#include <cstdlib>
#include <iostream>
#include <list>
#include <vector>
using namespace std;

struct Pole { int x, y, z; };
vector<Pole> pola;
vector<vector<bool>> macierz; // macierz sasiedztwa
int poczatek, koniec;

int odleglosc(const Pole &a, const Pole &b) {
    return abs(a.x - b.x) + abs(a.y - b.y) + abs(a.z - b.z);
}

void wczytaj() {
    int szer, wys, gl;
    cout << "Podaj szerokość: "; cin >> szer;
    cout << "Podaj wysokość: "; cin >> wys;
    cout << "Podaj liczbę pięter: "; cin >> gl;
    cout << "Wpisz mapę:" << endl;
    pola.clear();
    for (int i = 0; i < szer * wys * gl; i++) {
        char znak;
        cin >> znak;
        if (znak == 'S') poczatek = pola.size();
        if (znak == 'E') koniec = pola.size();
        if (znak != 'X') pola.push_back({i % szer, i / szer % wys, i / szer / wys});
    }
    int n = pola.size();
    macierz.assign(n, vector<bool>(n));
    for (int i = 0; i < n; i++)
        for (int j = i + 1; j < n && j <= i + szer * wys; j++)
            if (odleglosc(pola[i], pola[j]) == 1) macierz[i][j] = macierz[j][i] = true;
}

void szukaj() {
    vector<int> skad(pola.size(), -1);
    list<int> kolejka{poczatek}, nowe;
    for (int i = 0; i < (int)pola.size(); i++)
        if (i != poczatek) nowe.push_back(i);
    for (; !kolejka.empty() && skad[koniec] < 0; kolejka.pop_front()) {
        int u = kolejka.front();
        for (auto it = nowe.begin(); it != nowe.end();)
            if (macierz[u][*it]) {
                skad[*it] = u;
                kolejka.push_back(*it);
                it = nowe.erase(it);
            } else ++it;
    }
    if (skad[koniec] < 0) {
        cout << "Brak drogi do wyjścia." << endl;
        return;
    }
    list<const char *> ruchy;
    for (int v = koniec; v != poczatek; v = skad[v]) {
        Pole a = pola[skad[v]], b = pola[v];
        ruchy.push_front(b.x > a.x ? "wschód" : b.x < a.x ? "zachód" : b.y > a.y ? "południe"
                       : b.y < a.y ? "północ" : b.z > a.z ? "dół" : "góra");
    }
    cout << "Liczba kroków: " << ruchy.size() << "\nTrasa:";
    for (auto r : ruchy) cout << " " << r << ";";
    cout << endl;
}

int main() {
    wczytaj();
    char wybor;
    do {
        cout << "\n 1 - oszacuj koszt\n 2 - najkrótsza droga\n 3 - nowa mapa\n 9 - koniec\n? ";
        if (!(cin >> wybor)) break;
        if (wybor == '1') cout << "Co najmniej " << odleglosc(pola[poczatek], pola[koniec]) << endl;
        if (wybor == '2') szukaj();
        if (wybor == '3') wczytaj();
    } while (wybor != '9');
}
