/* Wrong: the steps name each cell as (column,row). */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct { int x, y; } Point;
typedef struct Frame {
	Point pos, move[4];
	int first, count;
	struct Frame *below;
} Frame;

static char **maze;
static Point size;

static void print_point(const char *before, Point p, const char *after) {
	printf("%s(%d,%d)%s", before, p.x, p.y, after);
}

static void print_moves(const Frame *f) {
	printf("{ ");
	for (int k = f->first; k < f->count; k++)
		print_point("", f->move[k], k + 1 < f->count ? ", " : " ");
	printf("}\n");
}

static void print_maze(void) {
	printf("   ");
	for (int x = 0; x < size.x; x++)
		printf(x + 1 < size.x ? "%d" : "%d\n", x % 10);
	for (int y = 0; y < size.y; y++)
		printf("%02d %s\n", y, maze[y]);
}

static void consider(Frame *f, int x, int y) {
	if (x >= 0 && x < size.x && y >= 0 && y < size.y && !strchr("#.xs", maze[y][x]))
		f->move[f->count++] = (Point){x, y};
}

static Frame *push(Frame *below, Point p) {
	Frame *f = malloc(sizeof(Frame));
	*f = (Frame){.pos = p, .below = below};
	consider(f, p.x, p.y - 1);
	consider(f, p.x + 1, p.y);
	consider(f, p.x, p.y + 1);
	consider(f, p.x - 1, p.y);
	print_point("Visit ", p, " => ");
	if (maze[p.y][p.x] == 't') printf("Goal!\n");
	else print_moves(f);
	return f;
}

static Frame *pop(Frame *f) {
	Frame *below = f->below;
	free(f);
	if (below == NULL) {
		printf("No possible move, cannot backtrack anymore\nNo solution\n");
		return NULL;
	}
	print_point("No possible move, backtrack to ", below->pos, "\n");
	print_point("Re-visit ", below->pos, " => ");
	print_moves(below);
	return below;
}

int main(void) {
	Point start = {0, 0};
	if (scanf("%d %d%*c", &size.y, &size.x) != 2) return 1;
	maze = calloc(size.y, sizeof(char *));
	for (int y = 0; y < size.y; y++) {
		char *row = maze[y] = calloc(size.x + 3, 1);
		if (!fgets(row, size.x + 3, stdin)) return 1;
		for (int x = strcspn(row, "\r\n"); x < size.x; x++) row[x] = ' ';
		row[size.x] = '\0';
		if (strchr(row, 's')) start = (Point){strchr(row, 's') - row, y};
	}
	print_maze();
	for (Frame *f = push(NULL, start); f && maze[f->pos.y][f->pos.x] != 't';) {
		int stuck = f->first == f->count;
		if (f->below) maze[f->pos.y][f->pos.x] = stuck ? 'x' : '.';
		if (!stuck) {
			print_point("Next move ", f->move[f->first++], ", updated list: ");
			print_moves(f);
		}
		f = stuck ? pop(f) : push(f, f->move[f->first - 1]);
	}
	print_maze();
}
