/* Output is YAML so that my test script can load it. */
#include <stdio.h>
#include <string.h>
#include "arena.h"

#define MAX 128
static char cell[MAX][MAX];
static int rows, cols, stack;

static void emit(const char *key)
{
	printf("%s:\n", key);
	for (int r = 0; r < rows; r++)
		printf("  - '%.*s'\n", cols, cell[r]);
}

static void locate(char (*m)[MAX], int ch, struct link *out)
{
	for (int r = 0; r < rows; r++) {
		char *p = memchr(m[r], ch, cols);
		if (p)
			out->row = r, out->col = p - m[r];
	}
}

static int vacant(unsigned r, unsigned c)
{
	return r < (unsigned)rows && c < (unsigned)cols && (cell[r][c] == ' ' || cell[r][c] == 't');
}

static void visit(int r, int c)
{
	static const signed char d[4][2] = { {-1, 0}, {0, 1}, {1, 0}, {0, -1} };

	link_push(&stack, r, c);
	for (int k = 4; k--;)
		if (vacant(r + d[k][0], c + d[k][1]))
			link_push(&pool[stack].moves, r + d[k][0], c + d[k][1]);
	if (cell[r][c] == ' ')
		cell[r][c] = '.';
	printf("  - {op: visit, row: %d, col: %d}\n", r, c);
}

int main(int argc, char **argv)
{
	char line[512];
	struct link s = {0}, t = {0}, l;
	FILE *f = argc == 2 ? fopen(argv[1], "r") : NULL;

	if (!f || !fgets(line, sizeof line, f) || sscanf(line, "%d%d", &rows, &cols) != 2 || rows > MAX || cols > MAX) {
		fprintf(stderr, "usage: %s mazefile\n", argv[0]);
		return 1;
	}
	memset(cell, ' ', sizeof cell);
	for (int r = 0; r < rows && fgets(line, sizeof line, f); r++)
		for (int c = 0; c < cols && !strchr("\r\n", line[c]); c++)
			cell[r][c] = line[c];
	fclose(f);
	emit("question");
	locate(cell, 's', &s);
	locate(cell, 't', &t);
	printf("start: [%d, %d]\ntarget: [%d, %d]\nsteps:\n", s.row, s.col, t.row, t.col);
	visit(s.row, s.col);
	while (stack && (pool[stack].row != t.row || pool[stack].col != t.col)) {
		if (pool[stack].moves) {
			l = link_pop(&pool[stack].moves);
			if (vacant(l.row, l.col))
				visit(l.row, l.col);
		} else if (l = link_pop(&stack), stack) {
			cell[l.row][l.col] = 'x';
			printf("  - {op: backtrack, row: %d, col: %d}\n", pool[stack].row, pool[stack].col);
		}
	}
	printf("path_exists: %s\n", stack ? "yes" : "no");
	emit("result");
	return 0;
}
