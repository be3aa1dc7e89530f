#ifndef PILA_H
#define PILA_H
typedef struct Nodo { int r, c; struct Nodo *mosse, *succ; } Nodo;
void inserisci(Nodo **testa, int r, int c);
void rimuovi(Nodo **testa);
#endif
