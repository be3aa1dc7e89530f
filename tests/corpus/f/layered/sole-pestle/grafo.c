#include <stdlib.h>
#include "grafo.h"

void collega(Arco **liste, int da, int a, const char *verso) {
    Arco *nuovo = malloc(sizeof(Arco));
    *nuovo = (Arco){da, a, verso, liste[da]};
    liste[da] = nuovo;
}

/* visita in ampiezza: per ogni vertice, l'arco con cui e' stato scoperto */
Arco **visita(Arco **liste, int n, int sorgente) {
    Arco **albero = calloc(n, sizeof(Arco *));
    int *coda = malloc(n * sizeof(int)), testa = 0, fondo = 0;
    coda[fondo++] = sorgente;
    while (testa < fondo)
        for (Arco *p = liste[coda[testa++]]; p != NULL; p = p->succ)
            if (p->a != sorgente && albero[p->a] == NULL) {
                albero[p->a] = p;
                coda[fondo++] = p->a;
            }
    free(coda);
    return albero;
}
