#ifndef STOS_H
#define STOS_H
typedef struct Ruch { int w, k; struct Ruch *nast; } Ruch;
typedef struct Pole { int w, k; Ruch *glowa, *ogon; struct Pole *nizej; } Pole;

Pole *poloz(Pole *stos, int w, int k);
Pole *zdejmij(Pole *stos);
void dopisz(Pole *p, int w, int k);
Ruch pobierz(Pole *p);
#endif
