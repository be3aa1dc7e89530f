/* Wrong: dead ends stay '.' in the final picture instead of becoming 'x'. */
#include "queue.h"
#include <stdio.h>
#include <stdlib.h>

static void draw(int h, int w, char m[h][w]) {
  for (int i = -1; i < h; i++) {
    if (i < 0) printf("   ");
    else printf("%2d ", i);
    for (int j = 0; j < w; j++) putchar(i < 0 ? '0' + j % 10 : m[i][j]);
    putchar('\n');
  }
}

static void search(int h, int w, char m[h][w], int i, int j, struct queue *stack) {
  static const int turn[] = {-1, 0, 1, 0, -1};
  int depth = 0;
  while (m[i][j] != 't') {
    struct queue *q = &stack[depth++];
    *q = (struct queue){.row = i, .col = j};
    if (m[i][j] != 's') m[i][j] = '.';
    for (int k = 0; k < 4; k++) {
      int a = i + turn[k], b = j + turn[k + 1];
      if (a >= 0 && b >= 0 && a < h && b < w && (m[a][b] == ' ' || m[a][b] == 't')) queue_add(q, a, b);
    }
    printf("Visit (%d,%d) => ", i, j);
    for (queue_print(q); q->head == q->tail; queue_print(q)) {
      if (--depth == 0) {
        puts("No possible move, cannot backtrack anymore");
        puts("No solution");
        return;
      }
      q--;
      printf("No possible move, backtrack to (%d,%d)\nRe-visit (%d,%d) => ", q->row, q->col, q->row, q->col);
    }
    i = q->item[q->head][0];
    j = q->item[q->head++][1];
    printf("Next move (%d,%d), updated list: ", i, j);
    queue_print(q);
  }
  printf("Visit (%d,%d) => Goal!\n", i, j);
}

int main(void) {
  int h, w, si = 0, sj = 0;
  if (scanf("%d %d", &h, &w) != 2 || h < 1 || w < 1) return 1;
  char m[h][w];
  int c = getchar();
  for (int i = 0; i < h; i++) {
    while (c != '\n' && c != EOF) c = getchar();
    c = getchar();
    for (int j = 0; j < w; j++) {
      m[i][j] = c < ' ' ? ' ' : c;
      if (c == 's') { si = i; sj = j; }
      if (c >= ' ') c = getchar();
    }
  }
  struct queue *stack = calloc(h * w, sizeof(struct queue));
  draw(h, w, m);
  search(h, w, m, si, sj, stack);
  draw(h, w, m);
  free(stack);
}
