/* mzpath < maze
 * Adjacency lists in compressed sparse row form. Output is key=value, for grep. */
#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static const struct { int dx, dy, dz; char tag; } way[6] = {
	{0, 0, -1, 'u'}, {0, -1, 0, 'n'}, {-1, 0, 0, 'w'}, {1, 0, 0, 'e'}, {0, 1, 0, 's'}, {0, 0, 1, 'd'},
};

int
main(void)
{
	unsigned w, h, d, n, m = 0, src = 0, dst = 0;

	if (scanf("%u %u %u", &w, &h, &d) != 3)
		errx(2, "bad header");
	n = w * h * d;
	char *cell = malloc(n), *tag = malloc(6 * n);
	unsigned *off = calloc(n + 1, sizeof *off), *col = calloc(6 * n, sizeof *col);
	unsigned *rank = calloc(n, sizeof *rank), *fifo = calloc(n, sizeof *fifo), tail = 0;
	for (unsigned i = 0; i < n;) {
		int c = getchar();
		if (c == EOF)
			errx(2, "short map");
		if (c == 'S') src = i;
		if (c == 'E') dst = i;
		if (c > ' ') cell[i++] = c;
	}
	for (unsigned i = 0; i < n; off[++i] = m)
		for (int k = 0; k < 6 && cell[i] != 'X'; k++) {
			unsigned x = i % w + way[k].dx, y = i / w % h + way[k].dy, z = i / w / h + way[k].dz;
			unsigned j = (z * h + y) * w + x;
			if (x < w && y < h && z < d && cell[j] != 'X')
				tag[m] = way[k].tag, col[m++] = j;
		}
	printf("cells=%u arcs=%u src=%u dst=%u\n", n, m, src, dst);

	rank[fifo[tail++] = dst] = 1;
	for (unsigned i = 0; i < tail; i++)
		for (unsigned a = off[fifo[i]]; a < off[fifo[i] + 1]; a++)
			if (!rank[col[a]])
				rank[fifo[tail++] = col[a]] = rank[fifo[i]] + 1;
	printf("expanded=%u cpu_us=%ld\n", tail, (long)clock());
	if (!rank[src]) {
		puts("status=no_path");
		return 0;
	}
	printf("status=ok\nsteps=%u\npath=", rank[src] - 1);
	while (src != dst) {
		unsigned a = off[src];
		while (rank[col[a]] != rank[src] - 1)
			a++;
		src = col[a];
		printf("%c%c", tag[a], src == dst ? '\n' : ',');
	}
	return 0;
}
