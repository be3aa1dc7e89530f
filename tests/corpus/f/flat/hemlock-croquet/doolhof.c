/* Doolhof, practicum week 2 */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

static char doolhof[][52] = {
    "#s###",
    "#  ##",
    "# ###",
    "#   t",
};
static const int hoogte = sizeof doolhof / sizeof doolhof[0];

typedef struct { int rij, kol; } Plek;
typedef struct { Plek plek, keuze[4]; int aantal, volgende; } Laag;

static Laag stapel[2700];
static int diepte;

static void toon(const char *kop) {
    printf("--- %s ---\n", kop);
    for (int r = 0; r < hoogte; r++) printf("\"%s\"\n", doolhof[r]);
}

static void zoek(char d[][52], Plek *begin, Plek *eind) {
    for (int r = 0; r < hoogte; r++)
        for (int k = 0; d[r][k]; k++) {
            if (d[r][k] == 's') *begin = (Plek){r, k};
            if (d[r][k] == 't') *eind = (Plek){r, k};
        }
}

static bool vrij(Plek p) {
    return p.rij >= 0 && p.rij < hoogte && p.kol >= 0 && p.kol < (int)strlen(doolhof[0]) &&
           (doolhof[p.rij][p.kol] == ' ' || doolhof[p.rij][p.kol] == 't');
}

static void erop(Plek p) {
    Plek buren[] = {{p.rij - 1, p.kol}, {p.rij, p.kol + 1}, {p.rij + 1, p.kol}, {p.rij, p.kol - 1}};
    Laag *l = &stapel[diepte++];
    *l = (Laag){.plek = p};
    printf("heen  naar %d.%d, keuzes:", p.rij, p.kol);
    for (int i = 0; i < 4; i++)
        if (vrij(buren[i])) {
            l->keuze[l->aantal++] = buren[i];
            printf(" %d.%d", buren[i].rij, buren[i].kol);
        }
    puts(l->aantal ? "" : " geen");
    if (diepte > 1) doolhof[p.rij][p.kol] = l->aantal ? '.' : 'x';
}

static void eraf(void) {
    if (--diepte) printf("terug naar %d.%d\n", stapel[diepte - 1].plek.rij, stapel[diepte - 1].plek.kol);
}

int main(void) {
    Plek begin = {0, 0}, eind = {0, 0};
    bool gelukt = false;
    toon("opgave");
    zoek(doolhof, &begin, &eind);
    erop(begin);
    while (diepte && !gelukt) {
        Laag *l = &stapel[diepte - 1];
        if (l->volgende == l->aantal) { eraf(); continue; }
        Plek p = l->keuze[l->volgende++];
        if (p.rij == eind.rij && p.kol == eind.kol) gelukt = true;
        else if (vrij(p)) erop(p);
    }
    if (gelukt) printf("heen  naar %d.%d, gevonden, lekker bezig!\n", eind.rij, eind.kol);
    else puts("Helaas pindakaas, geen oplossing.");
    toon("uitkomst");
    return 0;
}
