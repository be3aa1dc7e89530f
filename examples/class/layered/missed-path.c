// Wrong: tests an index with "> 0" for ">= 0", so no move goes south or down out of the first cell.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The search runs from the exit, so each cell lists the moves that lead into it.
typedef struct Inbound
{
    int source;
    char direction;
    struct Inbound *more;
} Inbound;

char *layout;
Inbound **inbound;

void allow(int source, char direction, int cell)
{
    if (layout[source] == 'X') return;
    Inbound *item = malloc(sizeof *item);
    *item = (Inbound){source, direction, inbound[cell]};
    inbound[cell] = item;
}

int main(void)
{
    int nx = 0, ny = 0, nz = 0;
    if (scanf("%d %d %d", &nx, &ny, &nz) == EOF) return 1;
    const int size = nx * ny * nz;
    layout = calloc(size + 1, sizeof(char));
    inbound = calloc(size, sizeof(Inbound *));
    for (int row = 0; row < ny * nz; row++)
        if (scanf("%s", layout + row * nx) == EOF) return 1;

    for (int cell = 0; cell < size; cell++)
    {
        int north = cell / nx % ny == 0 ? -1 : cell - nx;
        int above = cell - nx * ny;
        if (north > 0) allow(north, 'S', cell);
        if (above > 0) allow(above, 'D', cell);
        if (cell % nx > 0) allow(cell - 1, 'E', cell);
        if (cell % nx < nx - 1) allow(cell + 1, 'W', cell);
        if (cell / nx % ny < ny - 1) allow(cell + nx, 'N', cell);
        if (cell + nx * ny < size) allow(cell + nx * ny, 'U', cell);
    }

    struct { int next, steps; char direction; } plan[size];
    int todo[size], added = 1;
    memset(plan, 0, sizeof plan);
    todo[0] = strchr(layout, 'E') - layout;
    for (int done = 0; done < added; done++)
    {
        for (Inbound *in = inbound[todo[done]]; in; in = in->more)
        {
            if (in->source == todo[0] || plan[in->source].steps) continue;
            plan[in->source].next = todo[done];
            plan[in->source].steps = plan[todo[done]].steps + 1;
            plan[in->source].direction = in->direction;
            todo[added++] = in->source;
        }
    }

    int me = strchr(layout, 'S') - layout;
    if (plan[me].steps == 0) puts("No way out of this maze.");
    else printf("Length of the shortest path: %d\n", plan[me].steps);
    for (; plan[me].steps; me = plan[me].next)
        printf(plan[me].steps > 1 ? "%c, " : "%c\n", plan[me].direction);
}
