#include <stdio.h>
#include <stdlib.h>
#include "grafo.h"

Grafo grafo_crea(int n) {
    Grafo g = {n, 0, calloc(n, sizeof(int)), calloc(6 * n + 1, sizeof(Arco))};
    return g;
}

void grafo_arco(Grafo *g, int da, int a, const char *verso) {
    g->archi[++g->m] = (Arco){da, a, g->testa[da], verso};
    g->testa[da] = g->m;
}

void grafo_risolvi(const Grafo *g, int partenza, int uscita) {
    int *coda = malloc(g->n * sizeof(int)), *usato = calloc(g->n, sizeof(int)), fine = 1, passi = 0;
    coda[0] = partenza;
    usato[partenza] = -1;
    for (int i = 0; i < fine; i++)
        for (int k = g->testa[coda[i]]; k; k = g->archi[k].succ)
            if (!usato[g->archi[k].a]) {
                usato[g->archi[k].a] = k;
                coda[fine++] = g->archi[k].a;
            }
    if (usato[uscita]) {
        for (int v = uscita; v != partenza; v = g->archi[usato[v]].da) coda[passi++] = usato[v];
        printf("Percorso minimo (%d mosse): ", passi);
        while (passi--) printf("%s%s", g->archi[coda[passi]].verso, passi ? " > " : "\n");
    } else puts("Uscita irraggiungibile, mi dispiace.");
    free(coda);
    free(usato);
}

void grafo_libera(Grafo *g) { free(g->testa); free(g->archi); }
