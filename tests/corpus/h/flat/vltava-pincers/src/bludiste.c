#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct Tah { int r, s; struct Tah *dalsi; } Tah;      /* tah = move */
typedef struct { int r, s; Tah *tahy; } Zaznam;               /* stack record */

int main(void)
{
  char name[200], buf[512], **pole;
  int R, S, i, j, sp = 0, cr = 0, cs = 0, nove = 1;
  Zaznam *zas;
  FILE *f;
  Tah *t;

  printf("File with maze: ");
  if (!fgets(name, sizeof name, stdin)) return 1;
  name[strcspn(name, "\r\n")] = 0;
  if ((f = fopen(name, "r")) == NULL) { puts("File can not be open."); return 1; }
  fgets(buf, sizeof buf, f);
  sscanf(buf, "%d %d", &R, &S);
  pole = malloc(R * sizeof(char *));
  zas = malloc((R * S + 1) * sizeof(Zaznam));
  for (i = 0; i < R; i++) {
    pole[i] = calloc(S + 1, 1);
    memset(pole[i], ' ', S);
    fgets(buf, sizeof buf, f);
    for (j = 0; j < S && buf[j] >= ' '; j++) {
      pole[i][j] = buf[j];
      if (buf[j] == 's') { zas[0].r = i; zas[0].s = j; }
      if (buf[j] == 't') { cr = i; cs = j; }
    }
  }
  fclose(f);

  puts("\nTask:");
  for (i = 0; i < R; i++) printf("%2d  %s\n", i, pole[i]);
  puts("Steps:");
  while (sp >= 0) {
    Zaznam *z = zas + sp;
    if (z->r == cr && z->s == cs) { printf("Visit [%d,%d] => Goal!\n", cr, cs); break; }
    if (nove) {
      Tah **konec = &z->tahy;
      for (i = 0; i < 4; i++) {
        int r = z->r + (i == 2) - (i == 0), s = z->s + (i == 1) - (i == 3);
        if (r < 0 || s < 0 || r >= R || s >= S || strchr("#.xs", pole[r][s])) continue;
        t = *konec = malloc(sizeof(Tah));
        t->r = r; t->s = s;
        konec = &t->dalsi;
      }
      *konec = NULL;
    }
    printf("%s [%d,%d] => {", nove ? "Visit" : "Re-visit", z->r, z->s);
    for (t = z->tahy; t; t = t->dalsi) printf(" [%d,%d]", t->r, t->s);
    puts(" }");
    t = z->tahy;
    nove = t != NULL;
    if (sp) pole[z->r][z->s] = nove ? '.' : 'x';
    if (nove) {
      z->tahy = t->dalsi;
      sp++;
      zas[sp].r = t->r; zas[sp].s = t->s;
      printf("Next move [%d,%d]\n", t->r, t->s);
      free(t);
    } else if (--sp >= 0)
      printf("No possible move, backtrack to [%d,%d]\n", zas[sp].r, zas[sp].s);
    else
      puts("No possible move, cannot backtrack anymore\nNo solution");
  }
  puts("Result:");
  for (i = 0; i < R; i++) printf("%2d  %s\n", i, pole[i]);
  return 0;
}
