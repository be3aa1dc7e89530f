/* Labirynt. To moj pierwszy program ze wskaznikami, prosze o wyrozumialosc */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char plansza[55][55];
int wiersze = 0, kolumny = 0;

struct ruch { int w; int k; struct ruch *nast; };
struct pole { int w; int k; struct ruch *ruchy; };
struct pole stos[3100];
int ile = 0;

void wiersz(const char *napis) {
    strcpy(plansza[wiersze], napis);
    kolumny = strlen(napis);
    wiersze = wiersze + 1;
}

void pokaz(void) {
    int i, j;
    for (i = 0; i <= wiersze; i++) {
        for (j = 0; j < kolumny; j++) printf("+---");
        printf("+\n");
        if (i == wiersze) break;
        for (j = 0; j < kolumny; j++) printf("| %c ", plansza[i][j]);
        printf("|\n");
    }
}

void szukaj(char p[55][55], char znak, int *w, int *k) {
    int i, j;
    for (i = 0; i < wiersze; i++)
        for (j = 0; j < kolumny; j++)
            if (p[i][j] == znak) { *w = i; *k = j; }
}

void dopisz(int w, int k) {
    struct ruch *nowy, *pom;
    if (w < 0) return;
    if (k < 0) return;
    if (w >= wiersze) return;
    if (k >= kolumny) return;
    if (plansza[w][k] != ' ' && plansza[w][k] != 't') return;
    nowy = malloc(sizeof(struct ruch));
    (*nowy).w = w; (*nowy).k = k; (*nowy).nast = NULL;
    pom = stos[ile - 1].ruchy;
    if (pom == NULL) { stos[ile - 1].ruchy = nowy; return; }
    while ((*pom).nast != NULL) pom = (*pom).nast;
    (*pom).nast = nowy;
}

void poloz(int w, int k) {
    stos[ile].w = w; stos[ile].k = k; stos[ile].ruchy = NULL;
    ile++;
    if (plansza[w][k] == ' ') plansza[w][k] = '.';
    dopisz(w - 1, k); dopisz(w, k + 1); dopisz(w + 1, k); dopisz(w, k - 1);
}

void zdejmij(void) {
    ile--;
    if (ile > 0) plansza[stos[ile].w][stos[ile].k] = 'x';
}

int main(void) {
    int w, k, cw, ck, i;
    wiersz("t #  ");
    wiersz("# # #");
    wiersz("#  s ");
    wiersz("### #");
    printf("Dzien dobry! Oto labirynt:\n");
    pokaz();
    szukaj(plansza, 's', &w, &k);
    szukaj(plansza, 't', &cw, &ck);
    printf("Po kazdym kroku wypisuje caly stos (ostatnie pole to tam gdzie stoje)\n");
    poloz(w, k);
    while (ile > 0) {
        struct ruch *r = stos[ile - 1].ruchy;
        printf("stos:");
        for (i = 0; i < ile; i++) printf(" (%d,%d)", stos[i].w, stos[i].k);
        if (stos[ile - 1].w == cw && stos[ile - 1].k == ck) { printf("  META\n"); break; }
        if (r == NULL) {
            printf("  slepy zaulek, cofam sie\n");
            zdejmij();
        } else {
            printf("  ide dalej\n");
            stos[ile - 1].ruchy = (*r).nast;
            poloz((*r).w, (*r).k);
            free(r);
        }
    }
    if (ile > 0) printf("Udalo sie!!!\n");
    if (ile == 0) printf("Niestety brak rozwiazania\n");
    pokaz();
    return 0;
}
