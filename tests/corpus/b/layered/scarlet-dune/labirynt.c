#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static unsigned char *macierz; /* macierz sasiedztwa, bit na pare */
static size_t bajty;
static char *mapa;

static void polacz(int a, int b) {
    if (mapa[a] == 'X' || mapa[b] == 'X') return;
    macierz[a * bajty + b / 8] |= 1 << b % 8;
    macierz[b * bajty + a / 8] |= 1 << a % 8;
}

int main(void) {
    int sz, wy, gl;
    printf("Podaj szerokosc: "); scanf("%d", &sz);
    printf("Podaj wysokosc: "); scanf("%d", &wy);
    printf("Podaj liczbe poziomow: "); scanf("%d", &gl);
    puts("Wpisz labirynt:");
    int n = sz * wy * gl, koniec = 0, kroki = 0;
    mapa = calloc(n + 1, 1);
    bajty = n / 8 + 1;
    macierz = calloc(n, bajty);
    for (int i = 0; i < wy * gl; i++) scanf("%s", mapa + i * sz);
    for (int i = 0; i < n; i++) {
        if ((i + 1) % sz) polacz(i, i + 1);
        if ((i / sz + 1) % wy) polacz(i, i + sz);
        if (i + sz * wy < n) polacz(i, i + sz * wy);
    }
    int s = strchr(mapa, 'S') - mapa, e = strchr(mapa, 'E') - mapa;
    int *nast = malloc(n * sizeof(int)), *kolejka = malloc(n * sizeof(int));
    memset(nast, -1, n * sizeof(int));
    nast[e] = kolejka[koniec++] = e;
    for (int i = 0; i < koniec; i++) {
        unsigned char *wiersz = macierz + kolejka[i] * bajty;
        for (size_t b = 0; b < bajty; b++)
            for (int k = 0; wiersz[b] >> k; k++) {
                int u = b * 8 + k;
                if ((wiersz[b] >> k & 1) && nast[u] < 0) { nast[u] = kolejka[i]; kolejka[koniec++] = u; }
            }
    }
    if (nast[s] < 0) { puts("Brak drogi do wyjscia!"); return 0; }
    printf("Najkrotsza droga: ");
    for (; s != e; s = nast[s], kroki++) {
        int r = nast[s] - s;
        printf("%s%c", kroki ? "," : "", abs(r) == sz * wy ? "UD"[r > 0] : abs(r) == sz ? "NS"[r > 0] : "WE"[r > 0]);
    }
    printf("\nLiczba krokow: %d\n", kroki);
    return 0;
}
