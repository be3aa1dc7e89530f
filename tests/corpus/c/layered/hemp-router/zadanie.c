#include <stdio.h>
#include <string.h>
#include "macierz.h"

int main(void)
{
    int sz, wy, gl, n, i, j, ile = 0, start, meta, nr = 0;
    printf("Podaj szerokosc: "); scanf("%d", &sz);
    printf("Podaj wysokosc: ");  scanf("%d", &wy);
    printf("Podaj liczbe pieter: "); scanf("%d", &gl);
    n = sz * wy * gl;
    char *mapa = calloc(n + 1, 1);
    int *dalej = malloc(n * sizeof(int)), *kolejka = malloc(n * sizeof(int));
    Macierz m = nowa(n);
    puts("Podaj labirynt:");
    for (i = 0; i < n; i++) {
        scanf(" %c", &mapa[i]);
        dalej[i] = -1;
        if (mapa[i] == 'X') continue;
        if (i % sz && mapa[i - 1] != 'X') polacz(m, i, i - 1);
        if (i / sz % wy && mapa[i - sz] != 'X') polacz(m, i, i - sz);
        if (i >= sz * wy && mapa[i - sz * wy] != 'X') polacz(m, i, i - sz * wy);
    }
    start = strchr(mapa, 'S') - mapa;
    meta = strchr(mapa, 'E') - mapa;
    dalej[meta] = kolejka[ile++] = meta;
    for (i = 0; i < ile && dalej[start] < 0; i++)
        for (j = 0; j < n; j++)
            if (dalej[j] < 0 && sasiedzi(m, kolejka[i], j)) {
                dalej[j] = kolejka[i];
                kolejka[ile++] = j;
            }
    if (dalej[start] < 0)
        puts("\nBrak drogi do wyjscia.");
    else {
        puts("\n lp. | pietro | wiersz | kolumna\n-----+--------+--------+--------");
        for (i = start;; i = dalej[i], nr++) {
            printf("%4d | %6d | %6d | %7d\n", nr, i / sz / wy + 1, i / sz % wy + 1, i % sz + 1);
            if (i == meta) break;
        }
        printf("Najmniejsza liczba krokow: %d\n", nr);
    }
    free(mapa); free(dalej); free(kolejka); free(m.bity);
    return 0;
}
