/* I am an EE major, so the solver is a state machine and the trace is CSV.
   run: ./fsm < maze file */
#include <stdio.h>
#include <stdlib.h>

enum state { LOAD, SELECT, UNWIND, HALT_OK, HALT_FAIL };
typedef struct reg { int y, x; struct reg *fanout, *next; } reg;

static char mem[96][96];
static int H, W, clk;

static reg *cons(int y, int x, reg *next) {
    reg *r = malloc(sizeof *r);
    r->y = y; r->x = x; r->fanout = NULL; r->next = next;
    return r;
}
static reg *drop(reg *r) { reg *n = r->next; free(r); return n; }
static int clear(int y, int x) { return y >= 0 && x >= 0 && y < H && x < W && (mem[y][x] == ' ' || mem[y][x] == 't'); }
static void probe(const char *op, reg *r) { printf("%d,%s,%d,%d\n", clk++, op, r->y, r->x); }
static void dump(const char *tag) {
    printf("[%s]\n", tag);
    for (int y = 0; y < H; y++) printf("%.*s\n", W, mem[y]);
}
static void pins(char m[][96], reg *s, reg *t) {
    for (int y = 0; y < H; y++)
        for (int x = 0; x < W; x++)
            switch (m[y][x]) {
            case 's': s->y = y; s->x = x; break;
            case 't': t->y = y; t->x = x; break;
            }
}

int main(void) {
    reg s = {0}, t = {0}, *sp;
    int ch;
    if (scanf("%d %d", &H, &W) != 2 || H > 96 || W > 96) return 1;
    while ((ch = getchar()) != '\n' && ch != EOF) {}
    for (int y = 0; y < H; y++) {
        int x = 0;
        while ((ch = getchar()) != '\n' && ch != EOF)
            if (ch != '\r' && x < W) mem[y][x++] = ch;
        while (x < W) mem[y][x++] = ' ';
    }
    dump("maze");
    pins(mem, &s, &t);
    puts("[trace]\nclk,op,row,col");
    sp = cons(s.y, s.x, NULL);
    enum state q = LOAD;
    while (q < HALT_OK) {
        int y = sp->y, x = sp->x;
        switch (q) {
        case LOAD:
            probe("PUSH", sp);
            if (y == t.y && x == t.x) { q = HALT_OK; break; }
            if (sp->next) mem[y][x] = '.';
            if (clear(y, x - 1)) sp->fanout = cons(y, x - 1, sp->fanout);
            if (clear(y + 1, x)) sp->fanout = cons(y + 1, x, sp->fanout);
            if (clear(y, x + 1)) sp->fanout = cons(y, x + 1, sp->fanout);
            if (clear(y - 1, x)) sp->fanout = cons(y - 1, x, sp->fanout);
            q = SELECT;
            break;
        case SELECT:
            if (!sp->fanout) { q = UNWIND; break; }
            y = sp->fanout->y; x = sp->fanout->x;
            sp->fanout = drop(sp->fanout);
            if (clear(y, x)) { sp = cons(y, x, sp); q = LOAD; }
            break;
        default:
            probe("POP", sp);
            if (sp->next) mem[y][x] = 'x';
            sp = drop(sp);
            q = sp ? SELECT : HALT_FAIL;
        }
    }
    puts(q == HALT_OK ? "HALT: goal reached" : "HALT: stack empty, no solution");
    dump("result");
    return 0;
}
