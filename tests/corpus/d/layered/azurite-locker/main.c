#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "grafo.h"

static Grafo leggi(int *partenza, int *uscita) {
    int l = 0, h = 0, p = 0;
    printf("Larghezza: "); scanf("%d", &l);
    printf("Altezza: "); scanf("%d", &h);
    printf("Piani: "); scanf("%d", &p);
    puts("Inserisci il labirinto:");
    Grafo g = grafo_crea(l * h * p);
    char *c = malloc(g.n);
    const int salto[] = {1, l, l * h}, lato[] = {l, h, p};
    const char *indietro[] = {"ovest", "nord", "su"}, *avanti[] = {"est", "sud", "giù"};
    for (int v = 0; v < g.n; v++) {
        scanf(" %c", c + v);
        if (c[v] == 'S') *partenza = v;
        if (c[v] == 'E') *uscita = v;
        for (int k = 0; k < 3; k++)
            if (c[v] != 'X' && v / salto[k] % lato[k] && c[v - salto[k]] != 'X') {
                grafo_arco(&g, v, v - salto[k], indietro[k]);
                grafo_arco(&g, v - salto[k], v, avanti[k]);
            }
    }
    free(c);
    return g;
}

int main(void) {
    int partenza, uscita;
    char parola[32];
    Grafo g = leggi(&partenza, &uscita);
    for (;;) {
        printf("Scrivi 'risolvi', 'nuovo' oppure 'esci': ");
        if (scanf("%31s", parola) != 1 || !strcmp(parola, "esci")) break;
        if (!strcmp(parola, "risolvi")) grafo_risolvi(&g, partenza, uscita);
        else if (!strcmp(parola, "nuovo")) { grafo_libera(&g); g = leggi(&partenza, &uscita); }
        else puts("Comando sconosciuto.");
    }
    grafo_libera(&g);
    return 0;
}
