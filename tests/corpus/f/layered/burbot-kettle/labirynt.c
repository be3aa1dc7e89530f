/* Labirynt 3D - listy sasiedztwa na wskaznikach */
#include <stdio.h>
#include <stdlib.h>

struct pole {
    char znak;
    int stopien, odl;
    struct pole *sasiad[6];
    const char *kierunek[6];
};

void polacz(struct pole *a, struct pole *b, const char *tam, const char *nazad) {
    if (a->znak == 'X' || b->znak == 'X') return;
    a->sasiad[a->stopien] = b; a->kierunek[a->stopien++] = tam;
    b->sasiad[b->stopien] = a; b->kierunek[b->stopien++] = nazad;
}

void zadanie(void) {
    int sz, wy, gl;
    printf("Podaj szerokość: "); scanf("%d", &sz);
    printf("Podaj wysokość: "); scanf("%d", &wy);
    printf("Podaj liczbę poziomów: "); scanf("%d", &gl);
    printf("Wpisz mapę:\n");
    int n = sz * wy * gl;
    struct pole *t = calloc(n, sizeof *t), *p = t, *start = t;
    for (int z = 0; z < gl; z++)
        for (int y = 0; y < wy; y++)
            for (int x = 0; x < sz; x++, p++) {
                scanf(" %c", &p->znak);
                p->odl = p->znak == 'E' ? 0 : -1;
                if (p->znak == 'S') start = p;
                if (x) polacz(p, p - 1, "zachód", "wschód");
                if (y) polacz(p, p - sz, "północ", "południe");
                if (z) polacz(p, p - sz * wy, "góra", "dół");
            }
    /* fala od wyjscia, bez kolejki */
    for (int fala = 0, zmiana = 1; zmiana && start->odl < 0; fala++) {
        zmiana = 0;
        for (p = t; p < t + n; p++)
            for (int i = 0; p->odl == fala && i < p->stopien; i++)
                if (p->sasiad[i]->odl < 0) { p->sasiad[i]->odl = fala + 1; zmiana = 1; }
    }
    if (start->odl < 0) printf("Brak drogi do wyjścia.\n");
    else {
        printf("Najkrótsza droga:");
        for (p = start; p->odl > 0;) {
            int i = 0;
            while (p->sasiad[i]->odl != p->odl - 1) i++;
            printf(" %s;", p->kierunek[i]);
            p->znak = p == start ? 'S' : '*';
            p = p->sasiad[i];
        }
        printf("\nLiczba kroków: %d\n", start->odl);
        for (int i = 0; i < n; i++) {
            if (i % (sz * wy) == 0) printf("-- poziom %d --\n", i / (sz * wy) + 1);
            putchar(t[i].znak);
            if (i % sz == sz - 1) putchar('\n');
        }
    }
    free(t);
}

int main(void) {
    char odp;
    do {
        zadanie();
        printf("Jeszcze raz? [t/n] ");
    } while (scanf(" %c", &odp) == 1 && odp == 't');
    return 0;
}
