/* ./a < maze      trace is printed like an assembly listing */
#include <stdio.h>
#include <string.h>
#define M 128

static char g[M][M];
static int h, w, pc;
/* linked list kept in a pool, index 0 is nil */
static struct { int cell, nx; } pool[4 * M * M];
static int used;
static struct { int cell, hd; } stk[M * M];
static int sp, hi;
#define AT(p) g[(p) / M][(p) % M]

static int cons(int cell, int nx) { pool[++used].cell = cell; pool[used].nx = nx; return used; }
static void op(const char *s, int p) { printf("%04d  %-5s %02d %02d", pc++, s, p / M, p % M); }

static void dump(const char *s) {
    printf(".%s %d %d\n", s, h, w);
    for (int i = 0; i < h; i++) printf("  '%.*s'\n", w, g[i]);
}

static void scan(char (*a)[M], int *s, int *t) {
    for (int p = 0; p < h * M; p++) {
        if (a[p / M][p % M] == 's') *s = p;
        if (a[p / M][p % M] == 't') *t = p;
    }
}

static void push(int p) {
    int l = 0, r = p / M, c = p % M;
    /* cons in reverse, so that it reads U R D L */
    if (c > 0 && strchr(" t", AT(p - 1))) l = cons(p - 1, l);
    if (r < h - 1 && strchr(" t", AT(p + M))) l = cons(p + M, l);
    if (c < w - 1 && strchr(" t", AT(p + 1))) l = cons(p + 1, l);
    if (r > 0 && strchr(" t", AT(p - M))) l = cons(p - M, l);
    if (sp) AT(p) = '.';
    stk[sp].cell = p; stk[sp++].hd = l;
    if (sp > hi) hi = sp;
    op("PUSH", p);
    for (printf("   ;"); l; l = pool[l].nx) printf(" %02d %02d /", pool[l].cell / M, pool[l].cell % M);
    puts(" nil");
}

static void pop(void) {
    int p = stk[--sp].cell;
    if (sp) AT(p) = 'x';
    op("POP", p); puts("");
}

int main(void) {
    char b[512];
    int s = 0, t = 0;
    if (!fgets(b, sizeof b, stdin) || sscanf(b, "%d%d", &h, &w) != 2 || h > M || w > M) return puts("bad header"), 1;
    memset(g, ' ', sizeof g);
    for (int i = 0; i < h && fgets(b, sizeof b, stdin); i++) {
        int n = strcspn(b, "\r\n");
        memcpy(g[i], b, n < w ? n : w);
    }
    dump("maze");
    scan(g, &s, &t);
    puts(".trace (row col)");
    for (push(s); sp;) {
        int l = stk[sp - 1].hd;
        if (!l) { pop(); continue; }
        stk[sp - 1].hd = pool[l].nx;
        if (pool[l].cell == t) { op("HIT", t); puts(""); break; }
        if (AT(pool[l].cell) == ' ') push(pool[l].cell);
    }
    printf("HALT %s  maxsp=%d nodes=%d\n", sp ? "OK" : "NOPATH", hi, used);
    dump("result");
    return 0;
}
