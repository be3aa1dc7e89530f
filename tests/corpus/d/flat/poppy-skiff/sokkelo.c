/* Sokkelo. Pinossa on ruutu ja sen jaljella olevat suunnat bitteina. */
#include <stdio.h>
#include <stdlib.h>

typedef struct { int rivi, sarake; unsigned suunnat; } Ruutu;
typedef struct { Ruutu *data; int koko, tila; } Pino;

static const char *NIMI[] = {"ylos", "oikealle", "alas", "vasemmalle"};
static const int DR[] = {-1, 0, 1, 0}, DS[] = {0, 1, 0, -1};
static char **kartta;
static int R, S;

static void lisaa(Pino *p, int r, int s) {
    Ruutu u = {r, s, 0};
    printf("Ruutu %d %d. Vapaana:", r, s);
    for (int i = 0; i < 4; i++) {
        int a = r + DR[i], b = s + DS[i];
        if (a < 0 || b < 0 || a >= R || b >= S) continue;
        if (kartta[a][b] == ' ' || kartta[a][b] == 't') { u.suunnat |= 1u << i; printf(" %s", NIMI[i]); }
    }
    puts(u.suunnat ? "." : " ei mitaan.");
    if (p->koko == p->tila) p->data = realloc(p->data, (p->tila = p->tila * 2 + 8) * sizeof u);
    p->data[p->koko++] = u;
}

static void tulosta(const char *otsikko) {
    printf("\n%s\n", otsikko);
    for (int r = 0; r < R; r++) printf("\"%s\"\n", kartta[r]);
    putchar('\n');
}

int main(void) {
    int c, ar = 0, as = 0;
    Pino pino = {0};
    printf("Rivit ja sarakkeet? ");
    if (scanf("%d %d", &R, &S) != 2) return 1;
    while ((c = getchar()) != '\n' && c != EOF) {}
    kartta = malloc(R * sizeof *kartta);
    for (int r = 0; r < R; r++) {
        int s = 0;
        printf("Rivi %d? ", r);
        kartta[r] = calloc(S + 1, 1);
        while ((c = getchar()) != '\n' && c != EOF) {
            if (c == 's') { ar = r; as = s; }
            if (s < S && c != '\r') kartta[r][s++] = c;
        }
        while (s < S) kartta[r][s++] = ' ';
    }
    tulosta("Tehtava.");
    lisaa(&pino, ar, as);
    while (pino.koko) {
        Ruutu *u = &pino.data[pino.koko - 1];
        if (!u->suunnat) {
            if (--pino.koko == 0) { puts("Ei ratkaisua."); break; }
            kartta[u->rivi][u->sarake] = 'x';
            printf("Takaisin %d %d.\n", u[-1].rivi, u[-1].sarake);
            continue;
        }
        int i = 0;
        while (!(u->suunnat >> i & 1)) i++;
        u->suunnat ^= 1u << i;
        int r = u->rivi + DR[i], s = u->sarake + DS[i];
        if (kartta[r][s] == 't') { printf("Ruutu %d %d. Maali. No niin.\n", r, s); break; }
        if (kartta[r][s] == ' ') { kartta[r][s] = '.'; lisaa(&pino, r, s); }
    }
    tulosta("Tulos.");
    return 0;
}
