/* esercizio 5 - labirinto. Scusi per i goto, prima usavo il BASIC del nonno */
#include <stdio.h>
#include <stdlib.h>
#define RIGHE 8
#define COLONNE 7

char lab[RIGHE][COLONNE + 1] = {"s#     ", " ## ## ", " ## ###", "       ",
                                "### ###", "  #   #", "#   #  ", "t # ## "};

struct mossa { int r; int c; struct mossa *dopo; };

/* la pila sono tre vettori */
int pila_r[RIGHE * COLONNE + 1];
int pila_c[RIGHE * COLONNE + 1];
struct mossa *pila_m[RIGHE * COLONNE + 1];
int cima = -1;

void push(int r, int c) { cima = cima + 1; pila_r[cima] = r; pila_c[cima] = c; pila_m[cima] = NULL; }
void pop(void) { cima = cima - 1; }

void stampa(void)
{
int i, j;
for (i = 0; i < RIGHE; i++) {
for (j = 0; j < COLONNE; j++) printf("%c", lab[i][j]);
printf("\n"); }
}

void trova(char m[RIGHE][COLONNE + 1], char cosa, int *r, int *c)
{
int i, j;
for (i = 0; i < RIGHE; i++) for (j = 0; j < COLONNE; j++) if (m[i][j] == cosa) { *r = i; *c = j; }
}

void prova(char *nome, int r, int c)
{
struct mossa *nuova, *p;
printf("   guardo %s... ", nome);
if (r < 0 || c < 0 || r >= RIGHE || c >= COLONNE) { printf("fuori\n"); return; }
if (lab[r][c] == '#') { printf("muro\n"); return; }
if (lab[r][c] != ' ' && lab[r][c] != 't') { printf("gia' visto\n"); return; }
printf("libero!\n");
nuova = malloc(sizeof(struct mossa));
nuova->r = r; nuova->c = c; nuova->dopo = NULL;
if (pila_m[cima] == NULL) pila_m[cima] = nuova;
else { p = pila_m[cima]; while (p->dopo != NULL) p = p->dopo; p->dopo = nuova; }
}

int main()
{
int r, c, rt, ct;
struct mossa *m;
printf("Ciao! Ecco il labirinto da risolvere:\n");
stampa();
trova(lab, 's', &r, &c);
trova(lab, 't', &rt, &ct);

avanti:
printf("Adesso sono in riga %d, colonna %d\n", r, c);
if (r == rt && c == ct) { printf("Evviva, sono arrivato!\n"); goto fine; }
push(r, c);
if (cima > 0) lab[r][c] = '.';
prova("su", r - 1, c);
prova("a destra", r, c + 1);
prova("giu'", r + 1, c);
prova("a sinistra", r, c - 1);

scegli:
m = pila_m[cima];
if (m != NULL) { r = m->r; c = m->c; pila_m[cima] = m->dopo; free(m); goto avanti; }
if (cima == 0) { printf("Mamma mia, non si puo' arrivare. Nessuna soluzione.\n"); goto fine; }
lab[pila_r[cima]][pila_c[cima]] = 'x';
pop();
printf("Uffa, torno indietro in riga %d, colonna %d\n", pila_r[cima], pila_c[cima]);
goto scegli;

fine:
printf("Alla fine viene cosi':\n");
stampa();
return 0;
}
