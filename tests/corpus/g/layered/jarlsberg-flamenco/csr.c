#include <stdlib.h>
#include "csr.h"

void csr_build(struct csr *g, const char *map, int w, int h, int d)
{
    const int stride[3] = {1, w, w * h}, extent[3] = {w, h, d};
    int m = 0;
    g->n = w * h * d;
    g->first = malloc((g->n + 1) * sizeof(int));
    g->dest = malloc(6 * g->n * sizeof(int));
    g->label = malloc(6 * g->n);
    for (int v = 0; v < g->n; v++) {
        g->first[v] = m;
        for (int k = 0; k < 6 && map[v] != 'X'; k++) {
            int axis = k % 3, sign = k < 3 ? 1 : -1;
            int at = v / stride[axis] % extent[axis] + sign, u = v + sign * stride[axis];
            if (at < 0 || at >= extent[axis] || map[u] == 'X')
                continue;
            g->dest[m] = u;
            g->label[m++] = "ESDWNU"[k];
        }
    }
    g->first[g->n] = m;
}

int csr_route(const struct csr *g, int s, int t, char *out)
{
    struct { int level, parent, slot; char move; } *a = calloc(g->n, sizeof *a);
    int tail = 1;
    a[0].slot = s;
    a[s].level = 1;
    for (int i = 0; i < tail; i++)
        for (int v = a[i].slot, e = g->first[v]; e < g->first[v + 1]; e++) {
            int u = g->dest[e];
            if (a[u].level)
                continue;
            a[u].level = a[v].level + 1;
            a[u].parent = v;
            a[u].move = g->label[e];
            a[tail++].slot = u;
        }
    int len = a[t].level - 1;
    for (int i = len; i > 0; t = a[t].parent)
        out[--i] = a[t].move;
    free(a);
    return len;
}

void csr_free(struct csr *g)
{
    free(g->first);
    free(g->dest);
    free(g->label);
}
