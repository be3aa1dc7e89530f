#include <stdio.h>
#include <stdlib.h>

int w, h, d, n, S, E;
char *A; /* n by n adjacency matrix, an entry is the direction letter or 0 */
#define M(i, j) A[(size_t)(i) * n + (j)]

void input() {
    printf("W? "); scanf("%d", &w);
    printf("H? "); scanf("%d", &h);
    printf("D? "); scanf("%d", &d);
    n = w * h * d;
    free(A);
    A = calloc(n, n);
    char *t = malloc(n);
    printf("map?\n");
    for (int i = 0; i < n; i++) {
        scanf(" %c", &t[i]);
        if (t[i] == 'S') S = i;
        if (t[i] == 'E') E = i;
        if (t[i] == 'X') continue;
        if (i % w > 0 && t[i - 1] != 'X') { M(i, i - 1) = 'W'; M(i - 1, i) = 'E'; }
        if (i / w % h > 0 && t[i - w] != 'X') { M(i, i - w) = 'N'; M(i - w, i) = 'S'; }
        if (i >= w * h && t[i - w * h] != 'X') { M(i, i - w * h) = 'U'; M(i - w * h, i) = 'D'; }
    }
    free(t);
}

void dijkstra() {
    int dist[n], done[n], parent[n], len = 0;
    char moves[n];
    for (int i = 0; i < n; i++) { dist[i] = n; done[i] = 0; parent[i] = 0; }
    dist[S] = 0;
    while (1) {
        int u = -1;
        for (int i = 0; i < n; i++)
            if (!done[i] && dist[i] < n && (u < 0 || dist[i] < dist[u])) u = i;
        if (u < 0 || u == E) break;
        done[u] = 1;
        for (int v = 0; v < n; v++)
            if (M(u, v) && dist[u] + 1 < dist[v]) { dist[v] = dist[u] + 1; parent[v] = u; }
    }
    if (dist[E] == n) { printf("RESULT: not solvable\n"); return; }
    for (int v = E; parent[v]; v = parent[v]) moves[len++] = M(parent[v], v);
    printf("RESULT: solvable\nDISTANCE: %d\nMOVES: ", dist[E]);
    while (len > 0) { len--; printf(len ? "%c->" : "%c", moves[len]); }
    printf("\n");
}

int main() {
    char c;
    input();
    while (1) {
        printf("----------------\nA) quit\nB) another maze\nC) shortest path\n----------------\n");
        if (scanf(" %c", &c) != 1 || c == 'A' || c == 'a') return 0;
        if (c == 'B' || c == 'b') input();
        if (c == 'C' || c == 'c') dijkstra();
    }
}
