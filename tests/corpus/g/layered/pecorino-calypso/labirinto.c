/* Esercitazione sui grafi: matrice di adiacenza compressa a bit */
#include <stdio.h>
#include <stdlib.h>

typedef struct { int piano, riga, col; } Casella;

Casella *nodo;
unsigned char *matrice;
int n, passo, *padre;

void collega(int i, int j) { matrice[(size_t)i * passo + j / 8] |= 1 << j % 8; }

int stampa(int v)
{
    int k;
    Casella a, b;
    if (padre[v] == v) return 0;
    k = stampa(padre[v]) + 1;
    a = nodo[padre[v]];
    b = nodo[v];
    printf("Mossa %d: %s\n", k, b.piano < a.piano ? "SU" : b.piano > a.piano ? "GIU'" :
           b.riga < a.riga ? "NORD" : b.riga > a.riga ? "SUD" : b.col < a.col ? "OVEST" : "EST");
    return k;
}

int main(void)
{
    int l, a, p, i, j, b, inizio = 0, uscita = 0, testa = 0, fondo = 0, *coda, *indice;
    char c;
    printf("Inserisci la larghezza: "); scanf("%d", &l);
    printf("Inserisci l'altezza: "); scanf("%d", &a);
    printf("Inserisci il numero di piani: "); scanf("%d", &p);
    printf("Inserisci il labirinto:\n");
    nodo = malloc(l * a * p * sizeof *nodo);
    indice = malloc(l * a * p * sizeof *indice);
    for (i = 0; i < l * a * p; i++) {
        scanf(" %c", &c);
        indice[i] = -1;
        if (c == 'X') continue;
        if (c == 'S') inizio = n;
        if (c == 'E') uscita = n;
        nodo[n] = (Casella){i / (l * a), i / l % a, i % l};
        indice[i] = n++;
    }
    passo = n / 8 + 1;
    matrice = calloc(n, passo);
    for (i = 0; i < l * a * p; i++) {
        int v = indice[i], vicino[3];
        if (v < 0) continue;
        vicino[0] = nodo[v].col ? indice[i - 1] : -1;
        vicino[1] = nodo[v].riga ? indice[i - l] : -1;
        vicino[2] = nodo[v].piano ? indice[i - l * a] : -1;
        for (j = 0; j < 3; j++)
            if (vicino[j] >= 0) { collega(v, vicino[j]); collega(vicino[j], v); }
    }
    padre = malloc(n * sizeof *padre);
    coda = malloc(n * sizeof *coda);
    for (i = 0; i < n; i++) padre[i] = -1;
    padre[inizio] = coda[fondo++] = inizio;
    while (testa < fondo) {
        int v = coda[testa++];
        unsigned char *riga = matrice + (size_t)v * passo;
        for (j = 0; j < passo; j++)
            for (b = 0; riga[j] >> b; b++)
                if ((riga[j] >> b & 1) && padre[8 * j + b] < 0) {
                    padre[8 * j + b] = v;
                    coda[fondo++] = 8 * j + b;
                }
    }
    if (padre[uscita] < 0) printf("Nessun percorso porta all'uscita.\n");
    else printf("Costo del percorso minimo: %d\n", stampa(uscita));
    free(nodo); free(indice); free(matrice); free(padre); free(coda);
    return 0;
}
