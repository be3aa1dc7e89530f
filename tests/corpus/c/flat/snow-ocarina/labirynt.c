/* Studia zaoczne, zadanie 2. Kroki wypisuje jako CSV, zeby wkleic je do arkusza. */
#include <stdio.h>
#include <string.h>
#include "stos.h"

static char plansza[128][128];
static int W, K, lp;

static void rysuj(const char *podpis) {
    printf("%s (%d na %d):\n", podpis, W, K);
    for (int w = 0; w < W; w++) printf("%.*s\n", K, plansza[w]);
}

static void wiersz(const char *co, const Pole *p) {
    printf("%d;%s;%d;%d;", ++lp, co, p->w, p->k);
    for (Ruch *r = p->glowa; r; r = r->nast) printf("(%d %d)", r->w, r->k);
    putchar('\n');
}

static void znajdz(char t[][128], Ruch *start, Ruch *meta) {
    for (int w = 0; w < W; w++)
        for (int k = 0; k < K; k++)
            switch (t[w][k]) {
            case 's': *start = (Ruch){w, k, NULL}; break;
            case 't': *meta = (Ruch){w, k, NULL}; break;
            }
}

int main(int argc, char *argv[]) {
    char linia[512];
    FILE *f = argc == 2 ? fopen(argv[1], "r") : NULL;
    if (!f || !fgets(linia, sizeof linia, f) || sscanf(linia, "%d %d", &W, &K) < 2 || W > 128 || K > 128) {
        fprintf(stderr, "Użycie: %s plik_z_labiryntem\n", argv[0]);
        return 1;
    }
    memset(plansza, ' ', sizeof plansza);
    for (int w = 0; w < W && fgets(linia, sizeof linia, f); w++) {
        int ile = strcspn(linia, "\r\n");
        memcpy(plansza[w], linia, ile < K ? ile : K);
    }
    fclose(f);
    rysuj("Zadanie");
    Ruch r = {0}, meta = {0};
    znajdz(plansza, &r, &meta);
    Pole *stos = NULL;
    puts("lp;akcja;wiersz;kolumna;ruchy");
    for (;;) {
        stos = poloz(stos, r.w, r.k);
        if (r.w == meta.w && r.k == meta.k) { wiersz("cel", stos); break; }
        if (stos->nizej) plansza[r.w][r.k] = '.';
        for (int i = 0; i < 4; i++) {
            int w = r.w + (i == 2) - (i == 0), k = r.k + (i == 1) - (i == 3);
            if (w >= 0 && k >= 0 && w < W && k < K && strchr(" t", plansza[w][k])) dopisz(stos, w, k);
        }
        wiersz("wejście", stos);
        while (stos && !stos->glowa) {
            if (stos->nizej) plansza[stos->w][stos->k] = 'x';
            if ((stos = zdejmij(stos))) wiersz("powrót", stos);
        }
        if (!stos) break;
        r = pobierz(stos);
    }
    rysuj(stos ? "Znaleziono drogę" : "Brak rozwiązania");
    while (stos) stos = zdejmij(stos);
    return 0;
}
