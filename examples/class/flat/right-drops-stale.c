/* Right: works each list out afresh, so a stale move is gone before it is printed. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int rows, cols;
static char *grid;

/* Fills out[] with the cells that are open now, and says how many. */
static int open_cells(int at, int out[4])
{
    int inside[4] = {at >= cols, at % cols < cols - 1, at / cols < rows - 1, at % cols > 0};
    int offset[4] = {-cols, 1, cols, -1};
    int n = 0;
    for (int d = 0; d < 4; d++)
        if (inside[d] && strchr(" t", grid[at + offset[d]]))
            out[n++] = at + offset[d];
    return n;
}

static void put_list(const int *cells, int n)
{
    putchar('{');
    for (int i = 0; i < n; i++)
        printf("%s (%d,%d)", i ? "," : "", cells[i] / cols, cells[i] % cols);
    puts(" }");
}

static void put_grid(void)
{
    fputs("    ", stdout);
    for (int c = 0; c < cols; c++)
        putchar('0' + c % 10);
    for (int r = 0; r < rows; r++)
        printf("\n%3d %.*s", r, cols, grid + r * cols);
    putchar('\n');
}

int main(void)
{
    static char line[16384];
    if (!fgets(line, sizeof line, stdin) || sscanf(line, "%d %d", &rows, &cols) != 2)
        return EXIT_FAILURE;
    grid = calloc(rows * cols + 1, 1);
    int *trail = malloc(sizeof *trail * rows * cols);
    memset(grid, ' ', rows * cols);
    for (int r = 0; r < rows && fgets(line, sizeof line, stdin); r++)
        for (int c = 0; c < cols && line[c] >= ' '; c++)
            grid[r * cols + c] = line[c];
    put_grid();

    int top = 0;
    const char *verb = "Visit";
    trail[0] = strchr(grid, 's') - grid;
    for (;;) {
        int at = trail[top], moves[4];
        printf("%s (%d,%d) => ", verb, at / cols, at % cols);
        if (grid[at] == 't') {
            puts("Goal!");
            break;
        }
        int n = open_cells(at, moves);
        put_list(moves, n);
        if (top > 0)
            grid[at] = n ? '.' : 'x';
        if (n > 0) {
            printf("Next move (%d,%d), updated list: ", moves[0] / cols, moves[0] % cols);
            put_list(moves + 1, n - 1);
            trail[++top] = moves[0];
            verb = "Visit";
        } else if (--top >= 0) {
            printf("No possible move, backtrack to (%d,%d)\n", trail[top] / cols, trail[top] % cols);
            verb = "Re-visit";
        } else {
            puts("No possible move, cannot backtrack anymore\nNo solution");
            break;
        }
    }
    put_grid();
    free(trail);
    free(grid);
    return EXIT_SUCCESS;
}
