#include <stdio.h>
#include "stack.h"

#define MAXN 64
static char maze[MAXN][MAXN + 3];
static int rows, cols;

static void print_maze(void)
{
	int i;
	fputs("  ", stdout);
	for (i = 0; i < cols; i++) putchar('0' + i % 10);
	putchar('\n');
	for (i = 0; i < rows; i++) printf("%d %.*s\n", i, cols, maze[i]);
}

static void find(char ch, int *r, int *c)
{
	int i, j;
	for (i = 0; i < rows; i++)
		for (j = 0; j < cols; j++)
			if (maze[i][j] == ch) { *r = i; *c = j; }
}

static void offer(frame_t *f, int r, int c)
{
	if (r >= 0 && r < rows && c >= 0 && c < cols && (maze[r][c] == ' ' || maze[r][c] == 't'))
		list_add(f, r, c);
}

int main(int argc, char **argv)
{
	FILE *fp;
	frame_t *s = NULL;
	int r, c, tr, tc;

	if (argc < 2) { fprintf(stderr, "usage: %s mazefile\n", argv[0]); return 1; }
	if (!(fp = fopen(argv[1], "r"))) { perror(argv[1]); return 1; }
	fscanf(fp, "%d %d", &rows, &cols);
	fgets(maze[0], sizeof maze[0], fp);
	for (r = 0; r < rows; r++) fgets(maze[r], sizeof maze[r], fp);
	find('s', &r, &c);
	find('t', &tr, &tc);
	print_maze();
	for (;;) {
		printf("Visit (%d,%d) => ", r, c);
		if (r == tr && c == tc) { puts("Goal!"); break; }
		push(&s, r, c);
		offer(s, r - 1, c); offer(s, r, c + 1); offer(s, r + 1, c); offer(s, r, c - 1);
		list_print(s);
		if (s->below) maze[r][c] = '.';
		while (!s->head && s->below) {
			maze[s->r][s->c] = 'x';
			pop(&s);
			printf("No possible move, backtrack to (%d,%d)\nRe-visit (%d,%d) => ", s->r, s->c, s->r, s->c);
			list_print(s);
		}
		if (!s->head) { puts("No possible move, cannot backtrack anymore\nNo solution"); break; }
		list_take(s, &r, &c);
		printf("Next move (%d,%d), updated list: ", r, c);
		list_print(s);
	}
	print_maze();
	return 0;
}
