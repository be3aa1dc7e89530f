#include <stdlib.h>
#include "stack.h"

StackNode *push(StackNode *top, int r, int c) {
    StackNode *s = malloc(sizeof *s);
    *s = (StackNode){r, c, NULL, NULL, top};
    return s;
}

StackNode *pop(StackNode *top) {
    StackNode *under = top->link;
    free(top);
    return under;
}

void insert_last(StackNode *s, int r, int c) {
    ListNode *p = malloc(sizeof *p);
    *p = (ListNode){r, c, NULL};
    if (s->head) s->tail->link = p; else s->head = p;
    s->tail = p;
}

void delete_first(StackNode *s, int *r, int *c) {
    ListNode *p = s->head;
    *r = p->r; *c = p->c;
    s->head = p->link;
    free(p);
}
