#include <stdio.h>
#include <stdlib.h>

typedef struct node { int v; char dir; struct node *next; } node;
static node **adj;
static int n, start, goal;

static void push(int a, int b, char dir) {
    node *p = malloc(sizeof *p);
    p->v = b; p->dir = dir; p->next = adj[a];
    adj[a] = p;
}

static void load(void) {
    int w, h, d;
    for (int i = 0; i < n; i++)
        while (adj[i]) { node *p = adj[i]; adj[i] = p->next; free(p); }
    free(adj);
    printf("Enter width: ");  if (scanf("%d", &w) != 1) exit(1);
    printf("Enter height: "); if (scanf("%d", &h) != 1) exit(1);
    printf("Enter depth: ");  if (scanf("%d", &d) != 1) exit(1);
    printf("Enter maze below.\n");
    n = w * h * d;
    adj = calloc(n, sizeof *adj);
    char *m = malloc(n);
    for (int i = 0; i < n; i++) {
        if (scanf(" %c", m + i) != 1) exit(1);
        if (m[i] == 'X') continue;
        if (m[i] == 'S') start = i;
        if (m[i] == 'E') goal = i;
        if (i % w && m[i - 1] != 'X') { push(i, i - 1, 'W'); push(i - 1, i, 'E'); }
        if (i / w % h && m[i - w] != 'X') { push(i, i - w, 'N'); push(i - w, i, 'S'); }
        if (i >= w * h && m[i - w * h] != 'X') { push(i, i - w * h, 'U'); push(i - w * h, i, 'D'); }
    }
    free(m);
}

static void solve(int show) {
    int *lev = calloc(n, sizeof(int)), *q = malloc(n * sizeof(int)), tail = 0;
    lev[q[tail++] = goal] = 1;
    for (int i = 0; i < tail; i++)
        for (node *p = adj[q[i]]; p; p = p->next)
            if (!lev[p->v]) lev[q[tail++] = p->v] = lev[q[i]] + 1;
    if (!lev[start]) puts("Exit not reachable.");
    else {
        printf("Optimal Path Cost: %d\n", lev[start] - 1);
        for (int v = start; show && v != goal;) {
            node *p = adj[v];
            while (lev[p->v] != lev[v] - 1) p = p->next;
            v = p->v;
            printf("%c%c", p->dir, v == goal ? '\n' : ' ');
        }
    }
    free(lev); free(q);
}

int main(void) {
    int c;
    load();
    for (;;) {
        printf("\n1) New maze\n2) Cost only\n3) Cost and fastest path\n0) Quit\nChoice: ");
        if (scanf("%d", &c) != 1 || c == 0) return 0;
        if (c == 1) load();
        else if (c == 2 || c == 3) solve(c == 3);
    }
}
