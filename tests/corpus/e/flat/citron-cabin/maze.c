/* Runs the four samples of the assignment sheet one after another. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *samples[][51] = {
    {"#s##", "# ##", "# ##", "#t##", NULL},
    {"#s##", "#   ", "# ##", "#t##", NULL},
    {"#s##", "# ##", "# ##", "###t", NULL},
    {"#s##", "# # ", "t   ", "# # ", NULL},
};

/* one node type serves for both the stack and the lists of moves */
typedef struct N { int r, c; struct N *next, *moves; } N;
static char m[50][64];
static int h, w;

static void push(N **top, int r, int c) { N *n = calloc(1, sizeof *n); n->r = r; n->c = c; n->next = *top; *top = n; }
static void pop(N **top) { N *n = *top; *top = n->next; while (n->moves) pop(&n->moves); free(n); }

static void list(const N *n) {
    for (printf("{ "); n; n = n->next) printf("(%d,%d)%s", n->r, n->c, n->next ? ", " : " ");
    puts("}");
}

static void show(void) {
    printf("  ");
    for (int c = 0; c < w; c++) putchar('0' + c % 10);
    for (int r = 0; r < h; r++) printf("\n%d %s", r % 10, m[r]);
    puts("");
}

static void locate(char g[][64], char k, int *r, int *c) {
    for (*r = 0; !strchr(g[*r], k); ++*r) continue;
    *c = strchr(g[*r], k) - g[*r];
}

static void offer(N ***end, int r, int c) {
    if (r < 0 || c < 0 || r >= h || c >= w || strchr("#.xs", m[r][c])) return;
    push(*end, r, c);
    *end = &(**end)->next;
}

static void solve(void) {
    N *st = NULL, **end;
    int r, c, tr, tc;
    locate(m, 's', &r, &c);
    locate(m, 't', &tr, &tc);
visit:
    push(&st, r, c);
    printf("Visit (%d,%d) => ", r, c);
    if (r == tr && c == tc) { puts("Goal!"); while (st) pop(&st); return; }
    end = &st->moves;
    offer(&end, r - 1, c); offer(&end, r, c + 1); offer(&end, r + 1, c); offer(&end, r, c - 1);
decide:
    list(st->moves);
    if (st->next) m[st->r][st->c] = st->moves ? '.' : 'x';
    if (st->moves) {
        r = st->moves->r; c = st->moves->c;
        pop(&st->moves);
        printf("Next move (%d,%d), updated list: ", r, c);
        list(st->moves);
        goto visit;
    }
    pop(&st);
    if (!st) { puts("No possible move, cannot backtrack anymore\nNo solution"); return; }
    printf("No possible move, backtrack to (%d,%d)\nRe-visit (%d,%d) => ", st->r, st->c, st->r, st->c);
    goto decide;
}

int main(void) {
    for (size_t i = 0; i < sizeof samples / sizeof *samples; i++) {
        for (h = 0; samples[i][h]; h++) strcpy(m[h], samples[i][h]);
        w = strlen(m[0]);
        printf("Sample %zu\n", i + 1);
        show(); solve(); show();
        puts("");
    }
    return 0;
}
