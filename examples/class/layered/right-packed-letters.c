// Right: the moves run together, as in SEE, and the cost is -1 beside "not reachable".
#include <stdio.h>
#include <string.h>

#define LIMIT 200000

// Adjacency lists in arrays. Arcs come in pairs, so arc ^ 1 is the way back.
int first_arc[LIMIT], next_arc[6 * LIMIT], tip[6 * LIMIT], arcs = 2;
char label[6 * LIMIT], map[LIMIT + 1], answer[LIMIT + 1];
int via[LIMIT], fifo[LIMIT];

void arc(int a, int b, char letter) {
  tip[arcs] = b;
  label[arcs] = letter;
  next_arc[arcs] = first_arc[a];
  first_arc[a] = arcs++;
}

void build(int stride, int extent, char forward, char backward) {
  for (int a = 0; map[a]; a++) {
    int b = a + stride;
    if (a / stride % extent == extent - 1 || map[a] == 'X' || map[b] == 'X') continue;
    arc(a, b, forward);
    arc(b, a, backward);
  }
}

int main(void) {
  int W, H, D, n = 0;
  if (scanf("%d%d%d", &W, &H, &D) != 3 || W * H * D > LIMIT) return 1;
  while (n < W * H * D && scanf(" %c", map + n) == 1) n++;
  build(1, W, 'E', 'W');
  build(W, H, 'S', 'N');
  build(W * H, D, 'D', 'U');

  int s = strcspn(map, "S"), e = strcspn(map, "E");
  int *in = fifo, *out = fifo;
  *in++ = s;
  for (; out < in; out++)
    for (int a = first_arc[*out]; a; a = next_arc[a])
      if (tip[a] != s && !via[tip[a]]) via[*in++ = tip[a]] = a;

  if (!via[e]) {
    printf("cost: -1 (exit not reachable)\n");
    return 0;
  }
  char *p = answer + LIMIT;
  for (int v = e; v != s; v = tip[via[v] ^ 1]) *--p = label[via[v]];
  printf("cost: %zu\npath: %s\n", strlen(p), p);
  return 0;
}
