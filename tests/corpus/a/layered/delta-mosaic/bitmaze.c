/* Adjacency matrix stored one bit per entry. Output is CSV. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static uint64_t *M;
static size_t words;

static void set(size_t a, size_t b)
{
	M[a * words + b / 64] |= 1ULL << b % 64;
	M[b * words + a / 64] |= 1ULL << a % 64;
}

int main(void)
{
	int w, h, d, s = 0, e = 0, len = 0;
	fputs("W H D, then rows:\n", stderr);
	if (scanf("%d%d%d", &w, &h, &d) != 3) return 1;
	int a = w * h, n = a * d;
	char *c = malloc(n);
	int *to = malloc(n * sizeof *to), *q = malloc(n * sizeof *q);
	words = n / 64 + 1;
	M = calloc(n * words, sizeof *M);
	for (int i = 0; i < n; i++) {
		if (scanf(" %c", &c[i]) != 1) return 1;
		to[i] = -1;
		if (c[i] == 'X') continue;
		if (c[i] == 'S') s = i;
		if (c[i] == 'E') e = i;
		if (i % w && c[i - 1] != 'X') set(i, i - 1);
		if (i % a >= w && c[i - w] != 'X') set(i, i - w);
		if (i >= a && c[i - a] != 'X') set(i, i - a);
	}
	q[len++] = to[e] = e;
	for (int i = 0; i < len; i++)
		for (size_t k = 0; k < words; k++) {
			int v = k * 64;
			for (uint64_t b = M[q[i] * words + k]; b; b >>= 1, v++)
				if ((b & 1) && to[v] < 0) { to[v] = q[i]; q[len++] = v; }
		}
	if (to[s] < 0) puts("result,no path");
	else {
		int steps = 0;
		puts("step,move,x,y,z");
		for (int u = s, v; u != e; u = v) {
			v = to[u];
			const char *pair = u / a != v / a ? "UD" : u / w != v / w ? "NS" : "WE";
			printf("%d,%c,%d,%d,%d\n", ++steps, pair[v > u], v % w, v % a / w, v / a);
		}
		printf("total_steps,%d\n", steps);
	}
	free(M); free(c); free(to); free(q);
	return 0;
}
