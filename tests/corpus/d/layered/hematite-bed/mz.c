/* mz: shortest way out. usage: mz < map
 * adjacency matrix packed 64 entries to a word */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define ROW(i) (mat + (size_t)(i) * words)
#define SET(r, j) ((r)[(j) >> 6] |= (uint64_t)1 << ((j) & 63))

static uint64_t *mat;
static size_t words;
static char *map;

static void
tie(int a, int b)
{
	if (map[a] != 'X' && map[b] != 'X')
		SET(ROW(a), b), SET(ROW(b), a);
}

int
main(void)
{
	int w, h, d, n, i, c, s, e, lo = 0, hi = 0;

	if (scanf("%d%d%d", &w, &h, &d) != 3)
		return 2;
	n = w * h * d;
	words = n / 64 + 1;
	map = calloc(n + 1, 1);
	mat = calloc((n + 1) * words, sizeof *mat);
	for (i = 0; i < n && (c = getchar()) != EOF;)
		if (c > ' ')
			map[i++] = c;
	for (i = 0; i < n; i++) {
		if (i % w) tie(i, i - 1);
		if (i / w % h) tie(i, i - w);
		if (i / w / h) tie(i, i - w * h);
	}
	s = strchr(map, 'S') - map;
	e = strchr(map, 'E') - map;

	uint64_t *seen = ROW(n), m;
	int *q = malloc(n * sizeof *q), *nx = calloc(n, sizeof *nx), *far = calloc(n, sizeof *far);
	SET(seen, e);
	for (q[hi++] = e; lo < hi; lo++)
		for (size_t k = 0; k < words; k++)
			for (m = ROW(q[lo])[k] & ~seen[k], seen[k] |= m, i = k * 64; m; m >>= 1, i++)
				if (m & 1)
					nx[i] = q[lo], far[i] = far[q[lo]] + 1, q[hi++] = i;
	if (!far[s]) {
		puts("mz: no path");
		return 0;
	}
	printf("%d\t", far[s]);
	for (i = s; i != e; i = nx[i])
		putchar((abs(nx[i] - i) == w * h ? "ud" : abs(nx[i] - i) == w ? "ns" : "we")[nx[i] > i]);
	putchar('\n');
	return 0;
}
