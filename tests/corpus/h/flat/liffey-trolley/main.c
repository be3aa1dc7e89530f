#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX 20

struct opt { int row, col; struct opt *next; };
struct place { int row, col; struct opt *opts; };

struct place stack[MAX * MAX];
int depth;

char solvable[MAX][MAX] = { "#s##", "#   ", "# ##", "#t##" };
char blocked[MAX][MAX]  = { "#s##", "# ##", "# ##", "###t" };

void draw(char m[MAX][MAX]) {
	int r;
	for (r = 0; r < MAX && m[r][0]; r++) printf("   %s\n", m[r]);
}

void locate(char m[MAX][MAX], char what, struct place *p) {
	int r;
	for (r = 0; r < MAX; r++)
		if (strchr(m[r], what)) { p->row = r; p->col = strchr(m[r], what) - m[r]; }
}

struct opt *maybe(char m[MAX][MAX], int r, int c, struct opt *after) {
	struct opt *o;
	if (r < 0 || c < 0 || r >= MAX || c >= MAX || (m[r][c] != ' ' && m[r][c] != 't')) return after;
	o = malloc(sizeof *o);
	o->row = r; o->col = c; o->next = after;
	return o;
}

void attempt(char m[MAX][MAX]) {
	struct place p, t;
	struct opt *o;
	locate(m, 's', &p);
	locate(m, 't', &t);
	printf("Maze:\n"); draw(m);
	depth = 0;
	while (1) {
		printf("Now at (%d,%d)", p.row, p.col);
		if (p.row == t.row && p.col == t.col) { printf(", reached the target\n"); break; }
		p.opts = maybe(m, p.row-1, p.col, maybe(m, p.row, p.col+1, maybe(m, p.row+1, p.col, maybe(m, p.row, p.col-1, NULL))));
		printf(", can move to:");
		for (o = p.opts; o; o = o->next) printf(" (%d,%d)", o->row, o->col);
		printf(p.opts ? "\n" : " nowhere\n");
		while (!p.opts && depth) {
			m[p.row][p.col] = 'x';
			p = stack[--depth];
			printf("Backtrack to (%d,%d)\n", p.row, p.col);
		}
		if (!p.opts) { printf("No solution!\n"); break; }
		if (depth) m[p.row][p.col] = '.';
		o = p.opts;
		p.opts = o->next;
		stack[depth++] = p;
		p.row = o->row; p.col = o->col;
		free(o);
	}
	printf("Finished maze:\n"); draw(m);
}

int main() {
	printf("TEST 1\n");
	attempt(solvable);
	printf("\nTEST 2\n");
	attempt(blocked);
	return 0;
}
