/* TP : le fil d'Ariane. Pile chaînée + file chaînée des coups possibles. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct Coup { int sens; struct Coup *suiv; } Coup;
typedef struct Etape { int i, j; Coup *tete, *queue; struct Etape *prec; } Etape;
typedef struct { int h, l; char t[99][100]; } Dedale;

static const struct { int di, dj; const char *nom; } SENS[] = {
    {-1, 0, "haut"}, {0, 1, "droite"}, {1, 0, "bas"}, {0, -1, "gauche"}};

static int charger(Dedale *d, const char *nom) {
    FILE *f = fopen(nom, "r");
    int c, i = -1, j = 0;
    if (!f) return 0;
    if (fscanf(f, "%d %d", &d->h, &d->l) != 2 || d->h > 99 || d->l > 99) { fclose(f); return 0; }
    memset(d->t, ' ', sizeof d->t);
    while ((c = fgetc(f)) != EOF && i < d->h) {
        if (c == '\n') { i++; j = 0; }
        else if (i >= 0 && c != '\r' && j < d->l) d->t[i][j++] = (char)c;
    }
    fclose(f);
    return 1;
}

static void afficher(const Dedale *d, const char *titre) {
    printf("\n« %s »\n", titre);
    for (int i = 0; i < d->h; i++) printf("%2d : %.*s\n", i, d->l, d->t[i]);
}

static void reperer(const Dedale *d, char c, int *pi, int *pj) {
    for (int n = 0; n < d->h * d->l; n++)
        if (d->t[n / d->l][n % d->l] == c) { *pi = n / d->l; *pj = n % d->l; }
}

static int libre(const Dedale *d, int i, int j) {
    return i >= 0 && j >= 0 && i < d->h && j < d->l && (d->t[i][j] == ' ' || d->t[i][j] == 't');
}

static void empiler(Etape **pile, Dedale *d, int i, int j) {
    Etape *e = calloc(1, sizeof *e);
    e->i = i; e->j = j; e->prec = *pile; *pile = e;
    printf("Case (%d ; %d), issues :", i, j);
    for (int s = 0; s < 4; s++) {
        if (!libre(d, i + SENS[s].di, j + SENS[s].dj)) continue;
        Coup *c = calloc(1, sizeof *c);
        c->sens = s;
        if (e->queue) e->queue->suiv = c; else e->tete = c;
        e->queue = c;
        printf(" %s", SENS[s].nom);
    }
    puts(e->tete ? "" : " aucune");
    if (d->t[i][j] == ' ') d->t[i][j] = '.';
}

static void resoudre(Dedale d) {
    int i = 0, j = 0, ti = 0, tj = 0;
    Etape *pile = NULL;
    afficher(&d, "Énoncé");
    reperer(&d, 's', &i, &j);
    reperer(&d, 't', &ti, &tj);
    empiler(&pile, &d, i, j);
    while (pile) {
        Etape *e = pile;
        Coup *c = e->tete;
        if (c) {
            i = e->i + SENS[c->sens].di; j = e->j + SENS[c->sens].dj;
            e->tete = c->suiv;
            free(c);
            if (i == ti && j == tj) { printf("Case (%d ; %d) : arrivée, bravo !\n", i, j); break; }
            if (libre(&d, i, j)) empiler(&pile, &d, i, j);
        } else {
            pile = e->prec;
            if (pile) { d.t[e->i][e->j] = 'x'; printf("Impasse, demi-tour vers (%d ; %d)\n", pile->i, pile->j); }
            else puts("Pile vide : pas de solution.");
            free(e);
        }
    }
    afficher(&d, "Résultat");
}

int main(void) {
    static Dedale d;
    char choix, nom[512];
    for (;;) {
        printf("\n[R]ésoudre   [C]harger un fichier   [Q]uitter\nVotre choix ? ");
        if (scanf(" %c", &choix) != 1 || choix == 'q' || choix == 'Q') return 0;
        if (choix == 'c' || choix == 'C') {
            printf("Nom du fichier : ");
            if (scanf(" %511[^\r\n]", nom) != 1) return 0;
            if (charger(&d, nom)) printf("Chargé : %d lignes, %d colonnes.\n", d.h, d.l);
            else { d.h = 0; puts("Lecture impossible."); }
        } else if (choix == 'r' || choix == 'R') {
            if (d.h) resoudre(d); else puts("Chargez d'abord un fichier.");
        }
    }
}
