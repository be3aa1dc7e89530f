/* Harjoitustyö: sokkelo verkkona, linkitetyt vieruslistat */
#include <stdio.h>
#include <stdlib.h>

typedef struct Kaari { struct Solmu *kohde; const char *suunta; struct Kaari *seur; } Kaari;
typedef struct Solmu { char merkki; int matka; Kaari *kaaret; struct Solmu *jono; } Solmu;

static void lisaa(Solmu *a, Solmu *b, const char *suunta)
{
    if (a->merkki == 'X' || b->merkki == 'X') return;
    Kaari *k = malloc(sizeof *k);
    *k = (Kaari){b, suunta, a->kaaret};
    a->kaaret = k;
}

static int kysy(const char *mita)
{
    int n;
    printf("Anna %s: ", mita);
    if (scanf("%d", &n) != 1) exit(1);
    return n;
}

int main(void)
{
    int lev = kysy("leveys");
    int kork = kysy("korkeus");
    int n = lev * kork * kysy("kerrosten määrä");
    Solmu *verkko = calloc(n, sizeof *verkko), *alku = NULL, *maali = NULL;
    puts("Anna kartta:");
    for (int i = 0; i < n; i++) {
        Solmu *s = verkko + i;
        scanf(" %c", &s->merkki);
        s->matka = -1;
        if (s->merkki == 'S') alku = s;
        if (s->merkki == 'E') maali = s;
        if (i % lev) { lisaa(s, s - 1, "länteen"); lisaa(s - 1, s, "itään"); }
        if (i / lev % kork) { lisaa(s, s - lev, "pohjoiseen"); lisaa(s - lev, s, "etelään"); }
        if (i >= lev * kork) { lisaa(s, s - lev * kork, "ylös"); lisaa(s - lev * kork, s, "alas"); }
    }
    maali->matka = 0;
    for (Solmu *s = maali, *vika = maali; s; s = s->jono)
        for (Kaari *k = s->kaaret; k; k = k->seur)
            if (k->kohde->matka < 0) {
                k->kohde->matka = s->matka + 1;
                vika->jono = k->kohde;
                vika = k->kohde;
            }
    if (alku->matka < 0) {
        puts("Reittiä ei ole.");
        return 0;
    }
    printf("Lyhin reitti, %d askelta:\n", alku->matka);
    while (alku != maali) {
        Kaari *k = alku->kaaret;
        while (k->kohde->matka != alku->matka - 1) k = k->seur;
        printf("- %s\n", k->suunta);
        alku = k->kohde;
    }
    puts("Perillä.");
    return 0;
}
