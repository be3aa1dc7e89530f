#ifndef QUEUE_H
#define QUEUE_H

/* A cell, and the moves from it that are still to be tried. */
struct queue {
  int row, col;
  int item[4][2];
  int head, tail;
};

void queue_add(struct queue *q, int row, int col);
void queue_print(const struct queue *q);

#endif
