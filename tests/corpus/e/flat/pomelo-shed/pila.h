/* lista concatenata di mosse e pila di tappe */
#include <stdlib.h>

typedef struct mossa { int dir; struct mossa *succ; } Mossa;
typedef struct tappa { int r, c; Mossa *mosse; struct tappa *sotto; } Tappa;

static Mossa *accoda(Mossa *l, int dir) {
    if (l) { l->succ = accoda(l->succ, dir); return l; }
    l = calloc(1, sizeof *l);
    l->dir = dir;
    return l;
}
static Mossa *togli(Mossa *l) { Mossa *s = l->succ; free(l); return s; }
static Tappa *impila(Tappa *p, int r, int c) {
    Tappa *t = calloc(1, sizeof *t);
    t->r = r; t->c = c; t->sotto = p;
    return t;
}
static Tappa *spila(Tappa *p) {
    Tappa *s = p->sotto;
    while (p->mosse) p->mosse = togli(p->mosse);
    free(p);
    return s;
}
