#ifndef QUEUE_H
#define QUEUE_H
typedef struct Item { int value; struct Item *next; } Item;
typedef struct { Item *front, *rear; } Queue;
void enqueue(Queue *q, int value);
int dequeue(Queue *q);
#endif
