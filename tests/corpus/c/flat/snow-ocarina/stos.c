#include <stdlib.h>
#include "stos.h"

Pole *poloz(Pole *stos, int w, int k) {
    Pole *p = malloc(sizeof *p);
    *p = (Pole){w, k, NULL, NULL, stos};
    return p;
}

Pole *zdejmij(Pole *stos) {
    Pole *reszta = stos->nizej;
    while (stos->glowa) pobierz(stos);
    free(stos);
    return reszta;
}

void dopisz(Pole *p, int w, int k) {
    Ruch *r = malloc(sizeof *r);
    *r = (Ruch){w, k, NULL};
    if (p->glowa) p->ogon->nast = r; else p->glowa = r;
    p->ogon = r;
}

Ruch pobierz(Pole *p) {
    Ruch r = *p->glowa;
    free(p->glowa);
    p->glowa = r.nast;
    return r;
}
