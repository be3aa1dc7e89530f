/* Wrong: does not look for a wall when it goes up or down a layer. */
#include <stdio.h>
#include <stdlib.h>

typedef struct Cell Cell;
struct Cell {
    char type;
    int degree;
    Cell *adj[6];
    char dir[6];
    Cell *queued; /* the cell after this one in the queue */
    Cell *prev;
    char arrivedBy;
};

static void addEdge(Cell *from, Cell *to, char dir) {
    from->adj[from->degree] = to;
    from->dir[from->degree] = dir;
    from->degree += 1;
}

static void breadthFirst(Cell *origin) {
    Cell *last = origin->prev = origin;
    for (Cell *cur = origin; cur != NULL; cur = cur->queued) {
        for (int e = 0; e < cur->degree; e++) {
            Cell *found = cur->adj[e];
            if (found->prev == NULL) {
                found->prev = cur;
                found->arrivedBy = cur->dir[e];
                last = last->queued = found;
            }
        }
    }
}

int main(void) {
    int width, height, depth;
    printf("Maze size (width, height, depth), then the maze:\n");
    if (scanf("%d %d %d", &width, &height, &depth) < 3) return 1;
    int area = width * height;
    Cell *cells = calloc(area * depth, sizeof(Cell)), *end = cells + area * depth;
    Cell *origin = cells, *goal = cells;
    for (Cell *c = cells; c != end && scanf(" %c", &c->type) == 1; c++) {
        if (c->type == 'S') origin = c;
        if (c->type == 'E') goal = c;
    }
    for (Cell *c = cells; c != end; c++) {
        int inLayer = (c - cells) % area;
        if (inLayer >= width && c[-width].type != 'X') addEdge(c, c - width, 'N');
        if (inLayer + width < area && c[width].type != 'X') addEdge(c, c + width, 'S');
        if (inLayer % width != width - 1 && c[1].type != 'X') addEdge(c, c + 1, 'E');
        if (inLayer % width != 0 && c[-1].type != 'X') addEdge(c, c - 1, 'W');
        if (c - cells >= area) addEdge(c, c - area, 'U');
        if (end - c > area) addEdge(c, c + area, 'D');
    }

    breadthFirst(origin);
    if (goal->prev) {
        char *moves = malloc(area * depth);
        int length = 0;
        for (Cell *c = goal; c != origin; c = c->prev) moves[length++] = c->arrivedBy;
        printf("Best path length: %d\nBest path:", length);
        while (length--) printf(" %c", moves[length]);
        printf("\n");
        free(moves);
    } else {
        printf("The exit is not reachable from the start.\n");
    }
    free(cells);
}
