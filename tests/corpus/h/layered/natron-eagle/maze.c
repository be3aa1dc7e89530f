#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct edge { int to; char dir; struct edge *next; } edge;
edge **adj;
int n, start, end;

void add(int a, int b, char dir) {
    edge *e = malloc(sizeof *e);
    e->to = b; e->dir = dir; e->next = adj[a];
    adj[a] = e;
}

void read_maze(void) {
    int w, h, d, i;
    char *m;
    printf("Enter width: "); scanf("%d", &w);
    printf("Enter height: "); scanf("%d", &h);
    printf("Enter depth: "); scanf("%d", &d);
    printf("Enter maze below. Only rows of width %d will be accepted.\n", w);
    n = w * h * d;
    m = malloc(n + 1);
    adj = calloc(n, sizeof(edge *)); /* TODO free the old one */
    for (i = 0; i < h * d; i++) scanf("%s", m + i * w);
    start = strchr(m, 'S') - m;
    end = strchr(m, 'E') - m;
    for (i = 0; i < n; i++) {
        if (m[i] == 'X') continue;
        if (i % w && m[i-1] != 'X') { add(i, i-1, 'W'); add(i-1, i, 'E'); }
        if (i / w % h && m[i-w] != 'X') { add(i, i-w, 'N'); add(i-w, i, 'S'); }
        if (i >= w*h && m[i-w*h] != 'X') { add(i, i-w*h, 'U'); add(i-w*h, i, 'D'); }
    }
    free(m);
}

void solve(void) {
    int *dist = calloc(n, sizeof(int)), *q = malloc(n * sizeof(int)), f = 0, b = 0, u;
    edge *e;
    printf("Finding Solution...\n");
    dist[end] = 1; /* 0 = not seen */
    q[b++] = end;
    while (f < b)
        for (u = q[f++], e = adj[u]; e; e = e->next)
            if (!dist[e->to]) { dist[e->to] = dist[u] + 1; q[b++] = e->to; }
    if (!dist[start]) printf("Exit not reachable.\n");
    else {
        printf("Optimal Path Cost: %d\nOptimal Path:\n", dist[start] - 1);
        for (u = start; u != end; u = e->to) {
            for (e = adj[u]; dist[e->to] != dist[u] - 1; e = e->next);
            printf("%c ", e->dir);
        }
        printf("\n");
    }
    free(dist); free(q);
}

int main(void) {
    int c = 0;
    read_maze();
    while (c != 5) {
        printf("1. Solve suboptimally\n2. Estimate optimal solution cost\n3. Solve optimally\n4. Enter new puzzle\n5. Quit\n:> ");
        scanf("%d", &c);
        if (c == 3) solve();
        else if (c == 4) read_maze();
        else if (c != 5) printf("Not implemented. Use optimal instead.\n");
    }
    printf("Goodbye!\n");
    return 0;
}
