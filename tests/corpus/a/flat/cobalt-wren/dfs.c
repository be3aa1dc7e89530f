/* usage: ./dfs < mazefile ; the trace is CSV so it opens in a spreadsheet */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct node { int v; struct node *nx; };
static int h, w, seq;
static char *g;

static void put(struct node **l, int v)
{
	struct node *n = malloc(sizeof *n);
	n->v = v;
	n->nx = *l;
	*l = n;
}

static int take(struct node **l)
{
	struct node *n = *l;
	int v = n->v;
	*l = n->nx;
	free(n);
	return v;
}

static void dump(const char *tag)
{
	printf("[%s]\n", tag);
	for (int r = 0; r < h; r++)
		printf("\"%.*s\"\n", w, g + r * w);
}

static void ev(const char *what, int p, struct node *l)
{
	printf("%d,%s,%d,%d,", ++seq, what, p / w, p % w);
	for (; l; l = l->nx)
		printf("%d/%d%s", l->v / w, l->v % w, l->nx ? ";" : "");
	putchar('\n');
}

static struct node *moves(int p)
{
	struct node *l = NULL;
	int in[] = { p % w > 0, p / w < h - 1, p % w < w - 1, p >= w };
	int to[] = { p - 1, p + w, p + 1, p - w };
	for (int i = 0; i < 4; i++)
		if (in[i] && strchr(" t", g[to[i]]))
			put(&l, to[i]);
	return l;
}

int main(void)
{
	char buf[1024];
	if (!fgets(buf, sizeof buf, stdin) || sscanf(buf, "%d %d", &h, &w) != 2)
		return 1;
	g = calloc(h * w + 1, 1);
	memset(g, ' ', h * w);
	for (int r = 0; r < h && fgets(buf, sizeof buf, stdin); r++) {
		int n = strcspn(buf, "\r\n");
		memcpy(g + r * w, buf, n < w ? n : w);
	}
	int s = strchr(g, 's') - g, t = strchr(g, 't') - g;
	struct node *stack = NULL, **left = calloc(h * w, sizeof *left);
	dump("maze");
	puts("[steps]\nn,event,row,col,moves");
	put(&stack, s);
	ev("visit", s, left[s] = moves(s));
	while (stack) {
		if (!left[stack->v]) {
			int p = take(&stack);
			if (!stack)
				break;
			g[p] = 'x';
			ev("backtrack", stack->v, left[stack->v]);
			continue;
		}
		int p = take(&left[stack->v]);
		if (p == t) {
			ev("target", p, NULL);
			break;
		}
		if (g[p] != ' ')
			continue;
		g[p] = '.';
		put(&stack, p);
		ev("visit", p, left[p] = moves(p));
	}
	dump("result");
	printf("solvable=%s\n", stack ? "yes" : "no");
	return 0;
}
