#include <string.h>
#include "grafo.h"

static struct { int da, a, verso, succ; } archi[6 * MAXV + 1];
static int testa[MAXV], quanti;

void azzera(void) { memset(testa, 0, sizeof testa); quanti = 0; }

void arco(int da, int a, int verso) {
    quanti++;
    archi[quanti].da = da; archi[quanti].a = a;
    archi[quanti].verso = verso; archi[quanti].succ = testa[da];
    testa[da] = quanti;
}

int cammino(int s, int t, int *mosse) {
    static int via[MAXV], coda[MAXV];
    int fine = 0, n = 0;
    memset(via, 0, sizeof via);
    via[s] = -1;
    coda[fine++] = s;
    for (int i = 0; i < fine; i++)
        for (int k = testa[coda[i]]; k; k = archi[k].succ)
            if (!via[archi[k].a]) { via[archi[k].a] = k; coda[fine++] = archi[k].a; }
    if (!via[t]) return -1;
    for (; t != s; t = archi[via[t]].da) mosse[n++] = archi[via[t]].verso;
    return n;
}
