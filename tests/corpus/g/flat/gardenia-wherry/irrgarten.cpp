// Übungsblatt: Irrgarten mit Tiefensuche (Austauschsemester, Ausgabe daher auf Deutsch)
#include <iomanip>
#include <iostream>
#include <list>
#include <stack>
#include <string>
#include <vector>

class Irrgarten {
public:
    struct Ort { int zeile = 0, spalte = 0; };

    void zeileAnfuegen(const std::string& text) { feld.emplace_back(text.begin(), text.end()); }

    void ausgeben(const std::string& kopf) const {
        std::cout << kopf << "\n" << std::string(kopf.size(), '=') << "\n    ";
        for (size_t s = 0; s < feld[0].size(); ++s) std::cout << std::setw(3) << s;
        for (size_t z = 0; z < feld.size(); ++z) {
            std::cout << "\n" << std::setw(4) << z;
            for (char c : feld[z]) std::cout << std::setw(3) << c;
        }
        std::cout << "\n\n";
    }

    void sucheEnden(Ort& start, Ort& ziel) const {
        for (int z = 0; z < hoehe(); ++z)
            for (int s = 0; s < breite(); ++s) {
                if (feld[z][s] == 's') start = {z, s};
                if (feld[z][s] == 't') ziel = {z, s};
            }
    }

    bool loesen(Ort start, Ort ziel) {
        betreten(start);
        while (!keller.empty()) {
            Eintrag& e = keller.top();
            if (e.ort.zeile == ziel.zeile && e.ort.spalte == ziel.spalte) return true;
            e.zuege.remove_if([this](Ort o) { return !begehbar(o); });
            if (e.zuege.empty()) {
                markieren(e.ort, 'x');
                keller.pop();
                if (!keller.empty()) melden("Sackgasse, zurück nach", keller.top().ort);
            } else {
                const Ort naechster = e.zuege.front();
                e.zuege.pop_front();
                betreten(naechster);
            }
        }
        return false;
    }

private:
    struct Eintrag { Ort ort; std::list<Ort> zuege; };
    std::vector<std::vector<char>> feld;
    std::stack<Eintrag> keller;
    int nummer = 0;

    int hoehe() const { return feld.size(); }
    int breite() const { return feld[0].size(); }
    bool begehbar(Ort o) const {
        if (o.zeile < 0 or o.spalte < 0 or o.zeile >= hoehe() or o.spalte >= breite()) return false;
        return feld[o.zeile][o.spalte] == ' ' or feld[o.zeile][o.spalte] == 't';
    }
    void markieren(Ort o, char c) {
        char& alt = feld[o.zeile][o.spalte];
        if (alt != 's' and alt != 't') alt = c;
    }
    void melden(const char* was, Ort o) { std::cout << ++nummer << ".) " << was << " (" << o.zeile << "|" << o.spalte << ")\n"; }
    void betreten(Ort o) {
        markieren(o, '.');
        keller.push({o, {{o.zeile - 1, o.spalte}, {o.zeile, o.spalte + 1}, {o.zeile + 1, o.spalte}, {o.zeile, o.spalte - 1}}});
        melden("Betrete", o);
    }
};

int main() {
    Irrgarten garten;
    garten.zeileAnfuegen("#  #    ");
    garten.zeileAnfuegen("# ## ## ");
    garten.zeileAnfuegen("  s   # ");
    garten.zeileAnfuegen(" #### ##");
    garten.zeileAnfuegen("   t#   ");

    garten.ausgeben("Aufgabe");
    Irrgarten::Ort start, ziel;
    garten.sucheEnden(start, ziel);
    std::cout << (garten.loesen(start, ziel) ? "Das Ziel wurde erreicht.\n\n" : "Es existiert keine Lösung.\n\n");
    garten.ausgeben("Ergebnis");
}
