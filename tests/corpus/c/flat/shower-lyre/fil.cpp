// Le fil dans le labyrinthe. Le plan est lu dans maze.txt (bonus).
#include <fstream>
#include <iostream>
#include <memory>
#include <string>
#include <vector>
using namespace std;

struct Salle { int ligne, colonne; };
ostream &operator<<(ostream &o, Salle s) { return o << "ligne " << s.ligne << ", colonne " << s.colonne; }

template <typename T> class Chaine {
    struct Maillon { T val; unique_ptr<Maillon> suite; };
    unique_ptr<Maillon> tete;
public:
    int taille = 0;
    void empiler(T v) { tete.reset(new Maillon{move(v), move(tete)}); ++taille; }
    T depiler() { T v = move(tete->val); tete = move(tete->suite); --taille; return v; }
    T &sommet() { return tete->val; }
};

class Exploratrice {
    struct Noeud { Salle salle; Chaine<Salle> portes; };
    vector<string> &plan;
    Chaine<Noeud> fil;

    char &sol(Salle s) { return plan[s.ligne][s.colonne]; }
    void entrer(Salle s) {
        Noeud n{s, {}};
        Salle autour[] = {{s.ligne - 1, s.colonne}, {s.ligne, s.colonne + 1}, {s.ligne + 1, s.colonne}, {s.ligne, s.colonne - 1}};
        for (int i = 3; i >= 0; --i) {
            Salle v = autour[i];
            bool dedans = v.ligne >= 0 && v.colonne >= 0 && v.ligne < (int)plan.size() && v.colonne < (int)plan[0].size();
            if (dedans && (sol(v) == ' ' || sol(v) == 't')) n.portes.empiler(v);
        }
        const char *vue[] = {"aucune porte", "une seule porte", "deux portes", "trois portes", "quatre portes"};
        cout << "Me voici " << s << " ; devant moi, " << vue[n.portes.taille] << ".\n";
        if (sol(s) != 's') sol(s) = '.';
        fil.empiler(move(n));
    }
public:
    explicit Exploratrice(vector<string> &p) : plan(p) {}
    void explorer(Salle depart, Salle but) {
        entrer(depart);
        while (fil.taille > 1 || fil.sommet().portes.taille) {
            if (!fil.sommet().portes.taille) {
                sol(fil.depiler().salle) = 'x';
                cout << "Impasse. Je rembobine mon fil jusqu'à la " << fil.sommet().salle << ".\n";
                continue;
            }
            Salle s = fil.sommet().portes.depiler();
            if (&sol(s) == &sol(but)) { cout << "Me voici " << s << " : la sortie, enfin !\n"; return; }
            if (sol(s) == ' ') entrer(s);
        }
        cout << "Hélas ! Tout le fil est rembobiné : il n'y a pas d'issue.\n";
    }
};

void reperer(const vector<string> &plan, Salle &s, Salle &t) {
    for (int l = 0; l < (int)plan.size(); ++l)
        for (int c = 0; c < (int)plan[l].size(); ++c)
            if (plan[l][c] == 's' || plan[l][c] == 't') (plan[l][c] == 's' ? s : t) = {l, c};
}

int main() {
    ifstream f("maze.txt");
    int h, l;
    if (!(f >> h >> l)) { cout << "Où est passé maze.txt ?\n"; return 1; }
    vector<string> plan;
    string texte;
    for (getline(f, texte); h--; texte.clear()) {
        if (!getline(f, texte)) texte.clear();
        plan.push_back((texte.substr(0, texte.find('\r')) + string(l, ' ')).substr(0, l));
    }
    cout << "Chapitre I. Le plan\n";
    for (auto &r : plan) cout << '\t' << r << '\n';
    Salle s{}, t{};
    reperer(plan, s, t);
    cout << "\nChapitre II. Le voyage\n";
    Exploratrice(plan).explorer(s, t);
    cout << "\nChapitre III. Les traces\n";
    for (auto &r : plan) cout << '\t' << r << '\n';
}
