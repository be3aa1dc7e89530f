/* Practicum grafen: doolhof met verdiepingen (buurmatrix) */
#include <stdio.h>
#include <stdlib.h>

typedef struct { int x, y, z; } Punt;
Punt *punt;
char **matrix;
int aantal, begin, einde;

int afstand(Punt a, Punt b) { return abs(a.x - b.x) + abs(a.y - b.y) + abs(a.z - b.z); }

void lees(void) {
    int b, h, d;
    printf("Geef breedte, hoogte en diepte:\n");
    scanf("%d%d%d", &b, &h, &d);
    printf("Geef het doolhof:\n");
    punt = malloc(b * h * d * sizeof(Punt));
    for (int i = 0; i < b * h * d; i++) {
        char c;
        scanf(" %c", &c);
        if (c == 'S') begin = aantal;
        if (c == 'E') einde = aantal;
        if (c != 'X') punt[aantal++] = (Punt){i % b, i / b % h, i / b / h};
    }
    matrix = malloc(aantal * sizeof(char *));
    for (int i = 0; i < aantal; i++) {
        matrix[i] = calloc(aantal, 1);
        for (int j = i - 1; j >= 0 && j >= i - b * h; j--)
            if (afstand(punt[i], punt[j]) == 1) matrix[i][j] = matrix[j][i] = 1;
    }
}

void los_op(void) {
    int rij[aantal], vorige[aantal], pad[aantal], kop = 0, staart = 0, lengte = 0;
    for (int i = 0; i < aantal; i++) vorige[i] = -2;
    vorige[begin] = -1;
    rij[staart++] = begin;
    while (kop < staart) {
        int v = rij[kop++];
        for (int w = 0; w < aantal; w++)
            if (matrix[v][w] && vorige[w] == -2) { vorige[w] = v; rij[staart++] = w; }
    }
    if (vorige[einde] == -2) { printf("Helaas, er is geen route naar de uitgang.\n"); return; }
    for (int v = einde; v != -1; v = vorige[v]) pad[lengte++] = v;
    printf("De snelste route kost %d stappen:\n", lengte);
    for (int i = lengte - 1; i > 0; i--) {
        Punt a = punt[pad[i]], b = punt[pad[i - 1]];
        printf("%s ", b.z < a.z ? "omhoog" : b.z > a.z ? "omlaag" : b.y < a.y ? "noord"
                    : b.y > a.y ? "zuid" : b.x < a.x ? "west" : "oost");
    }
    printf("\n");
}

int main(void) {
    char keuze;
    lees();
    for (;;) {
        printf("A. Schatting\nB. Snelste route\nC. Stoppen\nKeuze: ");
        if (scanf(" %c", &keuze) != 1) break;
        keuze &= ~32;
        if (keuze == 'A') printf("Hemelsbreed: %d\n", afstand(punt[begin], punt[einde]));
        if (keuze == 'B') los_op();
        if (keuze == 'C') break;
    }
    printf("Doei!\n");
    return 0;
}
