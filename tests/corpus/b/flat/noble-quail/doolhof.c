#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct zet { int r, k; struct zet *volgende; };
struct plek { int r, k; struct zet *zetten; };

char veld[60][60];
int rijen, kolommen;
struct plek stapel[3600];
int hoogte;

void toon(void) {
    for (int r = 0; r < rijen; r++) {
        for (int k = 0; k < kolommen; k++) putchar(veld[r][k]);
        putchar('\n');
    }
}

int lees(const char *naam) {
    char regel[200];
    FILE *f = fopen(naam, "r");
    if (f == NULL) return 0;
    if (fscanf(f, "%d %d\n", &rijen, &kolommen) != 2) return 0;
    memset(veld, ' ', sizeof veld);
    for (int r = 0; r < rijen && fgets(regel, sizeof regel, f); r++)
        for (int k = 0; k < kolommen && regel[k] >= ' '; k++) veld[r][k] = regel[k];
    fclose(f);
    return 1;
}

void zoek(char teken, int *r, int *k) {
    for (int i = 0; i < rijen; i++)
        for (int j = 0; j < kolommen; j++)
            if (veld[i][j] == teken) { *r = i; *k = j; }
}

struct zet *ervoor(int r, int k, struct zet *rest) {
    if (r < 0 || k < 0 || r >= rijen || k >= kolommen) return rest;
    if (veld[r][k] != ' ' && veld[r][k] != 't') return rest;
    struct zet *z = malloc(sizeof *z);
    z->r = r; z->k = k; z->volgende = rest;
    return z;
}

void push(int r, int k) {
    struct zet *lijst = ervoor(r - 1, k, ervoor(r, k + 1, ervoor(r + 1, k, ervoor(r, k - 1, NULL))));
    stapel[hoogte++] = (struct plek){r, k, lijst};
    printf("Bezoek (%d,%d), keuzes: [", r, k);
    for (; lijst; lijst = lijst->volgende) printf(" (%d,%d)", lijst->r, lijst->k);
    printf(" ]\n");
}

struct plek pop(void) { return stapel[--hoogte]; }

int main(void) {
    char naam[256];
    int sr = 0, sk = 0, tr = 0, tk = 0;
    printf("Welkom bij de doolhofoplosser!\nWelk bestand wil je openen? ");
    if (scanf("%255s", naam) != 1 || !lees(naam)) { printf("Dat bestand kan ik niet lezen.\n"); return 1; }
    printf("\nHet doolhof (%d bij %d):\n", rijen, kolommen);
    toon();
    zoek('s', &sr, &sk);
    zoek('t', &tr, &tk);
    push(sr, sk);
    while (hoogte > 0) {
        struct zet *z = stapel[hoogte - 1].zetten;
        if (z == NULL) {
            struct plek p = pop();
            if (hoogte == 0) { printf("Helaas, geen oplossing.\n"); break; }
            veld[p.r][p.k] = 'x';
            printf("Doodlopend, terug naar (%d,%d)\n", stapel[hoogte - 1].r, stapel[hoogte - 1].k);
            continue;
        }
        int r = z->r, k = z->k;
        stapel[hoogte - 1].zetten = z->volgende;
        free(z);
        if (r == tr && k == tk) { printf("Bezoek (%d,%d), doel gevonden!\n", r, k); break; }
        if (veld[r][k] == ' ') { veld[r][k] = '.'; push(r, k); }
    }
    printf("Eindresultaat:\n");
    toon();
    return 0;
}
