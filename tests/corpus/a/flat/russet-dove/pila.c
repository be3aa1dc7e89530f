#include <stdlib.h>
#include "pila.h"

/* La stessa lista concatenata serve sia per la pila sia per le mosse. */
void inserisci(Nodo **testa, int r, int c) {
    Nodo *n = malloc(sizeof *n);
    *n = (Nodo){r, c, NULL, *testa};
    *testa = n;
}

void rimuovi(Nodo **testa) {
    Nodo *n = *testa;
    while (n->mosse) rimuovi(&n->mosse);
    *testa = n->succ;
    free(n);
}
