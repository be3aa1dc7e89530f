/* Trabalho de Estruturas de Dados - labirinto */
#include <stdio.h>
#include <stdlib.h>

#define LIN 5
#define COL 5

typedef struct no { int l, c; struct no *prox; } No;
typedef struct prato { int l, c; No *saidas; struct prato *baixo; } Prato;

char mapa[LIN][COL] = {
    {' ', ' ', ' ', '#', 't'},
    {' ', '#', ' ', '#', ' '},
    {'s', '#', '#', '#', ' '},
    {' ', ' ', ' ', ' ', ' '},
    {'#', ' ', '#', ' ', '#'}
};

No *insere(No *lista, int l, int c) {
    if (l < 0 || l >= LIN || c < 0 || c >= COL) return lista;
    if (mapa[l][c] != ' ' && mapa[l][c] != 't') return lista;
    No *novo = calloc(1, sizeof(No)), *aux = lista;
    novo->l = l;
    novo->c = c;
    if (lista == NULL) return novo;
    while (aux->prox != NULL) aux = aux->prox;
    aux->prox = novo;
    return lista;
}

void empilha(Prato **topo, int l, int c) {
    Prato *p = malloc(sizeof(Prato));
    p->l = l;
    p->c = c;
    p->saidas = insere(insere(insere(insere(NULL, l - 1, c), l, c + 1), l + 1, c), l, c - 1);
    p->baixo = *topo;
    *topo = p;
}

void desempilha(Prato **topo) {
    Prato *p = *topo;
    *topo = p->baixo;
    free(p);
}

void mostra(void) {
    printf("    ");
    for (int c = 0; c < COL; c++) printf("%3d", c);
    for (int l = 0; l < LIN; l++) {
        printf("\n%3d ", l);
        for (int c = 0; c < COL; c++) printf("%3c", mapa[l][c]);
    }
    printf("\n\n");
}

void acha(char m[LIN][COL], char letra, int *l, int *c) {
    for (int i = 0; i < LIN * COL; i++)
        if (m[i / COL][i % COL] == letra) { *l = i / COL; *c = i % COL; }
}

int main(void) {
    int sl, sc, tl, tc;
    Prato *topo = NULL;
    printf("E aí! Bora resolver este labirinto:\n");
    mostra();
    acha(mapa, 's', &sl, &sc);
    acha(mapa, 't', &tl, &tc);
    empilha(&topo, sl, sc);
    while (topo != NULL && !(topo->l == tl && topo->c == tc)) {
        No *n = topo->saidas;
        printf("Tô na linha %d, coluna %d. Saídas: ", topo->l, topo->c);
        for (No *a = n; a != NULL; a = a->prox) printf("(%d,%d)->", a->l, a->c);
        printf("NULL\n");
        if (topo->baixo != NULL) mapa[topo->l][topo->c] = n ? '.' : 'x';
        if (n != NULL) {
            topo->saidas = n->prox;
            empilha(&topo, n->l, n->c);
            free(n);
        } else {
            printf("   beco sem saída, voltando...\n");
            desempilha(&topo);
        }
    }
    if (topo) printf("Tô na linha %d, coluna %d. Cheguei no alvo!\n", tl, tc);
    else printf("Não tem solução, que pena.\n");
    printf("\nFicou assim:\n");
    mostra();
    return 0;
}
