#include <stdio.h>
#include <stdlib.h>

struct room;
struct door { struct room *to; const char *sign; struct door *next; };
struct room { char c; int seen, dist; const char *sign; struct door *doors; struct room *prev, *qnext; };

void add_door(struct room *a, struct room *b, const char *sign)
{
	struct door *d;
	if (a->c == 'X' || b->c == 'X')
		return;
	d = malloc(sizeof(struct door));
	d->to = b;
	d->sign = sign;
	d->next = a->doors;
	a->doors = d;
}

int main()
{
	int w, h, d, x, y, z;
	struct room *all, *r, *start = NULL, *end = NULL, *tail;
	struct door *p;

	printf("w? "); scanf("%d", &w);
	printf("h? "); scanf("%d", &h);
	printf("d? "); scanf("%d", &d);
	printf("ok paste it\n");
	r = all = calloc(w * h * d, sizeof(struct room));
	for (z = 0; z < d; z++)
		for (y = 0; y < h; y++)
			for (x = 0; x < w; x++, r++) {
				scanf(" %c", &r->c);
				if (r->c == 'S') start = r;
				if (r->c == 'E') end = r;
				if (x) { add_door(r, r - 1, "w"); add_door(r - 1, r, "e"); }
				if (y) { add_door(r, r - w, "n"); add_door(r - w, r, "s"); }
				if (z) { add_door(r, r - w * h, "u"); add_door(r - w * h, r, "d"); }
			}

	start->seen = 1;
	for (r = tail = start; r != NULL; r = r->qnext)
		for (p = r->doors; p != NULL; p = p->next)
			if (!p->to->seen) {
				p->to->seen = 1;
				p->to->dist = r->dist + 1;
				p->to->prev = r;
				p->to->sign = p->sign;
				tail = tail->qnext = p->to;
			}

	if (!end->seen) {
		printf("nope, no path\n");
		return 0;
	}
	printf("found it. len=%d\nfrom the start go: ", end->dist);
	for (r = end; r != start; r = r->prev)
		printf("%s%s", r->sign, r->prev == start ? "\n" : ",");
	free(all);
	return 0;
}
