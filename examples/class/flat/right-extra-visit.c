// Right: lists the target's moves like any cell's before "Goal!". The ruler has
// two lines, and the row labels are left-aligned with no space after them.
#include <stdio.h>
#include <string.h>

#define MAX_ROWS 4096
#define MAX_COLS 4096
#define MAX_DEPTH 100000

enum { UP, RIGHT, DOWN, LEFT, NONE };
const int DY[] = {-1, 0, 1, 0}, DX[] = {0, 1, 0, -1};

// A wall of zero bytes lies all round the maze, so cell (y,x) is map[y + 1][x + 1].
char map[MAX_ROWS + 2][MAX_COLS + 2];
struct step { int y, x; unsigned ways; } stack[MAX_DEPTH];
int height, width;

char *cell(int y, int x) { return &map[y + 1][x + 1]; }

void display(void) {
    int margin = snprintf(NULL, 0, "%d", height - 1);
    for (int unit = 10; unit > 0; unit /= 10) {
        printf("%*s", margin, "");
        for (int x = 0; x < width; x++) printf("%d", x / unit % 10);
        printf("\n");
    }
    for (int y = 0; y < height; y++) printf("%-*d%s\n", margin, y, cell(y, 0));
}

void report(const char *format, int y, int x, const struct step *s) {
    printf(format, y, x);
    for (int d = UP; d < NONE; d++)
        if (s->ways >> d & 1) printf("(%d,%d)%s ", s->y + DY[d], s->x + DX[d], s->ways >> (d + 1) ? "," : "");
    printf("}\n");
}

void visit(struct step *s, int y, int x) {
    *s = (struct step){y, x, 0};
    for (int d = UP; d < NONE; d++) {
        char beside = *cell(y + DY[d], x + DX[d]);
        s->ways |= (beside == ' ' || beside == 't') << d;
    }
    report("Visit (%d,%d) => { ", y, x, s);
    if (*cell(y, x) == ' ') *cell(y, x) = '.';
}

int main(void) {
    int startY = 0, startX = 0, ch;
    if (scanf("%d%d", &height, &width) < 2 || height > MAX_ROWS || width > MAX_COLS) return 1;
    while ((ch = getchar()) != '\n' && ch != EOF) {}
    for (int y = 0; y < height; y++) {
        memset(cell(y, 0), ' ', width);
        for (int x = 0; (ch = getchar()) != '\n' && ch != EOF; x++) {
            if (x < width) *cell(y, x) = ch;
            if (ch == 's') startY = y, startX = x;
        }
    }
    display();

    struct step *s = stack;
    visit(s, startY, startX);
    while (*cell(s->y, s->x) != 't' && (s->ways || s > stack)) {
        if (!s->ways) {
            *cell(s->y, s->x) = 'x';
            s--;
            printf("No possible move, backtrack to (%d,%d)\n", s->y, s->x);
            report("Re-visit (%d,%d) => { ", s->y, s->x, s);
            continue;
        }
        int d = UP;
        while (!(s->ways >> d & 1)) d++;
        s->ways ^= 1u << d;
        int y = s->y + DY[d], x = s->x + DX[d];
        report("Next move (%d,%d), updated list { ", y, x, s);
        visit(++s, y, x);
    }
    if (s == stack) printf("No possible move, cannot backtrack anymore\nNo solution\n");
    else printf("Visit (%d,%d) => Goal!\n", s->y, s->x);
    display();
    return 0;
}
