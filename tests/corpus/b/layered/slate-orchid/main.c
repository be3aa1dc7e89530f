#include <stdio.h>
#include <string.h>
#include "graph.h"

static char map[MAXV + 1], moves[MAXV];

int main(void)
{
	int w, h, d;

	if (scanf("%d%d%d", &w, &h, &d) != 3 || w * h * d > MAXV) {
		fputs("usage: maze < map\n", stderr);
		return 2;
	}
	const int step[] = { 1, w, w * h }, size[] = { w, h, d };
	for (int i = 0; i < w * h * d; i++) {
		if (scanf(" %c", map + i) != 1)
			return 2;
		for (int a = 0; a < 3; a++)
			if (i / step[a] % size[a] && map[i] != 'X' && map[i - step[a]] != 'X') {
				add_arc(i, i - step[a], "WNU"[a]);
				add_arc(i - step[a], i, "ESD"[a]);
			}
	}
	int n = shortest(strchr(map, 'S') - map, strchr(map, 'E') - map, moves);
	puts("status,cost,path");
	if (n < 0)
		puts("no path,,");
	else
		printf("ok,%d,%s\n", n, moves);
	return 0;
}
