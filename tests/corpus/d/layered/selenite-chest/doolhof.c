#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX 40000
char kaart[MAX + 1];
struct { int aantal, buur[6], kant[6]; } lijst[MAX];
int rij[MAX], vorige[MAX], kant[MAX];
const char *WOORD[] = {"oost", "west", "zuid", "noord", "omlaag", "omhoog"};

void verbind(int a, int b, int k)
{
    if (kaart[a] == 'X' || kaart[b] == 'X') return;
    lijst[a].buur[lijst[a].aantal] = b;
    lijst[a].kant[lijst[a].aantal++] = k;
    lijst[b].buur[lijst[b].aantal] = a;
    lijst[b].kant[lijst[b].aantal++] = k + 1;
}

int toon(int v)
{
    if (vorige[v] == v) return 0;
    int n = toon(vorige[v]) + 1;
    printf("(%d) %s ", n, WOORD[kant[v]]);
    return n;
}

int main(void)
{
    int b, h, d, kop = 0, staart = 0;
    printf("Breedte: "); scanf("%d", &b);
    printf("Hoogte: "); scanf("%d", &h);
    printf("Diepte: "); scanf("%d", &d);
    printf("Voer het doolhof in:\n");
    int n = b * h * d;
    for (int i = 0; i < n; i += b) scanf("%s", kaart + i);
    for (int i = 0; i < n; i++) {
        vorige[i] = -1;
        if ((i + 1) % (b * h) != 0) verbind(i, i + 1, 0);
        if (i % (b * h) + b < b * h) verbind(i, i + b, 2);
        if (i + b * h < n) verbind(i, i + b * h, 4);
    }
    int begin = strchr(kaart, 'S') - kaart, eind = strchr(kaart, 'E') - kaart;
    rij[staart++] = vorige[begin] = begin;
    while (kop < staart) {
        int u = rij[kop++];
        for (int j = 0; j < lijst[u].aantal; j++) {
            int v = lijst[u].buur[j];
            if (vorige[v] != -1) continue;
            vorige[v] = u;
            kant[v] = lijst[u].kant[j];
            rij[staart++] = v;
        }
    }
    if (vorige[eind] == -1) printf("Helaas pindakaas, er is geen route.\n");
    else printf("\nKortste route: %d stappen. Doei!\n", toon(eind));
    return EXIT_SUCCESS;
}
