#include <iostream>
#include <string>
#include <vector>
using namespace std;

vector<string> mapa = {
    "s  #",
    "## #",
    "#   ",
    "###t"
};

struct Jogada { int l, c; Jogada* prox; };
struct Casa { int l, c; Jogada* jogadas; Casa* abaixo; };

class Pilha {
public:
    Casa* topo = nullptr;
    void empilha(int l, int c) {
        topo = new Casa{l, c, nullptr, topo};
        Jogada** fim = &topo->jogadas;
        const int dl[] = {-1, 0, 1, 0}, dc[] = {0, 1, 0, -1};
        for (int i = 0; i < 4; i++) {
            int a = l + dl[i], b = c + dc[i];
            if (a < 0 || b < 0 || a >= (int)mapa.size() || b >= (int)mapa[a].size()) continue;
            if (mapa[a][b] == ' ' || mapa[a][b] == 't') {
                *fim = new Jogada{a, b, nullptr};
                fim = &(*fim)->prox;
            }
        }
    }
    void desempilha() { Casa* k = topo; topo = k->abaixo; delete k; }
};

void mostra(const string& titulo) {
    cout << "----- " << titulo << " -----\n";
    for (const string& linha : mapa) cout << linha << "\n";
}

void procura(vector<string>& m, char letra, int& l, int& c) {
    for (size_t i = 0; i < m.size(); i++)
        for (size_t j = 0; j < m[i].size(); j++)
            if (m[i][j] == letra) { l = i; c = j; }
}

int main() {
    int sl = 0, sc = 0, tl = 0, tc = 0;
    procura(mapa, 's', sl, sc);
    procura(mapa, 't', tl, tc);
    mostra("Problema");
    Pilha p;
    p.empilha(sl, sc);
    bool achou = false;
    while (p.topo && !achou) {
        Casa* k = p.topo;
        cout << "Posição [" << k->l << "," << k->c << "]";
        achou = !(k->l != tl && k->c != tc);
        if (achou) {
            cout << " chegamos ao destino!\n";
        } else if (k->jogadas) {
            cout << " livres:";
            for (Jogada* j = k->jogadas; j; j = j->prox) cout << " [" << j->l << "," << j->c << "]";
            cout << "\n";
            if (k->abaixo) mapa[k->l][k->c] = '.';
            Jogada* j = k->jogadas;
            k->jogadas = j->prox;
            p.empilha(j->l, j->c);
            delete j;
        } else {
            cout << " beco sem saída, voltando\n";
            if (k->abaixo) mapa[k->l][k->c] = 'x';
            p.desempilha();
        }
    }
    if (!achou) cout << "Não há solução.\n";
    mostra("Resposta");
}
