/* TP graphes : listes chainees de successeurs, parcours en largeur */
#include <stdio.h>
#include <stdlib.h>

typedef struct maillon { struct sommet *cible; const char *sens; struct maillon *suiv; } maillon;
typedef struct sommet { char c; int dist; const char *sens; maillon *succ; struct sommet *pere, *file; } sommet;

static void relier(sommet *a, sommet *b, const char *sens)
{
    if (a->c == 'X' || b->c == 'X') return;
    maillon *m = malloc(sizeof *m);
    *m = (maillon){b, sens, a->succ};
    a->succ = m;
}

static int demander(const char *quoi)
{
    int n;
    printf("%s du labyrinthe ? ", quoi);
    if (scanf("%d", &n) != 1) exit(EXIT_FAILURE);
    return n;
}

int main(void)
{
    int L = demander("Largeur");
    int H = demander("Hauteur");
    int P = demander("Profondeur");
    sommet *g = calloc(L * H * P, sizeof *g), *depart = NULL, *sortie = NULL;
    puts("Saisissez les lignes :");
    for (int i = 0; i < L * H * P; i++) {
        sommet *s = g + i;
        if (scanf(" %c", &s->c) != 1) return EXIT_FAILURE;
        s->dist = -1;
        if (s->c == 'S') depart = s;
        if (s->c == 'E') sortie = s;
        if (i % L > 0) { relier(s, s - 1, "ouest"); relier(s - 1, s, "est"); }
        if (i / L % H > 0) { relier(s, s - L, "nord"); relier(s - L, s, "sud"); }
        if (i >= L * H) { relier(s, s - L * H, "haut"); relier(s - L * H, s, "bas"); }
    }

    depart->dist = 0;
    for (sommet *s = depart, *dernier = depart; s; s = s->file)
        for (maillon *m = s->succ; m; m = m->suiv) {
            if (m->cible->dist >= 0) continue;
            m->cible->dist = s->dist + 1;
            m->cible->pere = s;
            m->cible->sens = m->sens;
            dernier->file = m->cible;
            dernier = m->cible;
        }

    if (sortie->dist < 0) {
        puts("Aucun chemin ne mène à la sortie.");
    } else {
        printf("Plus court chemin : %d pas\nDepuis le départ : ", sortie->dist);
        for (sommet *s = sortie; s != depart; s = s->pere)
            printf("%s%s", s->sens, s->pere == depart ? ".\n" : ", ");
    }
    return EXIT_SUCCESS;
}
