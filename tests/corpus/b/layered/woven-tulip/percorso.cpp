#include <iostream>
#include <queue>
#include <stack>
#include <string>
#include <vector>
using namespace std;

struct Nodo {
    char tipo;
    bool visto = false;
    Nodo *padre = nullptr;
    string mossa;
    vector<pair<Nodo *, string>> archi;
};

void collega(Nodo &a, Nodo &b, string andata, string ritorno) {
    if (a.tipo == 'X' || b.tipo == 'X') return;
    a.archi.push_back({&b, andata});
    b.archi.push_back({&a, ritorno});
}

int main() {
    int l, a, p;
    cout << "Larghezza? "; cin >> l;
    cout << "Altezza? "; cin >> a;
    cout << "Piani? "; cin >> p;
    cout << "Inserisci la mappa:\n";
    vector<Nodo> nodi(l * a * p);
    Nodo *inizio = nullptr, *uscita = nullptr;
    for (int i = 0; i < l * a * p; i++) {
        cin >> nodi[i].tipo;
        if (nodi[i].tipo == 'S') inizio = &nodi[i];
        if (nodi[i].tipo == 'E') uscita = &nodi[i];
        if (i % l) collega(nodi[i], nodi[i - 1], "Ovest", "Est");
        if (i / l % a) collega(nodi[i], nodi[i - l], "Nord", "Sud");
        if (i / l / a) collega(nodi[i], nodi[i - l * a], "Su", "Giu");
    }
    queue<Nodo *> coda;
    coda.push(inizio);
    inizio->visto = true;
    while (!coda.empty()) {
        Nodo *n = coda.front();
        coda.pop();
        for (auto &arco : n->archi) {
            if (arco.first->visto) continue;
            arco.first->visto = true;
            arco.first->padre = n;
            arco.first->mossa = arco.second;
            coda.push(arco.first);
        }
    }
    if (uscita == nullptr) { cout << "Nessun percorso possibile.\n"; return 0; }
    stack<string> pila;
    for (Nodo *n = uscita; n != inizio; n = n->padre) pila.push(n->mossa);
    cout << "Percorso migliore (" << pila.size() << " passi):\n";
    for (; !pila.empty(); pila.pop()) cout << pila.top() << (pila.size() > 1 ? " / " : "\n");
    cout << "Ciao!\n";
}
