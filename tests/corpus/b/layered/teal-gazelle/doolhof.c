#include <stdio.h>

#define MAX 40000
char vak[MAX];
int buren[MAX][6], aantal[MAX], kant[MAX][6];
int vorige[MAX], gekomen[MAX], gezien[MAX], rij[MAX];
const char *naam[] = {"noord", "zuid", "west", "oost", "omhoog", "omlaag"};

void buur(int a, int b, int k) {
    if (vak[a] != 'X' && vak[b] != 'X') {
        buren[a][aantal[a]] = b;
        kant[a][aantal[a]++] = k;
    }
}

int main(void) {
    int b, h, d, i, k, start = 0, uit = 0, eind = 0, stappen = 0;
    printf("*************\n*  DOOLHOF  *\n*************\n");
    printf("Breedte: "); scanf("%d", &b);
    printf("Hoogte: "); scanf("%d", &h);
    printf("Diepte: "); scanf("%d", &d);
    printf("Voer het doolhof in:\n");
    for (i = 0; i < b * h * d; i++) scanf(" %c", &vak[i]);
    for (i = 0; i < b * h * d; i++) {
        int x = i % b, y = i / b % h, z = i / (b * h);
        if (vak[i] == 'S') start = i;
        if (vak[i] == 'E') uit = i;
        if (y > 0) buur(i, i - b, 0);
        if (y < h - 1) buur(i, i + b, 1);
        if (x > 0) buur(i, i - 1, 2);
        if (x < b - 1) buur(i, i + 1, 3);
        if (z > 0) buur(i, i - b * h, 4);
        if (z < d - 1) buur(i, i + b * h, 5);
    }
    rij[eind++] = start;
    gezien[start] = 1;
    for (i = 0; i < eind; i++)
        for (k = 0; k < aantal[rij[i]]; k++) {
            int v = buren[rij[i]][k];
            if (gezien[v]) continue;
            gezien[v] = 1;
            vorige[v] = rij[i];
            gekomen[v] = kant[rij[i]][k];
            rij[eind++] = v;
        }
    if (!gezien[uit]) { printf("Helaas, er is geen route.\n"); return 0; }
    printf("Snelste route van start naar uitgang:\n");
    for (i = uit; i != start; i = vorige[i]) {
        printf("%s ", naam[gekomen[i]]);
        stappen++;
    }
    printf("\nDat zijn %d stappen.\n", stappen);
    return 0;
}
