#ifndef ADT_H
#define ADT_H
/* one node type for both the stack and the move lists */
typedef struct Node { int row, col; struct Node *next, *moves; } Node;
Node *push(Node **top, int row, int col);
void pop(Node **top);
void append(Node **head, int row, int col);
void printList(const Node *head);
#endif
