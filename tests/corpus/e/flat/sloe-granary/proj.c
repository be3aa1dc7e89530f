/* Reads input.txt. The steps come out as CSV so I can chart the stack depth in a spreadsheet. */
#include <stdio.h>
#include <stdlib.h>

struct link { int row, col; struct link *next; };
struct entry { int row, col; struct link *head, *tail; };
struct stack { struct entry *v; int len, cap; };
struct maze { int rows, cols; char **cell; };

static void list_add(struct entry *e, int row, int col)
{
	struct link *l = calloc(1, sizeof(*l));
	l->row = row;
	l->col = col;
	*(e->head ? &e->tail->next : &e->head) = l;
	e->tail = l;
}

static struct entry *stack_push(struct stack *s, int row, int col)
{
	if (s->len == s->cap)
		s->v = realloc(s->v, (s->cap = s->cap * 2 + 4) * sizeof(*s->v));
	s->v[s->len] = (struct entry){ row, col, NULL, NULL };
	return &s->v[s->len++];
}

static void maze_find(const struct maze *m, char ch, struct link *out)
{
	for (int i = 0; i < m->rows * m->cols; i++)
		if (m->cell[i / m->cols][i % m->cols] == ch)
			*out = (struct link){ i / m->cols, i % m->cols, NULL };
}

static void maze_print(const struct maze *m, const char *name)
{
	printf("[%s]\n", name);
	for (int r = 0; r < m->rows; r++)
		printf("%.*s\n", m->cols, m->cell[r]);
	printf("[end]\n");
}

static void record(const char *action, const struct stack *s)
{
	const struct entry *e = &s->v[s->len - 1];
	printf("%d,%d,%s,%d,\"", e->row, e->col, action, s->len);
	for (struct link *l = e->head; l; l = l->next)
		printf("%d %d%s", l->row, l->col, l->next ? "; " : "");
	puts("\"");
}

int main(void)
{
	struct maze m;
	struct stack s = { 0 };
	struct link at, target;
	int ch;
	FILE *f = fopen("input.txt", "r");

	if (!f || fscanf(f, "%d %d", &m.rows, &m.cols) != 2) {
		fputs("input.txt is missing or unreadable\n", stderr);
		return 1;
	}
	while ((ch = fgetc(f)) != '\n' && ch != EOF)
		;
	m.cell = malloc(m.rows * sizeof(char *));
	for (int r = 0; r < m.rows; r++) {
		int c = 0;
		m.cell[r] = malloc(m.cols);
		while ((ch = fgetc(f)) != '\n' && ch != EOF)
			if (ch != '\r' && c < m.cols)
				m.cell[r][c++] = ch;
		while (c < m.cols)
			m.cell[r][c++] = ' ';
	}
	fclose(f);
	maze_print(&m, "question");
	maze_find(&m, 's', &at);
	maze_find(&m, 't', &target);
	puts("row,col,action,depth,moves_left");
	for (;;) {
		struct entry *e = stack_push(&s, at.row, at.col);
		if (at.row == target.row && at.col == target.col) {
			record("goal", &s);
			break;
		}
		if (s.len > 1)
			m.cell[at.row][at.col] = '.';
		for (int d = 0; d < 4; d++) {
			int r = at.row + (d == 2) - (d == 0), c = at.col + (d == 1) - (d == 3);
			if (r >= 0 && c >= 0 && r < m.rows && c < m.cols && (m.cell[r][c] == ' ' || m.cell[r][c] == 't'))
				list_add(e, r, c);
		}
		record("visit", &s);
		while (!e->head && --s.len) {
			m.cell[e->row][e->col] = 'x';
			e--;
			record("backtrack", &s);
		}
		if (!s.len)
			break;
		at = *e->head;
		free(e->head);
		e->head = at.next;
	}
	printf("path exists: %s\n", s.len ? "yes" : "no");
	maze_print(&m, "result");
	return 0;
}
