#ifndef STACK_H
#define STACK_H
typedef struct ListNode { int r, c; struct ListNode *link; } ListNode;
typedef struct StackNode { int r, c; ListNode *head, *tail; struct StackNode *link; } StackNode;

StackNode *push(StackNode *top, int r, int c);
StackNode *pop(StackNode *top);
void insert_last(StackNode *s, int r, int c);
void delete_first(StackNode *s, int *r, int *c);
#endif
