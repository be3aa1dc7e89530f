#include <stdio.h>
#include <stdlib.h>

struct node { char kind, dir[6], onward; int degree; struct node *adj[6], *parent, *queued; };
static struct node *nodes, *start, *end;
static int total;

static void edge(struct node *a, struct node *b, char ab, char ba)
{
    if (a->kind == 'X' || b->kind == 'X') return;
    a->dir[a->degree] = ab; a->adj[a->degree++] = b;
    b->dir[b->degree] = ba; b->adj[b->degree++] = a;
}

static void enter(void)
{
    int w, h, d, i;
    printf("Enter width: ");  if (scanf("%d", &w) != 1) exit(1);
    printf("Enter height: "); if (scanf("%d", &h) != 1) exit(1);
    printf("Enter depth: ");  if (scanf("%d", &d) != 1) exit(1);
    printf("Enter maze below.\n");
    free(nodes);
    total = w * h * d;
    nodes = calloc(total, sizeof *nodes);
    for (i = 0; i < total; i++) {
        struct node *p = nodes + i;
        if (scanf(" %c", &p->kind) != 1) exit(1);
        if (p->kind == 'S') start = p;
        if (p->kind == 'E') end = p;
        if (i % w) edge(p, p - 1, 'W', 'E');
        if (i / w % h) edge(p, p - w, 'N', 'S');
        if (i / w / h) edge(p, p - w * h, 'U', 'D');
    }
}

static void solve(void)
{
    struct node *p, *tail = end;
    int i, cost = 0;
    puts("Finding Solution...");
    for (i = 0; i < total; i++) nodes[i].parent = nodes[i].queued = NULL;
    end->parent = end;
    for (p = end; p; p = p->queued)
        for (i = 0; i < p->degree; i++)
            if (!p->adj[i]->parent) {
                p->adj[i]->parent = p;
                tail->queued = p->adj[i];
                tail = p->adj[i];
            }
    if (!start->parent) { puts("Exit not reachable."); return; }
    for (p = start; p != end; p = p->parent, cost++)
        for (i = 0; i < p->degree; i++)
            if (p->adj[i] == p->parent) p->onward = p->dir[i];
    printf("Optimal Path Cost: %d\nOptimal Path:\n", cost);
    for (p = start; p != end; p = p->parent) printf("%c ", p->onward);
    putchar('\n');
}

int main(void)
{
    int c;
    enter();
    for (;;) {
        printf("1. Solve optimally\n2. Enter new puzzle\n3. Quit\n:> ");
        if (scanf("%d", &c) != 1 || c == 3) break;
        if (c == 1) solve();
        if (c == 2) enter();
    }
    puts("Goodbye!");
    return 0;
}
