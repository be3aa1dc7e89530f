#include "graph.h"

static struct { int from, to, next; char label; } arc[6 * MAXV + 1];
static int first[MAXV], arcs, used[MAXV], depth[MAXV], fifo[MAXV];

void add_arc(int from, int to, char label)
{
	arcs++;
	arc[arcs].from = from;
	arc[arcs].to = to;
	arc[arcs].label = label;
	arc[arcs].next = first[from];
	first[from] = arcs;
}

int shortest(int from, int to, char *out)
{
	int rd = 0, wr = 0;

	fifo[wr++] = from;
	while (rd < wr) {
		int v = fifo[rd++];
		for (int a = first[v]; a; a = arc[a].next) {
			int u = arc[a].to;
			if (u == from || used[u])
				continue;
			used[u] = a;
			depth[u] = depth[v] + 1;
			fifo[wr++] = u;
		}
	}
	if (!used[to])
		return -1;
	for (int v = to; v != from; v = arc[used[v]].from)
		out[depth[v] - 1] = arc[used[v]].label;
	return depth[to];
}
