/* Physics student. The trace is CSV so that I can plot it; other text starts with %.
   Run: ./dfs_run maze.dat */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

struct link { int i, j; struct link *next; };
struct state { int i, j; struct link *free_nb; };
struct stack { struct state *v; int n, cap; };

static int Ni, Nj;

static void put_lattice(const char *name, char **M) {
    printf("%% %s (%d x %d)\n", name, Ni, Nj);
    for (int i = 0; i < Ni; i++) printf("%%   '%s'\n", M[i]);
}

static void boundary_conditions(char **M, int s[2], int t[2]) {
    for (int i = 0; i < Ni; i++)
        for (int j = 0; j < Nj; j++) {
            if (M[i][j] == 's') s[0] = i, s[1] = j;
            if (M[i][j] == 't') t[0] = i, t[1] = j;
        }
}

static void push(struct stack *S, char **M, int i, int j) {
    if (S->n == S->cap) S->v = realloc(S->v, (S->cap = 2 * S->cap + 8) * sizeof *S->v);
    struct state *st = &S->v[S->n++];
    struct link **tail = &st->free_nb;
    *st = (struct state){i, j, NULL};
    /* start pointing up and rotate the unit vector clockwise */
    for (int k = 0, di = -1, dj = 0; k < 4; k++) {
        int a = i + di, b = j + dj, old = di;
        if (a >= 0 && a < Ni && b >= 0 && b < Nj && (M[a][b] == ' ' || M[a][b] == 't')) {
            *tail = malloc(sizeof **tail);
            **tail = (struct link){a, b, NULL};
            tail = &(*tail)->next;
        }
        di = dj;
        dj = -old;
    }
}

int main(int argc, char *argv[]) {
    FILE *f = argc > 1 ? fopen(argv[1], "r") : NULL;
    if (!f || fscanf(f, "%d %d", &Ni, &Nj) != 2) { fprintf(stderr, "give a maze file as first argument\n"); return 1; }
    int ch;
    while ((ch = getc(f)) != '\n' && ch != EOF) {}
    char **M = malloc(Ni * sizeof *M);
    for (int i = 0; i < Ni; i++) {
        int j = 0;
        M[i] = calloc(Nj + 1, 1);
        while ((ch = getc(f)) != '\n' && ch != EOF) if (j < Nj && ch != '\r') M[i][j++] = ch;
        while (j < Nj) M[i][j++] = ' ';
    }
    fclose(f);
    put_lattice("initial state", M);
    int s[2] = {0}, t[2] = {0}, tau = 0, hit = 0;
    boundary_conditions(M, s, t);
    struct stack S = {0};
    const char *event = "forward";
    clock_t c0 = clock();
    push(&S, M, s[0], s[1]);
    puts("time,depth,i,j,event,candidates");
    while (S.n) {
        struct state *st = &S.v[S.n - 1];
        hit = st->i == t[0] && st->j == t[1];
        printf("%d,%d,%d,%d,%s,", tau++, S.n, st->i, st->j, hit ? "target" : event);
        for (struct link *l = st->free_nb; l && !hit; l = l->next) printf("(%d %d)", l->i, l->j);
        putchar('\n');
        if (hit) break;
        struct link *l = st->free_nb;
        if (S.n > 1) M[st->i][st->j] = l ? '.' : 'x';
        event = l ? "forward" : "backtrack";
        if (l) { st->free_nb = l->next; push(&S, M, l->i, l->j); free(l); }
        else S.n--;
    }
    printf("%% solution exists: %s\n", hit ? "yes" : "no");
    put_lattice("final state", M);
    printf("%% cpu time = %.3e s\n", (double)(clock() - c0) / CLOCKS_PER_SEC);
    return 0;
}
