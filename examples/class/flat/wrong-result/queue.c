#include "queue.h"
#include <stdio.h>

void queue_add(struct queue *q, int row, int col) {
  q->item[q->tail][0] = row;
  q->item[q->tail++][1] = col;
}

void queue_print(const struct queue *q) {
  const char *lead = "{";
  for (int n = q->head; n != q->tail; n++, lead = ",")
    printf("%s (%d,%d)", lead, q->item[n][0], q->item[n][1]);
  puts(q->head == q->tail ? "{ }" : " }");
}
