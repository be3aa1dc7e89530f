/* Trabalho de Estruturas de Dados: labirinto com pilha e lista encadeada */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *MODELO[] = {
    "s #    ",
    "  # ## ",
    "#   #  ",
    "# ### #",
    "#   #t#",
    NULL
};

typedef struct no { int l, c; struct no *prox; } No;
typedef struct andar { int l, c; No *lista; struct andar *abaixo; } Andar;

static char **lab;
static int nl, nc;

static void mostra(const char *titulo)
{
    printf("\n:: %s ::\n", titulo);
    for (int l = 0; l < nl; l++) printf("L%-2d %s\n", l, lab[l]);
    putchar('\n');
}

static void acha(char **m, char letra, int *l, int *c)
{
    for (*l = 0; !strchr(m[*l], letra); ++*l) {}
    *c = (int)(strchr(m[*l], letra) - m[*l]);
}

static No **liga(No **fim, int l, int c)
{
    if (l < 0 || l >= nl || c < 0 || c >= nc || strchr("#.xs", lab[l][c])) return fim;
    *fim = calloc(1, sizeof(No));
    (*fim)->l = l;
    (*fim)->c = c;
    return &(*fim)->prox;
}

static Andar *empilha(Andar *topo, int l, int c)
{
    Andar *a = malloc(sizeof *a);
    *a = (Andar){l, c, NULL, topo};
    if (lab[l][c] != 't') liga(liga(liga(liga(&a->lista, l - 1, c), l, c + 1), l + 1, c), l, c - 1);
    if (lab[l][c] == ' ') lab[l][c] = '.';
    printf("empilha    (%d, %d)  vizinhos: ", l, c);
    for (No *n = a->lista; n; n = n->prox) printf("(%d, %d) -> ", n->l, n->c);
    puts("NULL");
    return a;
}

static Andar *desempilha(Andar *a)
{
    Andar *resto = a->abaixo;
    printf("desempilha (%d, %d)  beco sem saída\n", a->l, a->c);
    if (resto) lab[a->l][a->c] = 'x';
    free(a);
    return resto;
}

int main(void)
{
    int sl, sc, tl, tc;
    while (MODELO[nl]) nl++;
    nc = (int)strlen(MODELO[0]);
    lab = malloc(nl * sizeof *lab);
    for (int l = 0; l < nl; l++) lab[l] = strcpy(malloc(nc + 1), MODELO[l]);
    mostra("Enunciado");
    acha(lab, 's', &sl, &sc);
    acha(lab, 't', &tl, &tc);
    Andar *p = empilha(NULL, sl, sc);
    while (p && (p->l != tl || p->c != tc)) {
        No *n = p->lista;
        if (!n) { p = desempilha(p); continue; }
        p->lista = n->prox;
        if (lab[n->l][n->c] != 'x') p = empilha(p, n->l, n->c);
        free(n);
    }
    puts(p ? "Oba, chegamos ao destino!" : "Que pena, não há caminho.");
    mostra("Resposta");
    return 0;
}
