#include <stdio.h>
#include <string.h>
#include "pila.h"

static const char *VERSO[] = {"in alto", "a destra", "in basso", "a sinistra"};
static const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};
static char mappa[100][100];
static int nr, nc;

static int libera(int r, int c) {
    return r >= 0 && c >= 0 && r < nr && c < nc && (mappa[r][c] == ' ' || mappa[r][c] == 't');
}

static void stampa(const char *titolo) {
    printf("\n\033[1m%s\033[0m\n", titolo);
    for (int r = -1; r <= nr; r++, puts(""))
        for (int c = -1; c <= nc; c++)
            printf("%s", (r < 0 || r == nr) ? "=" : (c < 0 || c == nc) ? "!" : (char[]){mappa[r][c], 0});
}

static void trova(char m[][100], char k, int *pr, int *pc) {
    for (int r = 0; r < nr; r++)
        for (int c = 0; c < nc; c++)
            if (m[r][c] == k) *pr = r, *pc = c;
}

static Tappa *visita(Tappa *p, int r, int c) {
    p = impila(p, r, c);
    for (int d = 0; d < 4; d++)
        if (libera(r + DR[d], c + DC[d])) p->mosse = accoda(p->mosse, d);
    if (mappa[r][c] == ' ') mappa[r][c] = '.';
    return p;
}

static void naviga(void) {
    int r = 0, c = 0, tr = 0, tc = 0, passi = 0;
    trova(mappa, 's', &r, &c);
    trova(mappa, 't', &tr, &tc);
    printf("Partenza da (%d,%d), destinazione (%d,%d).\n", r, c, tr, tc);
    Tappa *p = visita(NULL, r, c);
    while (p && (p->r != tr || p->c != tc)) {
        if (!p->mosse) {
            if (p->sotto) mappa[p->r][p->c] = 'x';
            if ((p = spila(p))) printf("  Ricalcolo... tornare a (%d,%d)\n", p->r, p->c);
            continue;
        }
        int d = p->mosse->dir;
        p->mosse = togli(p->mosse);
        if (!libera(r = p->r + DR[d], c = p->c + DC[d])) continue;
        printf("  Da (%d,%d) proseguire %s fino a (%d,%d)\n", p->r, p->c, VERSO[d], r, c);
        p = visita(p, r, c);
        passi++;
    }
    printf("%s Passi in avanti: %d.\n", p ? "Siete arrivati a destinazione." : "Nessun percorso disponibile.", passi);
    while (p) p = spila(p);
}

int main(void) {
    char nome[512], riga[256], ancora = 's';
    while (ancora == 's' || ancora == 'S') {
        printf("Nome del file con la mappa? ");
        if (scanf(" %511[^\n]", nome) != 1) break;
        FILE *f = fopen(nome, "r");
        if (!f) { puts("File inesistente, riprovare."); continue; }
        if (!fgets(riga, 256, f) || sscanf(riga, "%d %d", &nr, &nc) != 2) { fclose(f); continue; }
        memset(mappa, ' ', sizeof mappa);
        for (int r = 0; r < nr && fgets(riga, 256, f); r++)
            for (int c = 0; c < nc && riga[c] >= ' '; c++) mappa[r][c] = riga[c];
        fclose(f);
        stampa("Mappa iniziale");
        naviga();
        stampa("Mappa finale");
        printf("Un altro viaggio (s/n)? ");
        if (scanf(" %c%*[^\n]", &ancora) != 1) break;
    }
    return 0;
}
