#ifndef GRAFO_H
#define GRAFO_H
#define MAXV 32768
void azzera(void);
void arco(int da, int a, int verso);
/* riempie mosse dall'ultima alla prima; -1 se il cammino non esiste */
int cammino(int s, int t, int *mosse);
#endif
