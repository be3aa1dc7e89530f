#ifndef STACK_H
#define STACK_H
typedef struct move { int r, c; struct move *next; } move_t;
typedef struct frame { int r, c; move_t *head, *tail; struct frame *below; } frame_t;

void push(frame_t **s, int r, int c);
void pop(frame_t **s);
void list_add(frame_t *f, int r, int c);
void list_take(frame_t *f, int *r, int *c);
void list_print(const frame_t *f);
#endif
