/* mz - depth first maze walker; trace is CSV so it opens in a spreadsheet */
#include <stdio.h>
#include <string.h>

enum { W = 128, N = W * W };
static char grid[W][W];
#define AT(p) grid[(p) / W][(p) % W]

/* move lists live in a pool, linked by index; 0 is nil */
static struct { int cell, next; } pool[4 * N];
static struct { int cell, moves; } stk[N];
static int used, sp, seq, rows, cols;

static void trace(const char *ev, int p, int m)
{
	printf("%d,%s,%d,%d,\"", ++seq, ev, p / W - 1, p % W - 1);
	for (; m; m = pool[m].next)
		printf("%d:%d%s", pool[m].cell / W - 1, pool[m].cell % W - 1, pool[m].next ? " " : "");
	puts("\"");
}

static void push(int p)
{
	static const int step[] = { -W, 1, W, -1 };
	int m = 0;

	for (int i = 4; i--;) {
		int q = p + step[i];
		if (AT(q) != ' ' && AT(q) != 't')
			continue;
		pool[++used].cell = q;
		pool[used].next = m;
		m = used;
	}
	stk[++sp].cell = p;
	stk[sp].moves = m;
	trace("visit", p, m);
}

static void dump(const char *name)
{
	printf("[%s]\n", name);
	for (int r = 1; r <= rows; r++)
		puts(grid[r] + 1);
	putchar('\n');
}

int main(int argc, char *argv[])
{
	char buf[512];
	FILE *f = argc == 2 ? fopen(argv[1], "r") : NULL;

	if (!f || !fgets(buf, sizeof buf, f) || sscanf(buf, "%d%d", &rows, &cols) != 2 || rows > W - 2 || cols > W - 2)
		return fputs("usage: mz file\n", stderr), 1;
	for (int r = 1; r <= rows; r++) {
		int n = fgets(buf, sizeof buf, f) ? (int)strcspn(buf, "\r\n") : 0;
		memset(grid[r] + 1, ' ', cols);
		memcpy(grid[r] + 1, buf, n < cols ? n : cols);
	}
	dump("maze");
	puts("[trace]\nseq,event,row,col,moves");
	push((char *)memchr(grid, 's', sizeof grid) - (char *)grid);
	while (sp) {
		int m = stk[sp].moves, p = pool[m].cell;
		if (!m) {
			p = stk[sp--].cell;
			if (sp) {
				AT(p) = 'x';
				trace("backtrack", stk[sp].cell, stk[sp].moves);
			}
			continue;
		}
		stk[sp].moves = pool[m].next;
		if (AT(p) == 't') {
			trace("goal", p, 0);
			break;
		}
		if (AT(p) == ' ') {
			AT(p) = '.';
			push(p);
		}
	}
	printf("\nstatus=%s\n\n", sp ? "solved" : "no solution");
	dump("result");
	return 0;
}
