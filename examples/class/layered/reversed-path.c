/* Wrong: prints the moves while tracing back from the exit, so the last comes first. */
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

struct edge {
	int tail, head;
	char name;
};

static struct edge *edges;
static size_t n_edges;

/* Bellman-Ford: relax every edge until nothing improves. */
static void relax_all(int *dist, const struct edge **pred)
{
	bool changed;
	do {
		changed = false;
		for (const struct edge *e = edges; e < edges + n_edges; e++) {
			if (dist[e->tail] == INT_MAX || dist[e->tail] + 1 >= dist[e->head])
				continue;
			dist[e->head] = dist[e->tail] + 1;
			pred[e->head] = e;
			changed = true;
		}
	} while (changed);
}

int main(void)
{
	static const char *const names[3] = {"WE", "NS", "UD"};
	int dim[3], total = 1, out = 0;

	for (int axis = 0; axis < 3; total *= dim[axis++])
		if (scanf("%d", &dim[axis]) != 1)
			return 2;

	char *text = malloc(total);
	int *dist = malloc(total * sizeof(int));
	const struct edge **pred = calloc(total, sizeof(*pred));
	edges = malloc(6 * total * sizeof(*edges));

	for (int v = 0; v < total; v++) {
		if (scanf(" %c", &text[v]) != 1)
			return 2;
		dist[v] = text[v] == 'S' ? 0 : INT_MAX;
		if (text[v] == 'E')
			out = v;
		for (int axis = 0, gap = 1; axis < 3; gap *= dim[axis++]) {
			if (text[v] == 'X' || v / gap % dim[axis] == 0 || text[v - gap] == 'X')
				continue;
			edges[n_edges++] = (struct edge){v, v - gap, names[axis][0]};
			edges[n_edges++] = (struct edge){v - gap, v, names[axis][1]};
		}
	}
	relax_all(dist, pred);

	if (dist[out] == INT_MAX)
		printf("NO PATH");
	else
		printf("PATH COST %d\n", dist[out]);
	for (const struct edge *e = pred[out]; e; e = pred[e->tail])
		printf("%c ", e->name);
	putchar('\n');
	return 0;
}
