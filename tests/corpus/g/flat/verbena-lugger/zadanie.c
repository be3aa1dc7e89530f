/* Labirynt - przeszukiwanie w glab, wersja rekurencyjna */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char plansza[][64] = {
    "#s####",
    "#    #",
    "# ####",
    "#   t#",
};
#define WIERSZE ((int)(sizeof plansza / sizeof plansza[0]))
#define KOLUMNY ((int)strlen(plansza[0]))

typedef struct Ruch { int w, k; struct Ruch *nast; } Ruch;
int celW, celK, znaleziono;

void rysuj(const char *napis)
{
    printf("%s\n   ", napis);
    for (int k = 0; k < KOLUMNY; k++) putchar('0' + k % 10);
    for (int w = 0; w < WIERSZE; w++) printf("\n%-3d%s", w, plansza[w]);
    printf("\n\n");
}

void szukaj(char p[][64], char znak, int *w, int *k)
{
    for (int i = 0; i < WIERSZE; i++)
        for (int j = 0; p[i][j]; j++)
            if (p[i][j] == znak) *w = i, *k = j;
}

int wolne(int w, int k)
{
    return w >= 0 && w < WIERSZE && k >= 0 && k < KOLUMNY && (plansza[w][k] == ' ' || plansza[w][k] == 't');
}

Ruch *dodaj(int w, int k, Ruch *reszta)
{
    if (!wolne(w, k)) return reszta;
    Ruch *r = malloc(sizeof(Ruch));
    r->w = w; r->k = k; r->nast = reszta;
    return r;
}

int idz(int w, int k, int poziom)
{
    int udalo = 0;
    printf("[poziom %d] wchodze na w=%d k=%d\n", poziom, w, k);
    if (w == celW && k == celK) return znaleziono = 1;
    if (poziom) plansza[w][k] = '.';
    Ruch *lista = dodaj(w - 1, k, dodaj(w, k + 1, dodaj(w + 1, k, dodaj(w, k - 1, NULL))));
    while (lista) {
        Ruch r = *lista;
        free(lista);
        lista = r.nast;
        if (!wolne(r.w, r.k)) continue;
        if (idz(r.w, r.k, poziom + 1)) udalo = 1;
        else printf("[poziom %d] wracam na w=%d k=%d\n", poziom, w, k);
    }
    if (poziom && !udalo) plansza[w][k] = 'x';
    return udalo;
}

int main(void)
{
    int w = 0, k = 0;
    rysuj("ZADANIE");
    szukaj(plansza, 's', &w, &k);
    szukaj(plansza, 't', &celW, &celK);
    idz(w, k, 0);
    rysuj(znaleziono ? "WYNIK: cel osiagniety" : "WYNIK: brak rozwiazania");
    return 0;
}
