/* Sokkelo. Haku tulostetaan puuna: sisennys kertoo syvyyden. */
#include <stdio.h>

#define KORKEUS 5
#define LEVEYS 6

static const char MALLI[] =
    "   # t"
    " #   #"
    " #s#  "
    "   ## "
    "#     ";

static char ruudut[KORKEUS][LEVEYS];
static int maali_r, maali_s;

/* linkitetty lista, solmut ovat kutsujan pinossa */
struct siirto { int r, s; struct siirto *seur; };

static void piirra(void)
{
    for (int r = -1; r <= KORKEUS; r++) {
        int reuna = r < 0 || r == KORKEUS;
        fputs(r < 0 ? "╔" : reuna ? "╚" : "║", stdout);
        for (int s = 0; s < LEVEYS; s++)
            if (reuna) fputs("═", stdout); else putchar(ruudut[r][s]);
        puts(r < 0 ? "╗" : reuna ? "╝" : "║");
    }
}

static void etsi(char (*t)[LEVEYS], char merkki, int *r, int *s)
{
    for (*r = 0; *r < KORKEUS; ++*r)
        for (*s = 0; *s < LEVEYS; ++*s)
            if (t[*r][*s] == merkki) return;
}

static int vapaa(int r, int s)
{
    return r >= 0 && s >= 0 && r < KORKEUS && s < LEVEYS && (ruudut[r][s] == ' ' || ruudut[r][s] == 't');
}

static int kulje(int r, int s, int taso)
{
    struct siirto solmut[4] = {{r - 1, s, 0}, {r, s + 1, 0}, {r + 1, s, 0}, {r, s - 1, 0}}, *lista = 0, *p;

    printf("%*s└ (%d, %d)", taso, "", r, s);
    if (r == maali_r && s == maali_s) { puts(" maali"); return 1; }
    if (taso) ruudut[r][s] = '.';
    for (int i = 3; i >= 0; i--)
        if (vapaa(solmut[i].r, solmut[i].s)) { solmut[i].seur = lista; lista = &solmut[i]; }
    fputs(lista ? " vaihtoehdot" : " umpikuja", stdout);
    for (p = lista; p; p = p->seur) printf(" (%d, %d)", p->r, p->s);
    putchar('\n');
    for (p = lista; p; p = p->seur) {
        if (!vapaa(p->r, p->s)) continue;
        if (kulje(p->r, p->s, taso + 1)) return 1;
        printf("%*s↩ takaisin (%d, %d)\n", taso, "", r, s);
    }
    if (taso) ruudut[r][s] = 'x';
    return 0;
}

int main(void)
{
    int r, s;
    for (int i = 0; i < KORKEUS * LEVEYS; i++) ruudut[i / LEVEYS][i % LEVEYS] = MALLI[i];
    piirra();
    etsi(ruudut, 't', &maali_r, &maali_s);
    etsi(ruudut, 's', &r, &s);
    puts(kulje(r, s, 0) ? "Reitti löytyi." : "Ei ratkaisua.");
    piirra();
    return 0;
}
