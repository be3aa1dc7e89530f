/* mz: shortest path through a layered maze. usage: mz < maze
 * The graph is an adjacency matrix with one bit for each pair of cells. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static uint64_t *mat;
static size_t words;
#define SET(a, b) (mat[(size_t)(a) * words + (b) / 64] |= 1ULL << ((b) % 64))

int
main(void)
{
	int w, h, d, s = 0, e = 0, len = 0, cost = 0;

	if (scanf("%d%d%d", &w, &h, &d) != 3) {
		fputs("mz: expected W H D\n", stderr);
		return 2;
	}
	int n = w * h * d;
	char *t = malloc(n);
	int *q = malloc(n * sizeof *q), *to = malloc(n * sizeof *to);
	words = (n + 63) / 64;
	mat = calloc(n * words, sizeof *mat);
	for (int v = 0; v < n; v++) {
		if (scanf(" %c", t + v) != 1)
			return 2;
		to[v] = -1;
		if (t[v] == 'X') continue;
		if (t[v] == 'S') s = v;
		if (t[v] == 'E') e = v;
		int nb[] = { v % w ? v - 1 : -1, v / w % h ? v - w : -1, v - w * h };
		for (int k = 0; k < 3; k++)
			if (nb[k] >= 0 && t[nb[k]] != 'X')
				SET(v, nb[k]), SET(nb[k], v);
	}
	q[len++] = to[e] = e;
	for (int i = 0; i < len; i++)
		for (size_t k = 0; k < words; k++) {
			int u = k * 64;
			for (uint64_t b = mat[q[i] * words + k]; b; b >>= 1, u++)
				if (b & 1 && to[u] < 0)
					to[u] = q[i], q[len++] = u;
		}
	printf("dims=%dx%dx%d\nmatrix_bytes=%zu\nreachable=%s\n", w, h, d, n * words * 8, to[s] < 0 ? "false" : "true");
	if (to[s] < 0)
		return 0;
	fputs("path=", stdout);
	for (int v = s; v != e; v = to[v], cost++) {
		int gap = abs(to[v] - v);
		putchar((gap == w * h ? "UD" : gap == w ? "NS" : "WE")[to[v] > v]);
	}
	printf("\ncost=%d\n", cost);
	return 0;
}
