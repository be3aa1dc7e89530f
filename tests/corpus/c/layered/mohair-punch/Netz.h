#pragma once
#include <numeric>
#include <vector>

// Adjazenzlisten; nebenbei Union-Find, damit die Erreichbarkeit sofort feststeht.
class Netz {
public:
    struct Kante { int ziel; const char *richtung; };
    explicit Netz(int n) : listen(n), chef(n) { std::iota(chef.begin(), chef.end(), 0); }

    void verbinde(int a, int b, const char *hin, const char *her) {
        listen[a].push_back({b, hin});
        listen[b].push_back({a, her});
        int wa = wurzel(a), wb = wurzel(b);
        chef[wa] = wb;
    }
    bool verbunden(int a, int b) { return wurzel(a) == wurzel(b); }

    std::vector<const char *> weg(int von, int nach) const {
        struct Eintrag { int knoten, vorher; const char *richtung; };
        std::vector<Eintrag> buch{{von, -1, ""}};
        std::vector<bool> gesehen(listen.size());
        gesehen[von] = true;
        int i = 0;
        for (; buch[i].knoten != nach; ++i)
            for (const Kante &k : listen[buch[i].knoten])
                if (!gesehen[k.ziel]) {
                    gesehen[k.ziel] = true;
                    buch.push_back({k.ziel, i, k.richtung});
                }
        std::vector<const char *> r;
        for (; i > 0; i = buch[i].vorher) r.push_back(buch[i].richtung);
        return std::vector<const char *>(r.rbegin(), r.rend());
    }

private:
    int wurzel(int v) {
        while (chef[v] != v) v = chef[v] = chef[chef[v]];
        return v;
    }
    std::vector<std::vector<Kante>> listen;
    std::vector<int> chef;
};
