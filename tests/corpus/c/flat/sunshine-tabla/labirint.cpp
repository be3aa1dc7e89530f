// Tema 2 - labirint, backtracking iterativ cum am facut la liceu
#include <iostream>
#include <string>
using namespace std;

string L[] = {
    "##s###",
    "#    #",
    "# ## #",
    "# #  #",
    "#t####"
};
const int N = sizeof(L) / sizeof(L[0]);
const int M = L[0].length();

struct nod { int l, c; nod *urm; };
struct nivel { int l, c; nod *prim; } st[2600];
int vf = 0;

void afisare() {
    for (int i = 0; i < N; i++) {
        for (int j = 0; j < M; j++) cout << L[i][j] << ' ';
        cout << endl;
    }
}

void cauta(string *a, char ch, int &l, int &c) {
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++)
            if (a[i][j] == ch) { l = i; c = j; }
}

void adauga(nod *&prim, int l, int c) {
    if (l < 0 || c < 0 || l >= N || c >= M) return;
    if (L[l][c] != ' ' && L[l][c] != 't') return;
    nod *q = new nod{l, c, 0}, *p = prim;
    cout << " (" << l << ";" << c << ")";
    if (!p) { prim = q; return; }
    while (p->urm) p = p->urm;
    p->urm = q;
}

void pune(int l, int c) {
    st[++vf] = {l, c, 0};
    cout << "Inainte la (" << l << ";" << c << "), vecini liberi:";
    adauga(st[vf].prim, l - 1, c);
    adauga(st[vf].prim, l, c + 1);
    adauga(st[vf].prim, l + 1, c);
    adauga(st[vf].prim, l, c - 1);
    cout << endl;
    if (L[l][c] != 's') L[l][c] = st[vf].prim ? '.' : 'x';
}

int main() {
    int ls, cs, lt, ct, gasit = 0;
    cout << "Labirintul initial este:" << endl;
    afisare();
    cauta(L, 's', ls, cs);
    cauta(L, 't', lt, ct);
    pune(ls, cs);
    while (vf > 0 && !gasit) {
        nod *p = st[vf].prim;
        if (p == 0) {
            vf--;
            if (vf > 0) cout << "Inapoi la (" << st[vf].l << ";" << st[vf].c << ")" << endl;
        } else {
            st[vf].prim = p->urm;
            if (p->l == lt && p->c == ct) gasit = 1;
            else pune(p->l, p->c);
            delete p;
        }
    }
    if (gasit) cout << "Am ajuns la tinta (" << lt << ";" << ct << ")!" << endl;
    else cout << "Nu exista solutie." << endl;
    cout << "Labirintul final este:" << endl;
    afisare();
    return 0;
}
