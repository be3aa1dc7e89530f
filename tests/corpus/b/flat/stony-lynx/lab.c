/* Поиск пути в лабиринте. Лабиринт вводится со стандартного ввода. */
#include <stdio.h>
#include <stdlib.h>

typedef struct node { int y, x; struct node *next, *moves; } node;

static char **a;
static int n, m;

static void push(node **head, int y, int x)
{
	node *p = malloc(sizeof(node));
	p->y = y; p->x = x; p->moves = NULL; p->next = *head;
	*head = p;
}

static node pop(node **head)
{
	node v = **head;
	free(*head);
	*head = v.next;
	return v;
}

static void show(const char *title)
{
	printf("%s\n", title);
	for (int y = 0; y < n; y++)
		printf("\t%s\n", a[y]);
}

static void enter(node **stack, int y, int x)
{
	static const int dy[] = {-1, 0, 1, 0}, dx[] = {0, 1, 0, -1};
	push(stack, y, x);
	for (int d = 3; d >= 0; d--) { /* вставка в голову, поэтому с конца */
		int i = y + dy[d], j = x + dx[d];
		if (i >= 0 && i < n && j >= 0 && j < m && (a[i][j] == ' ' || a[i][j] == 't'))
			push(&(*stack)->moves, i, j);
	}
	printf("Шаг в (%d; %d). Ходы:", y, x);
	for (node *p = (*stack)->moves; p; p = p->next)
		printf(" (%d; %d)", p->y, p->x);
	puts((*stack)->moves ? "" : " нет");
}

int main(void)
{
	int ch, sy = 0, sx = 0, ty = 0, tx = 0;
	node *stack = NULL;
	puts("Введите размеры, затем строки лабиринта:");
	if (scanf("%d%d", &n, &m) != 2)
		return 1;
	while ((ch = getchar()) != '\n' && ch != EOF)
		;
	a = malloc(n * sizeof *a);
	for (int y = 0; y < n; y++) {
		int x = 0;
		a[y] = calloc(m + 1, 1);
		while ((ch = getchar()) != '\n' && ch != EOF) {
			if (ch == 's') sy = y, sx = x;
			if (ch == 't') ty = y, tx = x;
			if (x < m && ch != '\r') a[y][x++] = ch;
		}
		while (x < m)
			a[y][x++] = ' ';
	}
	show("Условие:");
	enter(&stack, sy, sx);
	while (stack) {
		if (stack->moves) {
			node v = pop(&stack->moves);
			if (v.y == ty && v.x == tx) {
				printf("Шаг в (%d; %d). Цель найдена!\n", ty, tx);
				break;
			}
			if (a[v.y][v.x] == ' ') {
				a[v.y][v.x] = '.';
				enter(&stack, v.y, v.x);
			}
		} else {
			node v = pop(&stack);
			if (stack) {
				a[v.y][v.x] = 'x';
				printf("Тупик, возврат в (%d; %d)\n", stack->y, stack->x);
			} else
				puts("Решения нет.");
		}
	}
	show("Ответ:");
	return 0;
}
