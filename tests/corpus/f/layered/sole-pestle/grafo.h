#ifndef GRAFO_H
#define GRAFO_H
typedef struct arco { int da, a; const char *verso; struct arco *succ; } Arco;
void collega(Arco **liste, int da, int a, const char *verso);
Arco **visita(Arco **liste, int n, int sorgente);
#endif
