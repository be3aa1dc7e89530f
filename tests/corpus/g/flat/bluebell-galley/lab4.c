#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* esercizio labirinto - legge da tastiera (formato bonus) */
struct mossa { int r, c; struct mossa *succ; };
struct voce { int r, c; struct mossa *mosse; };

char campo[80][82];
int R, C;
struct voce pila[6500];
int n = 0;

void stampa(void) {
  int i;
  for (i = 0; i < R; i++) printf("%3d) %s\n", i, campo[i]);
}

void trova(char m[][82], struct mossa *s, struct mossa *t) {
  int i, j;
  for (i = 0; i < R; i++)
    for (j = 0; j < C; j++) {
      if (m[i][j] == 's') { s->r = i; s->c = j; }
      if (m[i][j] == 't') { t->r = i; t->c = j; }
    }
}

void accoda(struct mossa **l, int r, int c) {
  if (campo[r][c] != ' ' && campo[r][c] != 't') return;
  while (*l != NULL) l = &(*l)->succ;
  *l = malloc(sizeof(struct mossa));
  (*l)->r = r; (*l)->c = c; (*l)->succ = NULL;
}

void push(int r, int c) {
  struct voce *v = &pila[n++];
  v->r = r; v->c = c; v->mosse = NULL;
  if (r - 1 >= 0) accoda(&v->mosse, r - 1, c);
  if (c + 1 < C) accoda(&v->mosse, r, c + 1);
  if (r + 1 < R) accoda(&v->mosse, r + 1, c);
  if (c - 1 > 0) accoda(&v->mosse, r, c - 1);
  if (campo[r][c] == ' ') campo[r][c] = '.';
  printf("avanti   >> %d,%d\n", r, c);
}

void pop(void) {
  n--;
  if (n == 0) return;
  campo[pila[n].r][pila[n].c] = 'x';
  printf("indietro << %d,%d\n", pila[n - 1].r, pila[n - 1].c);
}

int main(void) {
  char buf[256];
  struct mossa s, t, *m;
  int i;
  printf("Inserisci righe e colonne, poi il labirinto:\n");
  if (!fgets(buf, sizeof buf, stdin) || sscanf(buf, "%d %d", &R, &C) != 2) return 1;
  for (i = 0; i < R; i++) {
    if (!fgets(buf, sizeof buf, stdin)) buf[0] = 0;
    buf[strcspn(buf, "\r\n")] = 0;
    snprintf(campo[i], sizeof campo[i], "%-*.*s", C, C, buf);
  }
  printf("Hai inserito:\n");
  stampa();
  trova(campo, &s, &t);
  push(s.r, s.c);
  while (n > 0 && !(pila[n - 1].r == t.r && pila[n - 1].c == t.c)) {
    m = pila[n - 1].mosse;
    if (m == NULL) pop();
    else {
      pila[n - 1].mosse = m->succ;
      if (campo[m->r][m->c] != 'x') push(m->r, m->c);
      free(m);
    }
  }
  printf(n ? "Traguardo raggiunto!\n" : "Nessuna soluzione.\n");
  stampa();
  return 0;
}
