#ifndef ARENA_H
#define ARENA_H
/* Cursor-based linked lists: links are indices into a pool, 0 is nil. */
struct link { int row, col, moves, next; };
extern struct link pool[];
void link_push(int *head, int row, int col);
struct link link_pop(int *head);
#endif
