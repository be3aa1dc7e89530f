/* Liste di adiacenza compatte: gli archi di v vanno da inizio[v] a inizio[v+1]-1 */
#include <stdio.h>
#define MAX 40000

char cella[MAX], verso[6 * MAX];
int inizio[MAX + 1], arrivo[6 * MAX], dist[MAX], coda[MAX];
const char *nomi[] = {"ovest", "est", "nord", "sud", "su", "giu'"};

int main(void)
{
    int dim[3], passo[3], n, v, k, archi = 0, s = 0, e = 0, testa = 0, fondo = 0;
    const char *domande[] = {"la larghezza", "l'altezza", "il numero di piani"};

    puts("Buonasera! Troviamo insieme l'uscita.");
    for (k = 0; k < 3; k++) {
        printf("Mi dica %s: ", domande[k]);
        scanf("%d", &dim[k]);
    }
    passo[0] = 1; passo[1] = dim[0]; passo[2] = dim[0] * dim[1];
    n = passo[2] * dim[2];
    puts("E adesso la mappa:");
    for (v = 0; v < n; v++) {
        scanf(" %c", &cella[v]);
        if (cella[v] == 'S') s = v;
        if (cella[v] == 'E') e = v;
        dist[v] = -1;
    }
    for (v = 0; v < n; v++) {
        for (k = 0; k < 6 && cella[v] != 'X'; k++) {
            int segno = k % 2 ? 1 : -1, c = v / passo[k / 2] % dim[k / 2] + segno;
            int u = v + segno * passo[k / 2];
            if (c >= 0 && c < dim[k / 2] && cella[u] != 'X') { arrivo[archi] = u; verso[archi++] = k; }
        }
        inizio[v + 1] = archi;
    }
    printf("Grafo pronto (%d archi).\n", archi / 2);

    dist[e] = 0;
    coda[fondo++] = e;
    while (testa < fondo)
        for (v = coda[testa++], k = inizio[v]; k < inizio[v + 1]; k++)
            if (dist[arrivo[k]] < 0) { dist[arrivo[k]] = dist[v] + 1; coda[fondo++] = arrivo[k]; }

    if (dist[s] < 0) {
        puts("Niente da fare: di qui non si esce.");
        return 0;
    }
    printf("Bastano %d mosse.\n", dist[s]);
    for (v = s; v != e; v = arrivo[k]) {
        for (k = inizio[v]; dist[arrivo[k]] >= dist[v]; k++) ;
        printf("  vai %s%s (ne mancano %d)\n", verso[k] < 4 ? "a " : "", nomi[(int)verso[k]], dist[v] - 1);
    }
    puts("Arrivati!");
    return 0;
}
