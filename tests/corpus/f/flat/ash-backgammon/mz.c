/* mz < file
 * trace:  + push   - pop   = top again   ! target   ^>v< moves left to try */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct l { int d; struct l *n; } L;
typedef struct s { int p; L *m; struct s *n; } S;

static char g[258][258];
static int h, w;
#define AT(p) g[(p) / 258][(p) % 258]
#define YX(p) (p) / 258 - 1, (p) % 258 - 1
static const int off[] = { -258, 1, 258, -1 };

static void
dump(void)
{
	for (int y = 1; y <= h; y++)
		printf("%.*s$\n", w, g[y] + 1);
}

static void
ends(char m[][258], int *s, int *t)
{
	for (int y = 1; y <= h; y++)
		for (int x = 1; x <= w; x++)
			if (m[y][x] == 's' || m[y][x] == 't')
				*(m[y][x] == 's' ? s : t) = y * 258 + x;
}

static S *
say(int op, S *s)
{
	printf("%c%d,%d ", op, YX(s->p));
	for (L *l = s->m; l; l = l->n)
		putchar("^>v<"[l->d]);
	putchar('\n');
	return s;
}

static S *
push(S *n, int p)
{
	S *s = malloc(sizeof *s);
	*s = (S){ p, 0, n };
	for (int d = 4; d--;)
		if (AT(p + off[d]) == ' ' || AT(p + off[d]) == 't') {
			L *l = malloc(sizeof *l);
			*l = (L){ d, s->m };
			s->m = l;
		}
	return say('+', s);
}

int
main(void)
{
	char b[512];
	int s = 0, t = 0;
	S *k;

	if (!fgets(b, sizeof b, stdin) || sscanf(b, "%d%d", &h, &w) != 2 || h > 256 || w > 256)
		return fputs("?\n", stderr), 1;
	for (int y = 1; y <= h; y++) {
		int n = fgets(b, sizeof b, stdin) ? (int)strcspn(b, "\r\n") : 0;
		memset(g[y] + 1, ' ', w);
		memcpy(g[y] + 1, b, n < w ? n : w);
	}
	dump();
	ends(g, &s, &t);
	for (k = push(0, s); k;) {
		L *l = k->m;
		if (k->n)
			AT(k->p) = l ? '.' : 'x';
		if (!l) {
			S *n = k->n;
			printf("-%d,%d\n", YX(k->p));
			free(k);
			if ((k = n))
				say('=', k);
			continue;
		}
		int p = k->p + off[l->d];
		k->m = l->n;
		free(l);
		if (p == t) {
			printf("!%d,%d\n", YX(p));
			break;
		}
		if (AT(p) == ' ')
			k = push(k, p);
	}
	puts(k ? ":-)" : ":-( no path");
	dump();
	return 0;
}
