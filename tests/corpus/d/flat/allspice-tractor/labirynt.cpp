#include <iostream>
#include <string>
#include <vector>
#include "kontenery.hpp"

using Plansza = std::vector<std::string>;
struct Pole { int w, k; };
struct Ramka { Pole pole; Lista<Pole> ruchy; };
std::ostream& operator<<(std::ostream& o, Pole p) { return o << 'w' << p.w << "/k" << p.k; }

void znajdz(const Plansza& p, Pole& start, Pole& cel) {
    for (int w = 0; w < (int)p.size(); ++w) {
        if (p[w].find('s') != std::string::npos) start = {w, (int)p[w].find('s')};
        if (p[w].find('t') != std::string::npos) cel = {w, (int)p[w].find('t')};
    }
}

Ramka rozejrzyj(const Plansza& p, Pole a) {
    Ramka r{a, {}};
    // wstawiam na przód, więc od końca: lewo, dół, prawo, góra
    for (Pole b : {Pole{a.w, a.k - 1}, Pole{a.w + 1, a.k}, Pole{a.w, a.k + 1}, Pole{a.w - 1, a.k}})
        if ((size_t)b.w < p.size() && (size_t)b.k < p[0].size() && (p[b.w][b.k] == ' ' || p[b.w][b.k] == 't'))
            r.ruchy.naPrzod(b);
    return r;
}

int main() {
    const Plansza zadanie = {
        "#  s #",
        "# ##  ",
        "  #  #",
        " ## ##",
        "  t#  ",
    };
    Plansza p = zadanie;
    Pole start{}, cel{};
    znajdz(p, start, cel);
    std::cout << "Zadanie (start " << start << ", cel " << cel << "):\n";
    for (auto& wiersz : zadanie) std::cout << "  " << wiersz << '\n';

    Stos<Ramka> stos;
    stos.poloz(rozejrzyj(p, start));
    int naprzod = 0, cofniec = 0;
    while (!stos.pusty()) {
        Ramka& r = stos.szczyt();
        char& znak = p[r.pole.w][r.pole.k];
        std::cout << "• " << r.pole;
        if (znak == 't') { std::cout << " — cel osiągnięty\n"; break; }
        if (znak != 's') znak = r.ruchy.pusta() ? 'x' : '.';
        if (r.ruchy.pusta()) {
            std::cout << " — ślepy zaułek, cofam\n";
            stos.zdejmij();
            ++cofniec;
        } else {
            std::cout << " — do wyboru:";
            r.ruchy.dlaKazdego([](Pole q) { std::cout << ' ' << q; });
            std::cout << '\n';
            Pole q = r.ruchy.przod();
            r.ruchy.usunPrzod();
            stos.poloz(rozejrzyj(p, q));
            ++naprzod;
        }
    }
    if (stos.pusty()) std::cout << "Brak rozwiązania.\n";
    std::cout << "Wynik:\n";
    for (auto& wiersz : p) std::cout << "  " << wiersz << '\n';
    std::cout << "Kroków naprzód: " << naprzod << ", cofnięć: " << cofniec << '\n';
}
