/* Εργασία: λαβύρινθος με λίστες γειτνίασης. Πρώτη φορά με δείκτες! */
#include <stdio.h>
#include <stdlib.h>

typedef struct akmi { int pros; const char *poreia; struct akmi *epomeni; } akmi;

akmi *lista[30000];
char xartis[30000];
int apostasi[30000], oura[30000], mesa[30000];

void vale(int a, int b, const char *p)
{
    if (xartis[a] == 'X' || xartis[b] == 'X') return;
    akmi *nea = malloc(sizeof(akmi));
    nea->pros = b;
    nea->poreia = p;
    nea->epomeni = lista[a];
    lista[a] = nea;
}

int main()
{
    int p, y, o, i, arxi = 0, telos = 0, prwto = 0, plithos = 0;
    akmi *a;
    printf("Καλησπέρα!\nΔώσε πλάτος: ");
    scanf("%d", &p);
    printf("Δώσε ύψος: ");
    scanf("%d", &y);
    printf("Δώσε ορόφους: ");
    scanf("%d", &o);
    printf("Δώσε τον χάρτη:\n");
    for (i = 0; i < y * o; i++) scanf("%s", xartis + i * p);
    for (i = 0; i < p * y * o; i++) {
        if (xartis[i] == 'S') arxi = i;
        if (xartis[i] == 'E') telos = i;
        if (i % p > 0) vale(i, i - 1, "δυτικά");
        if (i % p < p - 1) vale(i, i + 1, "ανατολικά");
        if (i / p % y > 0) vale(i, i - p, "βόρεια");
        if (i / p % y < y - 1) vale(i, i + p, "νότια");
        if (i / p / y > 0) vale(i, i - p * y, "πάνω");
        if (i / p / y < o - 1) vale(i, i + p * y, "κάτω");
    }
    oura[plithos++] = telos;
    mesa[telos] = 1;
    while (prwto < plithos) {
        i = oura[prwto++];
        for (a = lista[i]; a != NULL; a = a->epomeni)
            if (mesa[a->pros] == 0) {
                mesa[a->pros] = 1;
                apostasi[a->pros] = apostasi[i] + 1;
                oura[plithos++] = a->pros;
            }
    }
    if (mesa[arxi] == 0) {
        printf("Δυστυχώς δεν υπάρχει διαδρομή προς την έξοδο.\n");
        return 0;
    }
    printf("Το βρήκα! Ελάχιστα βήματα: %d\nΠήγαινε", apostasi[arxi]);
    for (i = arxi; i != telos; i = a->pros) {
        a = lista[i];
        while (apostasi[a->pros] != apostasi[i] - 1) a = a->epomeni;
        printf("%s %s", i == arxi ? "" : ", μετά", a->poreia);
    }
    printf(" και βγήκες.\n");
    return 0;
}
