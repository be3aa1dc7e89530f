#include <stdio.h>
#include <stdlib.h>
#include "adt.h"

Node *push(Node **top, int row, int col) {
    Node *n = calloc(1, sizeof(Node));
    n->row = row;
    n->col = col;
    n->next = *top;
    return *top = n;
}

void pop(Node **top) {
    Node *old = *top;
    *top = old->next;
    free(old);
}

void append(Node **head, int row, int col) {
    while (*head) head = &(*head)->next;
    push(head, row, col);
}

void printList(const Node *head) {
    printf("{");
    for (; head; head = head->next) printf(" (%d,%d)%s", head->row, head->col, head->next ? "," : "");
    printf(" }\n");
}
