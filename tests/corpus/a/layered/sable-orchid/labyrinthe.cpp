// TP graphes : plus court chemin (matrice d'adjacence)
#include <deque>
#include <iostream>
#include <string>
#include <vector>

struct Case { int x, y, z; };

static const char *direction(const Case &a, const Case &b) {
    if (a.z != b.z) return b.z < a.z ? "Haut" : "Bas";
    if (a.y != b.y) return b.y < a.y ? "Nord" : "Sud";
    return b.x < a.x ? "Ouest" : "Est";
}

int main() {
    int l, h, p, depart = 0, sortie = 0;
    std::cout << "Largeur : "; std::cin >> l;
    std::cout << "Hauteur : "; std::cin >> h;
    std::cout << "Profondeur : "; std::cin >> p;
    std::cout << "Saisissez le plan :\n";
    std::vector<Case> sommets;
    std::vector<int> numero(l * h * p, -1);
    for (int k = 0; k < h * p; ++k) {
        std::string ligne;
        std::cin >> ligne;
        for (int x = 0; x < l; ++x) {
            if (ligne[x] == 'X') continue;
            if (ligne[x] == 'S') depart = sommets.size();
            if (ligne[x] == 'E') sortie = sommets.size();
            numero[k * l + x] = sommets.size();
            sommets.push_back({x, k % h, k / h});
        }
    }
    const int n = sommets.size();
    std::vector<std::vector<bool>> m(n, std::vector<bool>(n));
    for (int i = 0; i < n; ++i) {
        Case c = sommets[i];
        int k = (c.z * h + c.y) * l + c.x;
        for (int j : {c.x ? numero[k - 1] : -1, c.y ? numero[k - l] : -1, c.z ? numero[k - l * h] : -1})
            if (j >= 0) m[i][j] = m[j][i] = true;
    }
    std::vector<int> pere(n, -1);
    std::deque<int> file{depart};
    pere[depart] = depart;
    while (!file.empty() && pere[sortie] < 0) {
        int u = file.front();
        file.pop_front();
        for (int v = 0; v < n; ++v)
            if (pere[v] < 0 && m[u][v]) { pere[v] = u; file.push_back(v); }
    }
    if (pere[sortie] < 0) { std::cout << "Aucun chemin ne mène à la sortie.\n"; return 0; }
    std::deque<const char *> chemin;
    for (int v = sortie; v != depart; v = pere[v]) chemin.push_front(direction(sommets[pere[v]], sommets[v]));
    std::cout << "Le plus court chemin est de " << chemin.size() << " pas.\nItinéraire :";
    for (auto mot : chemin) std::cout << ' ' << mot;
    std::cout << '\n';
}
