#include "arena.h"

struct link pool[1 << 17];
static int used, spare;

void link_push(int *head, int row, int col)
{
	int i = spare ? spare : ++used;

	spare = spare ? pool[i].next : 0;
	pool[i] = (struct link){ row, col, 0, *head };
	*head = i;
}

struct link link_pop(int *head)
{
	struct link l = pool[*head];

	pool[*head].next = spare;
	spare = *head;
	*head = l.next;
	return l;
}
