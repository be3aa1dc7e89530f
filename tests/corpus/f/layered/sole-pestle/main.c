#include <stdio.h>
#include <stdlib.h>
#include "grafo.h"

static int stampa(Arco **albero, int v) {
    if (albero[v] == NULL) return 0;
    int k = stampa(albero, albero[v]->da) + 1;
    printf("%3d) vai %s\n", k, albero[v]->verso);
    return k;
}

int main(void) {
    int l, h, p, s = 0, e = 0;
    printf("Inserisci larghezza: "); scanf("%d", &l);
    printf("Inserisci altezza: "); scanf("%d", &h);
    printf("Inserisci numero di piani: "); scanf("%d", &p);
    printf("Inserisci la mappa:\n");
    int n = l * h * p;
    char *m = malloc(n);
    Arco **liste = calloc(n, sizeof(Arco *));
    for (int i = 0; i < n; i++) {
        scanf(" %c", m + i);
        if (m[i] == 'X') continue;
        if (m[i] == 'S') s = i;
        if (m[i] == 'E') e = i;
        if (i % l && m[i - 1] != 'X') { collega(liste, i, i - 1, "a ovest"); collega(liste, i - 1, i, "a est"); }
        if (i / l % h && m[i - l] != 'X') { collega(liste, i, i - l, "a nord"); collega(liste, i - l, i, "a sud"); }
        if (i >= l * h && m[i - l * h] != 'X') { collega(liste, i, i - l * h, "su"); collega(liste, i - l * h, i, "giù"); }
    }
    Arco **albero = visita(liste, n, s);
    if (albero[e] == NULL) printf("Nessun percorso porta all'uscita.\n");
    else printf("Arrivato! Il percorso minimo costa %d mosse.\n", stampa(albero, e));
    return 0;
}
