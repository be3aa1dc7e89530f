#ifndef MACIERZ_H
#define MACIERZ_H
#include <stdlib.h>

/* macierz sasiedztwa, jeden bit na pare wierzcholkow */
typedef struct { size_t bajty; unsigned char *bity; } Macierz;

static Macierz nowa(int n)
{
    Macierz m;
    m.bajty = n / 8 + 1;
    m.bity = calloc(n, m.bajty);
    return m;
}

static void polacz(Macierz m, int a, int b)
{
    m.bity[a * m.bajty + b / 8] |= 1 << b % 8;
    m.bity[b * m.bajty + a / 8] |= 1 << a % 8;
}

static int sasiedzi(Macierz m, int a, int b) { return m.bity[a * m.bajty + b / 8] >> b % 8 & 1; }
#endif
