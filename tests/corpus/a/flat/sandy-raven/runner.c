#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct opt { int dir; struct opt *next; };

static char grid[64][64];
static int nr, nc, calls;
static const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};
static const char *WORD[] = {"UP", "RIGHT", "DOWN", "LEFT"};

static void show(void)
{
    for (int r = 0; r < nr; r++) {
        for (int c = 0; c < nc; c++) printf(" %c", grid[r][c]);
        printf("\n");
    }
}

static void lookup(char g[64][64], char ch, int *row, int *col)
{
    for (int r = 0; r < nr; r++)
        for (int c = 0; c < nc; c++)
            if (g[r][c] == ch) { *row = r; *col = c; }
}

static int explore(int r, int c, int depth)
{
    struct opt *list = NULL;
    int found = 0;
    calls++;
    printf("%*sat %d,%d%s\n", depth, "", r, c, grid[r][c] == 't' ? " ** TARGET **" : "");
    if (grid[r][c] == 't') return 1;
    if (depth) grid[r][c] = '.';
    for (int d = 3; d >= 0; d--) {
        int y = r + DR[d], x = c + DC[d];
        if (y >= 0 && y < nr && x >= 0 && x < nc && (grid[y][x] == ' ' || grid[y][x] == 't')) {
            struct opt *o = malloc(sizeof *o);
            o->dir = d;
            o->next = list;
            list = o;
        }
    }
    while (list) {
        struct opt *o = list;
        int y = r + DR[o->dir], x = c + DC[o->dir];
        if (!found && grid[y][x] != 'x') {
            printf("%*stry %s\n", depth, "", WORD[o->dir]);
            found = explore(y, x, depth + 1);
        }
        list = o->next;
        free(o);
    }
    if (!found) {
        printf("%*sgive up on %d,%d\n", depth, "", r, c);
        if (depth) grid[r][c] = 'x';
    }
    return found;
}

int main(int argc, char *argv[])
{
    char line[256];
    int sr = 0, sc = 0, tr = 0, tc = 0;
    FILE *fp = argc > 1 ? fopen(argv[1], "r") : NULL;
    if (!fp) { printf("Give the maze file as an argument.\n"); return 1; }
    if (fscanf(fp, "%d %d\n", &nr, &nc) != 2) return 1;
    memset(grid, ' ', sizeof grid);
    for (int r = 0; r < nr && fgets(line, sizeof line, fp); r++)
        for (int c = 0; c < nc && line[c] && line[c] != '\n' && line[c] != '\r'; c++) grid[r][c] = line[c];
    fclose(fp);
    lookup(grid, 's', &sr, &sc);
    lookup(grid, 't', &tr, &tc);
    printf("Maze (%d by %d), from %d,%d to %d,%d\n", nr, nc, sr, sc, tr, tc);
    show();
    puts(explore(sr, sc, 0) ? "Got there." : "Could not get there.");
    show();
    printf("Cells entered: %d\n", calls);
    return 0;
}
