#include <stdio.h>
#include <stdlib.h>
#include "stack.h"

void push(frame_t **s, int r, int c)
{
	frame_t *f = calloc(1, sizeof *f);
	f->r = r; f->c = c; f->below = *s;
	*s = f;
}

void pop(frame_t **s)
{
	frame_t *f = *s;
	*s = f->below;
	free(f);
}

void list_add(frame_t *f, int r, int c)
{
	move_t *m = calloc(1, sizeof *m);
	m->r = r; m->c = c;
	if (f->head) f->tail->next = m; else f->head = m;
	f->tail = m;
}

void list_take(frame_t *f, int *r, int *c)
{
	move_t *m = f->head;
	*r = m->r; *c = m->c;
	f->head = m->next;
	free(m);
}

void list_print(const frame_t *f)
{
	const move_t *m;
	putchar('{');
	for (m = f->head; m; m = m->next)
		printf(" (%d,%d)%s", m->r, m->c, m->next ? "," : "");
	puts(" }");
}
