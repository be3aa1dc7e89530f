// TP no 4 : le labyrinthe
#include <iostream>
#include <stack>
using namespace std;

#define NB_LIGNES 5
#define NB_COLONNES 5
typedef char Grille[NB_LIGNES][NB_COLONNES];

Grille grille = {
    {'s', ' ', ' ', '#', ' '},
    {'#', '#', ' ', ' ', ' '},
    {' ', ' ', ' ', '#', '#'},
    {' ', '#', '#', '#', ' '},
    {' ', ' ', ' ', 't', ' '}};

struct Maillon { int l, c; Maillon *suivant; };
struct Etape { int l, c; Maillon *voisins; };

void afficher(Grille &g) {
    for (int l = 0; l < NB_LIGNES; l++) {
        for (int c = 0; c < NB_COLONNES; c++) cout << "+---";
        cout << "+\n";
        for (int c = 0; c < NB_COLONNES; c++) cout << "| " << g[l][c] << " ";
        cout << "|\n";
    }
    for (int c = 0; c < NB_COLONNES; c++) cout << "+---";
    cout << "+\n";
}

void reperer(Grille &g, int &ld, int &cd, int &la, int &ca) {
    for (int l = 0; l < NB_LIGNES; l++)
        for (int c = 0; c < NB_COLONNES; c++) {
            if (g[l][c] == 's') { ld = l; cd = c; break; }
            if (g[l][c] == 't') { la = l; ca = c; }
        }
}

void enTete(Maillon *&liste, int l, int c) {
    if (l < 0 || l >= NB_LIGNES || c < 0 || c >= NB_COLONNES) return;
    if (grille[l][c] == ' ' || grille[l][c] == 't') liste = new Maillon{l, c, liste};
}

Etape creer(int l, int c) {
    Etape e = {l, c, nullptr};
    enTete(e.voisins, l, c - 1);
    enTete(e.voisins, l + 1, c);
    enTete(e.voisins, l, c + 1);
    enTete(e.voisins, l - 1, c);
    return e;
}

int main() {
    int ld = -1, cd = -1, la = -1, ca = -1;
    cout << "Bonjour Monsieur. Énoncé :\n";
    afficher(grille);
    reperer(grille, ld, cd, la, ca);
    stack<Etape> pile;
    pile.push(creer(ld, cd));
    while (!pile.empty() && (pile.top().l != la || pile.top().c != ca)) {
        Etape &e = pile.top();
        cout << "Soit la case (" << e.l << " ; " << e.c << "). ";
        if (pile.size() > 1) grille[e.l][e.c] = e.voisins ? '.' : 'x';
        if (!e.voisins) {
            cout << "Elle n'a plus de voisine libre, donc on recule.\n";
            pile.pop();
            continue;
        }
        cout << "Voisines libres :";
        for (Maillon *m = e.voisins; m; m = m->suivant) cout << " (" << m->l << " ; " << m->c << ")";
        cout << ". On prend la première.\n";
        Maillon *m = e.voisins;
        e.voisins = m->suivant;
        pile.push(creer(m->l, m->c));
        delete m;
    }
    if (pile.empty()) cout << "Conclusion : le labyrinthe n'admet aucune solution.\n";
    else cout << "Conclusion : on atteint l'arrivée (" << la << " ; " << ca << "). CQFD.\n";
    afficher(grille);
}
