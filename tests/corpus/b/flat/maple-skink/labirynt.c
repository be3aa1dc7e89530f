#include <stdio.h>
#include <stdlib.h>

#define WIERSZE 5
#define KOLUMNY 6

char plansza[WIERSZE][KOLUMNY] = {
    {'s', ' ', ' ', '#', ' ', ' '},
    {'#', '#', ' ', ' ', ' ', '#'},
    {' ', ' ', ' ', '#', '#', '#'},
    {' ', '#', ' ', ' ', ' ', '#'},
    {'t', '#', '#', '#', ' ', ' '}
};

typedef struct Ruch { int w, k; struct Ruch *nast; } Ruch;
typedef struct { int w, k; Ruch *glowa; } Pole;

Pole stos[WIERSZE * KOLUMNY];
int ile = 0;

void rysuj(const char *tytul)
{
    printf("\n%s\n", tytul);
    for (int w = 0; w < WIERSZE; w++)
        printf("%2d | %.*s\n", w, KOLUMNY, plansza[w]);
}

void znajdz(char znak, int *pw, int *pk)
{
    for (int w = 0; w < WIERSZE; w++)
        for (int k = 0; k < KOLUMNY; k++)
            if (plansza[w][k] == znak) { *pw = w; *pk = k; }
}

void poloz(int w, int k)
{
    int sw[] = {w - 1, w, w + 1, w}, sk[] = {k, k + 1, k, k - 1};
    Ruch **koniec = &stos[ile].glowa;
    stos[ile++] = (Pole){w, k, NULL};
    printf("Odwiedzam (%d,%d), możliwe ruchy:", w, k);
    for (int i = 0; i < 4; i++) {
        if (sw[i] < 0 || sw[i] >= WIERSZE || sk[i] < 0 || sk[i] >= KOLUMNY) continue;
        if (plansza[sw[i]][sk[i]] != ' ' && plansza[sw[i]][sk[i]] != 't') continue;
        *koniec = malloc(sizeof(Ruch));
        **koniec = (Ruch){sw[i], sk[i], NULL};
        koniec = &(*koniec)->nast;
        printf(" (%d,%d)", sw[i], sk[i]);
    }
    puts(stos[ile - 1].glowa ? "" : " brak");
}

void zdejmij(void)
{
    if (--ile == 0) { puts("Brak rozwiązania."); return; }
    plansza[stos[ile].w][stos[ile].k] = 'x';
    printf("Ślepa uliczka, cofam się do (%d,%d)\n", stos[ile - 1].w, stos[ile - 1].k);
}

int main(void)
{
    int sw = 0, sk = 0, tw = 0, tk = 0;
    rysuj("Zadanie:");
    znajdz('s', &sw, &sk);
    znajdz('t', &tw, &tk);
    printf("Start (%d,%d), cel (%d,%d)\n", sw, sk, tw, tk);
    poloz(sw, sk);
    while (ile > 0) {
        Pole *p = &stos[ile - 1];
        if (!p->glowa) { zdejmij(); continue; }
        Ruch r = *p->glowa;
        free(p->glowa);
        p->glowa = r.nast;
        if (r.w == tw && r.k == tk) { printf("Odwiedzam (%d,%d) - cel osiągnięty!\n", tw, tk); break; }
        if (plansza[r.w][r.k] == ' ') { plansza[r.w][r.k] = '.'; poloz(r.w, r.k); }
    }
    rysuj("Wynik:");
    return 0;
}
