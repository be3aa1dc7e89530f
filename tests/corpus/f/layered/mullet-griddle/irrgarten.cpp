// Übungsblatt 4: Irrgarten, Breitensuche mit Adjazenzlisten
#include <iostream>
#include <queue>
#include <stack>
#include <string>
#include <unordered_map>
#include <vector>
using namespace std;

struct Irrgarten {
    int breite = 0, hoehe = 0, tiefe = 0, start = 0, ziel = 0;
    unordered_map<int, vector<pair<int, string>>> kanten;

    int knoten(int e, int z, int s) const { return e * breite * hoehe + z * hoehe + s; }

    void kante(int a, int b, string hin, string her) {
        kanten[a].push_back({b, hin});
        kanten[b].push_back({a, her});
    }

    void einlesen() {
        cout << "Breite? "; cin >> breite;
        cout << "Höhe? "; cin >> hoehe;
        cout << "Tiefe? "; cin >> tiefe;
        cout << "Bitte Karte eingeben:\n";
        kanten.clear();
        vector<vector<string>> k(tiefe, vector<string>(hoehe));
        for (auto& ebene : k) for (auto& zeile : ebene) cin >> zeile;
        for (int e = 0; e < tiefe; ++e)
            for (int z = 0; z < hoehe; ++z)
                for (int s = 0; s < breite; ++s) {
                    if (k[e][z][s] == 'X') continue;
                    int v = knoten(e, z, s);
                    if (k[e][z][s] == 'S') start = v;
                    if (k[e][z][s] == 'E') ziel = v;
                    if (s && k[e][z][s - 1] != 'X') kante(v, knoten(e, z, s - 1), "Westen", "Osten");
                    if (z && k[e][z - 1][s] != 'X') kante(v, knoten(e, z - 1, s), "Norden", "Süden");
                    if (e && k[e - 1][z][s] != 'X') kante(v, knoten(e - 1, z, s), "oben", "unten");
                }
    }

    void loesen() {
        unordered_map<int, pair<int, string>> vorher{{start, {start, ""}}};
        queue<int> offen;
        for (offen.push(start); !offen.empty(); offen.pop())
            for (auto& k : kanten[offen.front()])
                if (vorher.insert({k.first, {offen.front(), k.second}}).second) offen.push(k.first);
        if (!vorher.count(ziel)) { cout << "Der Ausgang ist nicht erreichbar.\n"; return; }
        stack<string> weg;
        for (int v = ziel; v != start; v = vorher[v].first) weg.push(vorher[v].second);
        cout << "Kürzester Weg (" << weg.size() << " Schritte):\n";
        for (; !weg.empty(); weg.pop()) cout << "  * nach " << weg.top() << "\n";
    }
};

int main() {
    Irrgarten g;
    g.einlesen();
    char wahl;
    while (cout << "l = lösen, n = neue Karte, b = beenden: ", cin >> wahl && wahl != 'b') {
        if (wahl == 'l') g.loesen();
        else if (wahl == 'n') g.einlesen();
        else cout << "Wie bitte?\n";
    }
}
