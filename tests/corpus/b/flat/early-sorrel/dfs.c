/* The call stack is my stack. The indent of a line shows how deep it is. */
#include <stdio.h>
#include <string.h>

static const char *PUZZLE[] = {
    "  #  t",
    " ## ##",
    " s    ",
    "## ## ",
    NULL
};

static char grid[64][65];
static int height, width, calls;

static int can_enter(int r, int c) {
    return r >= 0 && r < height && c >= 0 && c < width && (grid[r][c] == ' ' || grid[r][c] == 't');
}

static void picture(const char *label) {
    printf("-- %s --\n", label);
    for (int r = 0; r < height; r++) printf("\"%s\"\n", grid[r]);
}

static void locate(char what, int *r, int *c) {
    for (int i = 0; i < height; i++) {
        char *hit = strchr(grid[i], what);
        if (hit) { *r = i; *c = (int)(hit - grid[i]); }
    }
}

static int explore(int r, int c, int depth) {
    static const struct { const char *name; int dr, dc; } way[] = {
        {"up", -1, 0}, {"right", 0, 1}, {"down", 1, 0}, {"left", 0, -1}};
    calls++;
    printf("%*sexplore(%d, %d)", depth, "", r, c);
    if (grid[r][c] == 't') { puts(" = target!"); return 1; }
    if (depth) grid[r][c] = '.';
    printf(" open:");
    for (int i = 0; i < 4; i++)
        if (can_enter(r + way[i].dr, c + way[i].dc)) printf(" %s", way[i].name);
    putchar('\n');
    for (int i = 0; i < 4; i++)
        if (can_enter(r + way[i].dr, c + way[i].dc) && explore(r + way[i].dr, c + way[i].dc, depth + 1))
            return 1;
    if (depth) grid[r][c] = 'x';
    printf("%*sgive up on (%d, %d)\n", depth, "", r, c);
    return 0;
}

int main(void) {
    int sr = 0, sc = 0, tr = 0, tc = 0;
    for (; PUZZLE[height]; height++) strcpy(grid[height], PUZZLE[height]);
    width = (int)strlen(grid[0]);
    picture("puzzle");
    locate('s', &sr, &sc);
    locate('t', &tr, &tc);
    printf("s = (%d, %d), t = (%d, %d)\n", sr, sc, tr, tc);
    puts(explore(sr, sc, 0) ? "Path found." : "No path exists.");
    picture("outcome");
    printf("%d calls\n", calls);
    return 0;
}
