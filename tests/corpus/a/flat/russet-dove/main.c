#include <stdio.h>
#include <string.h>
#include "pila.h"

static char lab[128][128];
static int righe, colonne;

static void stampa(const char *titolo) {
    printf("\n~ %s ~\n", titolo);
    for (int r = 0; r < righe; r++) printf("  %.*s  <%d\n", colonne, lab[r], r);
    printf("\n");
}

static void trova(char l[][128], char k, int *pr, int *pc) {
    for (int r = 0; r < righe; r++)
        for (int c = 0; c < colonne; c++)
            if (l[r][c] == k) *pr = r, *pc = c;
}

static void prova(Nodo *n, int r, int c) {
    if (r >= 0 && c >= 0 && r < righe && c < colonne && (lab[r][c] == ' ' || lab[r][c] == 't'))
        inserisci(&n->mosse, r, c);
}

static void visita(Nodo **pila, int r, int c) {
    inserisci(pila, r, c);
    prova(*pila, r, c - 1); /* inserimento in testa: "su" va per ultimo */
    prova(*pila, r + 1, c);
    prova(*pila, r, c + 1);
    prova(*pila, r - 1, c);
    printf("avanti   %d-%d  |", r, c);
    for (Nodo *m = (*pila)->mosse; m; m = m->succ) printf(" %d-%d", m->r, m->c);
    printf("\n");
}

int main(void) {
    char riga[256];
    int sr = 0, sc = 0, tr = 0, tc = 0, lunghezza = 0;
    Nodo *pila = NULL;
    FILE *f = fopen("maze.txt", "r");
    if (!f || !fgets(riga, sizeof riga, f) || sscanf(riga, "%d %d", &righe, &colonne) != 2) {
        puts("Impossibile leggere maze.txt");
        return 1;
    }
    memset(lab, ' ', sizeof lab);
    for (int r = 0; r < righe && fgets(riga, sizeof riga, f); r++) memcpy(lab[r], riga, strcspn(riga, "\r\n"));
    fclose(f);
    stampa("Labirinto di partenza");
    trova(lab, 's', &sr, &sc);
    trova(lab, 't', &tr, &tc);
    visita(&pila, sr, sc);
    while (pila) {
        if (!pila->mosse) {
            if (pila->succ) lab[pila->r][pila->c] = 'x';
            rimuovi(&pila);
            if (pila) printf("indietro %d-%d\n", pila->r, pila->c);
            continue;
        }
        int r = pila->mosse->r, c = pila->mosse->c;
        rimuovi(&pila->mosse);
        if (r == tr && c == tc) { printf("arrivo   %d-%d\n", r, c); break; }
        if (lab[r][c] == ' ') { lab[r][c] = '.'; visita(&pila, r, c); }
    }
    stampa("Labirinto finale");
    for (; pila; lunghezza++) rimuovi(&pila);
    if (lunghezza) printf("Risolto! Lunghezza del percorso: %d\n", lunghezza);
    else puts("Nessuna soluzione.");
    return 0;
}
