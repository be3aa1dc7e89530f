#ifndef GRAFO_H
#define GRAFO_H
/* liste di adiacenza su vettori: testa[v] indica il primo arco, succ il prossimo */
typedef struct { int da, a, succ; const char *verso; } Arco;
typedef struct { int n, m, *testa; Arco *archi; } Grafo;

Grafo grafo_crea(int n);
void grafo_arco(Grafo *g, int da, int a, const char *verso);
void grafo_risolvi(const Grafo *g, int partenza, int uscita);
void grafo_libera(Grafo *g);
#endif
