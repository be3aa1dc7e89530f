// Program wypisuje gotowe sprawozdanie w Markdown. Dane: maze.txt
#include <chrono>
#include <forward_list>
#include <fstream>
#include <iostream>
#include <string>

struct Pole { int w, k; };
std::string napis(Pole p) { return "w" + std::to_string(p.w) + " k" + std::to_string(p.k); }

class Stos {
public:
    struct Element { Pole pole; std::forward_list<Pole> ruchy; Element *nizej; };
    ~Stos() { while (szczyt) zdejmij(); }
    void poloz(Pole p, std::forward_list<Pole> r) { szczyt = new Element{p, r, szczyt}; }
    void zdejmij() { Element *e = szczyt; szczyt = e->nizej; delete e; }
    Element *szczyt = nullptr;
};

class Labirynt {
    char **t;
    int wiersze = 0, kolumny = 0;

public:
    explicit Labirynt(std::istream &we) {
        std::string l;
        we >> wiersze >> kolumny;
        std::getline(we, l);
        t = new char *[wiersze];
        for (int w = 0; w < wiersze; w++) {
            l.clear();
            std::getline(we, l);
            t[w] = new char[kolumny + 1]();
            for (int k = 0; k < kolumny; k++) t[w][k] = k < (int)l.size() && l[k] != '\r' ? l[k] : ' ';
        }
    }
    ~Labirynt() { for (int w = 0; w < wiersze; w++) delete[] t[w]; delete[] t; }
    char &operator[](Pole p) { return t[p.w][p.k]; }
    void znajdz(Pole &start, Pole &cel) {
        for (int w = 0; w < wiersze; w++)
            for (int k = 0; k < kolumny; k++)
                if (t[w][k] == 's') start = {w, k};
                else if (t[w][k] == 't') cel = {w, k};
    }
    bool wolne(Pole p) { return p.w >= 0 && p.k >= 0 && p.w < wiersze && p.k < kolumny && ((*this)[p] == ' ' || (*this)[p] == 't'); }
    std::forward_list<Pole> sasiedzi(Pole p) { return {{p.w - 1, p.k}, {p.w, p.k + 1}, {p.w + 1, p.k}, {p.w, p.k - 1}}; }
    void drukuj() {
        std::cout << "```\n";
        for (int w = 0; w < wiersze; w++) std::cout << t[w] << "\n";
        std::cout << "```\n";
    }
};

int main() {
    std::ifstream plik("maze.txt");
    if (!plik) { std::cout << "Brak pliku maze.txt\n"; return 1; }
    Labirynt lab(plik);
    Pole start{}, cel{};
    lab.znajdz(start, cel);
    std::cout << "# Sprawozdanie\n\n## 1. Zadanie\n";
    lab.drukuj();
    std::cout << "\n## 2. Przebieg\n| Lp. | Pole | Dostępne ruchy | Decyzja |\n|---|---|---|---|\n";
    auto t0 = std::chrono::steady_clock::now();
    Stos stos;
    stos.poloz(start, lab.sasiedzi(start));
    for (int lp = 1; stos.szczyt; lp++) {
        auto &e = *stos.szczyt;
        std::cout << "| " << lp << " | " << napis(e.pole) << " | ";
        if (e.pole.w == cel.w && e.pole.k == cel.k) { std::cout << "- | **meta** |\n"; break; }
        e.ruchy.remove_if([&](Pole p) { return !lab.wolne(p); });
        for (Pole p : e.ruchy) std::cout << napis(p) << "; ";
        if (e.nizej) lab[e.pole] = e.ruchy.empty() ? 'x' : '.';
        if (e.ruchy.empty()) { std::cout << "brak | cofam się |\n"; stos.zdejmij(); continue; }
        Pole p = e.ruchy.front();
        e.ruchy.pop_front();
        std::cout << "| idę dalej |\n";
        stos.poloz(p, lab.sasiedzi(p));
    }
    std::cout << "\n## 3. Wynik\n" << (stos.szczyt ? "Droga istnieje.\n" : "Brak rozwiązania.\n");
    lab.drukuj();
    std::cout << "\n_Czas: " << std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - t0).count() << " ms_\n";
}
