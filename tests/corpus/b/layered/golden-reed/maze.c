#include <stdio.h>
#include <stdlib.h>

#define MAX 100000
struct edge { int to; char dir; struct edge *next; } *head[MAX];
char cell[MAX], how[MAX];
int n, start, end, prev[MAX], queue[MAX];

void add(int a, int b, char dir) {
    if (cell[a] == 'X' || cell[b] == 'X') return;
    struct edge *e = malloc(sizeof *e);
    e->to = b; e->dir = dir; e->next = head[a];
    head[a] = e;
}

void load(void) {
    int w, h, d;
    for (int i = 0; i < n; i++)
        while (head[i]) { struct edge *e = head[i]; head[i] = e->next; free(e); }
    printf("Enter width: "); scanf("%d", &w);
    printf("Enter height: "); scanf("%d", &h);
    printf("Enter depth: "); scanf("%d", &d);
    printf("Enter maze below.\n");
    n = w * h * d;
    for (int i = 0; i < n; i++) {
        scanf(" %c", &cell[i]);
        if (cell[i] == 'S') start = i;
        if (cell[i] == 'E') end = i;
        if (i % w) { add(i, i - 1, 'W'); add(i - 1, i, 'E'); }
        if (i / w % h) { add(i, i - w, 'N'); add(i - w, i, 'S'); }
        if (i >= w * h) { add(i, i - w * h, 'U'); add(i - w * h, i, 'D'); }
    }
}

int solve(void) {
    int front = 0, back = 0, cost = 0;
    for (int i = 0; i < n; i++) prev[i] = -1;
    prev[start] = queue[back++] = start;
    for (; front < back; front++)
        for (struct edge *e = head[queue[front]]; e; e = e->next)
            if (prev[e->to] < 0) { prev[e->to] = queue[front]; how[e->to] = e->dir; queue[back++] = e->to; }
    if (prev[end] < 0) return -1;
    for (int v = end; v != start; v = prev[v]) cost++;
    return cost;
}

void show(int v) {
    if (v == start) return;
    show(prev[v]);
    printf("%c ", how[v]);
}

int main(void) {
    int c;
    load();
    for (;;) {
        printf("1. Enter new puzzle\n2. Cost of the optimal solution only\n3. Show the optimal solution\n4. Quit\n:> ");
        if (scanf("%d", &c) != 1 || c == 4) break;
        if (c == 1) load();
        if (c == 2 || c == 3) {
            int cost = solve();
            if (cost < 0) { puts("Exit not reachable."); continue; }
            printf("Optimal Path Cost: %d\n", cost);
            if (c == 3) { puts("Optimal Path:"); show(end); puts(""); }
        }
    }
    puts("Goodbye!");
    return 0;
}
