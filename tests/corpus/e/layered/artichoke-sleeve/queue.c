#include <stdlib.h>
#include "queue.h"

void enqueue(Queue *q, int value) {
    Item *it = calloc(1, sizeof(Item));
    it->value = value;
    if (q->front) q->rear->next = it;
    else q->front = it;
    q->rear = it;
}

int dequeue(Queue *q) {
    Item *it = q->front;
    int value = it->value;
    q->front = it->next;
    free(it);
    return value;
}
