/* Esercizio sui grafi: liste di adiacenza, visita in ampiezza */
#include <stdio.h>
#include <stdlib.h>
#define MAX 60000

typedef struct nodo { int v, dir; struct nodo *succ; } nodo;
nodo *adj[MAX];
char mappa[MAX];
int n, partenza, uscita, coda[MAX], padre[MAX], verso[MAX];
const char *nomi[] = {"nord", "sud", "ovest", "est", "su", "giù"};

void arco(int a, int b, int dir) {
    nodo *p = malloc(sizeof(nodo));
    *p = (nodo){b, dir, adj[a]};
    adj[a] = p;
}

void leggi(void) {
    int l, a, p;
    for (int i = 0; i < n; i++)
        while (adj[i]) { nodo *t = adj[i]; adj[i] = t->succ; free(t); }
    printf("Larghezza: "); scanf("%d", &l);
    printf("Altezza: "); scanf("%d", &a);
    printf("Piani: "); scanf("%d", &p);
    puts("Inserisci la mappa:");
    n = l * a * p;
    for (int i = 0; i < n; i++) {
        int prima[3] = {i / l % a ? i - l : -1, i % l ? i - 1 : -1, i - l * a};
        scanf(" %c", mappa + i);
        if (mappa[i] == 'S') partenza = i;
        if (mappa[i] == 'E') uscita = i;
        for (int k = 0; k < 3; k++)
            if (mappa[i] != 'X' && prima[k] >= 0 && mappa[prima[k]] != 'X') {
                arco(i, prima[k], 2 * k);
                arco(prima[k], i, 2 * k + 1);
            }
    }
}

void risolvi(void) {
    int fine = 1, passi = 0;
    for (int i = 0; i < n; i++) padre[i] = -1;
    coda[0] = padre[partenza] = partenza;
    for (int i = 0; i < fine; i++)
        for (nodo *p = adj[coda[i]]; p; p = p->succ)
            if (padre[p->v] < 0) { padre[p->v] = coda[i]; verso[p->v] = p->dir; coda[fine++] = p->v; }
    if (padre[uscita] < 0) { puts("Nessun percorso: l'uscita è irraggiungibile."); return; }
    for (int v = uscita; v != partenza; v = padre[v]) coda[passi++] = verso[v];
    printf("Percorso minimo (%d passi):", passi);
    for (int i = passi - 1; i >= 0;) {
        int j = i;
        while (j >= 0 && coda[j] == coda[i]) j--;
        printf(" %s", nomi[coda[i]]);
        if (i - j > 1) printf(" x%d", i - j);
        printf(j >= 0 ? ";" : "\n");
        i = j;
    }
}

int main(void) {
    int scelta;
    leggi();
    do {
        printf("\n 1) Percorso minimo\n 2) Nuovo labirinto\n 0) Esci\nScelta: ");
        if (scanf("%d", &scelta) != 1) break;
        if (scelta == 1) risolvi();
        if (scelta == 2) leggi();
    } while (scelta != 0);
    puts("Arrivederci");
    return 0;
}
