#include <stdio.h>
#include <stdlib.h>

char maze[8][8] = {"s#     "," ## ## "," ## ###","       ","### ###","  #   #","#   #  ","t # ## "};

/* stack made from a linked list */
struct node { int i, j; struct node *next; } *top;

void push(int i, int j)
{
      struct node *n = malloc(sizeof(struct node));
      n->i = i; n->j = j; n->next = top;
      top = n;
}
void pop()
{
      struct node *n = top;
      top = top->next;
      free(n);
}
int can(int i, int j)
{
      return i >= 0 && i < 8 && j >= 0 && j < 7 && (maze[i][j] == ' ' || maze[i][j] == 't');
}
int main()
{
      int i, j, ti = 0, tj = 0;
      printf("  0123456\n");
      for (i = 0; i < 8; i++) {
            printf("%d %s\n", i, maze[i]);
            for (j = 0; j < 7; j++) {
                  if (maze[i][j] == 's') push(i, j);
                  if (maze[i][j] == 't') { ti = i; tj = j; }
            }
      }
      printf("s = (%d,%d)\nt = (%d,%d)\n", top->i, top->j, ti, tj);
      while (top != NULL && !(top->i == ti && top->j == tj)) {
            i = top->i; j = top->j;
            if (maze[i][j] != 's') maze[i][j] = '.';
            if (can(i - 1, j)) push(i - 1, j);
            else if (can(i, j + 1)) push(i, j + 1);
            else if (can(i + 1, j)) push(i + 1, j);
            else if (can(i, j - 1)) push(i, j - 1);
            else { if (maze[i][j] != 's') maze[i][j] = 'x'; pop(); }
      }
      if (top) printf("Goal! The maze can be solved.\n");
      else printf("No solution\n");
      /* printing part not finish yet */
      return 0;
}
