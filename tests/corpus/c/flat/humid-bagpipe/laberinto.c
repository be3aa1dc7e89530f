/* Práctica 2: laberinto. Para probar otro basta con cambiar el dibujo. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char lab[][64] = {
    "   #   t",
    " # # ###",
    " #s     ",
    " ### ## ",
    "     #  ",
};
#define FILAS ((int)(sizeof lab / sizeof lab[0]))
#define COLUMNAS ((int)strlen(lab[0]))

typedef struct nodo { int f, c; struct nodo *sig, *movs; } Nodo;

static void meter(Nodo **lista, int f, int c) {
    Nodo *n = calloc(1, sizeof *n);
    n->f = f; n->c = c; n->sig = *lista;
    *lista = n;
}

static void sacar(Nodo **lista) {
    Nodo *n = *lista;
    *lista = n->sig;
    while (n->movs) sacar(&n->movs);
    free(n);
}

static void pintar(const char *titulo) {
    printf("\n%s\n", titulo);
    for (int f = 0; f < FILAS; f++) printf("  %s  <- fila %d\n", lab[f], f);
    puts("");
}

static void localizar(char m[][64], char letra, int *f, int *c) {
    for (*f = 0; !strchr(m[*f], letra); ++*f) {}
    *c = (int)(strchr(m[*f], letra) - m[*f]);
}

static void apilar(Nodo **pila, int f, int c) {
    static const int df[] = {-1, 0, 1, 0}, dc[] = {0, 1, 0, -1};
    meter(pila, f, c);
    for (int k = 4; k--;) {
        int a = f + df[k], b = c + dc[k];
        if (a >= 0 && a < FILAS && b >= 0 && b < COLUMNAS && !strchr("#.xs", lab[a][b])) meter(&(*pila)->movs, a, b);
    }
}

int main(void) {
    int f, c, ft, ct, llegue = 0;
    Nodo *pila = NULL;
    pintar("PLANTEAMIENTO");
    localizar(lab, 's', &f, &c);
    localizar(lab, 't', &ft, &ct);
    apilar(&pila, f, c);
    while (pila && !llegue) {
        printf("Estoy en (%d, %d). ¿Adónde puedo ir?", pila->f, pila->c);
        for (Nodo *n = pila->movs; n; n = n->sig) printf(" (%d, %d)", n->f, n->c);
        if (!pila->movs) {
            puts(" A ningún lado: retrocedo.");
            if (pila->sig) lab[pila->f][pila->c] = 'x';
            sacar(&pila);
            continue;
        }
        puts(" Tomo la primera.");
        f = pila->movs->f; c = pila->movs->c;
        sacar(&pila->movs);
        llegue = f == ft && c == ct;
        if (!llegue) { lab[f][c] = '.'; apilar(&pila, f, c); }
    }
    if (llegue) printf("Estoy en (%d, %d). ¡Llegué a la meta!\n", ft, ct);
    else puts("¡Qué pena! El laberinto no tiene solución.");
    pintar("RESULTADO");
    while (pila) sacar(&pila);
    return 0;
}
