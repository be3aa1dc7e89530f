#include <iostream>
#include <string>
using namespace std;

string schema[] = {
    "## ##",
    "#s  #",
    "# # #",
    "# #  ",
    "#  t#"
};
const int RIGHE = sizeof(schema) / sizeof(schema[0]);

struct Mossa { int r, c; Mossa* succ; };
struct Tappa { int r, c; Mossa* mosse; Tappa* sotto; };
Tappa* cima = NULL;

void stampa(string titolo) {
    cout << endl << "*** " << titolo << " ***" << endl;
    for (int r = 0; r < RIGHE; r++) cout << r << ") " << schema[r] << endl;
    cout << endl;
}

void cerca(char simbolo, int& r, int& c) {
    for (int i = 0; i < RIGHE; i++)
        for (int j = 0; j < (int)schema[i].length(); j++)
            if (schema[i][j] == simbolo) { r = i; c = j; }
}

void accoda(int r, int c) {
    if (r < 0 || r >= RIGHE || c < 0 || c >= (int)schema[r].length()) return;
    if (schema[r][c] != ' ' && schema[r][c] != 't') return;
    Mossa** p = &cima->mosse;
    while (*p) p = &(*p)->succ;
    *p = new Mossa{r, c, NULL};
    cout << " [" << r << "][" << c << "]";
}

void push(int r, int c) {
    cima = new Tappa{r, c, NULL, cima};
    schema[r][c] = '.';
    cout << "Sono in [" << r << "][" << c << "], posso andare in:";
    accoda(r - 1, c);
    accoda(r, c + 1);
    accoda(r + 1, c);
    accoda(r, c - 1);
    cout << endl;
}

void pop() {
    Tappa* t = cima;
    schema[t->r][t->c] = 'x';
    cima = t->sotto;
    delete t;
    if (cima) cout << "Vicolo cieco, torno in [" << cima->r << "][" << cima->c << "]" << endl;
}

int main() {
    int sr = 0, sc = 0, tr = 0, tc = 0;
    stampa("Labirinto da risolvere");
    cerca('s', sr, sc);
    cerca('t', tr, tc);
    push(sr, sc);
    while (cima) {
        if (!cima->mosse) { pop(); continue; }
        Mossa m = *cima->mosse;
        delete cima->mosse;
        cima->mosse = m.succ;
        if (m.r == tr && m.c == tc) break;
        if (schema[m.r][m.c] == ' ') push(m.r, m.c);
    }
    if (cima) cout << "Traguardo raggiunto in [" << tr << "][" << tc << "]!" << endl;
    else cout << "Nessuna soluzione." << endl;
    stampa("Risultato");
    return 0;
}
