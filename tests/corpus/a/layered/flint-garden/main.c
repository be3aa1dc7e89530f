#include <stdio.h>
#include "grafo.h"

int main(void) {
    static char c[MAXV];
    static int mosse[MAXV];
    const char *nomi[] = {"ovest", "est", "nord", "sud", "su", "giù"};
    char ancora[16];
    do {
        int l, a, p, s = 0, t = 0;
        printf("Larghezza: "); scanf("%d", &l);
        printf("Altezza: "); scanf("%d", &a);
        printf("Piani: "); scanf("%d", &p);
        puts("Inserisci la mappa:");
        azzera();
        for (int i = 0; i < l * a * p; i++) {
            int passo[] = {1, l, l * a}, coord[] = {i % l, i / l % a, i / l / a};
            scanf(" %c", c + i);
            if (c[i] == 'S') s = i;
            if (c[i] == 'E') t = i;
            for (int k = 0; k < 3; k++)
                if (c[i] != 'X' && coord[k] > 0 && c[i - passo[k]] != 'X') {
                    arco(i, i - passo[k], 2 * k);
                    arco(i - passo[k], i, 2 * k + 1);
                }
        }
        int n = cammino(s, t, mosse);
        if (n < 0) puts("Uscita irraggiungibile!");
        else {
            printf("Percorso minimo, %d mosse:\n", n);
            while (n--) printf("%s%s", nomi[mosse[n]], n ? "; " : "\n");
        }
        printf("Un altro labirinto? (s/n) ");
    } while (scanf("%15s", ancora) == 1 && ancora[0] == 's');
    return 0;
}
