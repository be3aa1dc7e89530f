#include <stdio.h>
#include <stdlib.h>

#define ROW 4
#define COL 4

char maze[ROW][COL + 1] = {
    "#s##",
    "# # ",
    "t   ",
    "# # "
};

typedef struct move { int r, c; struct move *next; } Move;
typedef struct frame { int r, c; Move *head, *tail; struct frame *under; } Frame;
Frame *top = NULL;

void print_maze(void) {
    printf("r\\c");
    for (int c = 0; c < COL; c++) printf("%3d", c);
    for (int r = 0; r < ROW; r++) {
        printf("\n%3d", r);
        for (int c = 0; c < COL; c++) printf("%3c", maze[r][c]);
    }
    printf("\n\n");
}

void find(char m[][COL + 1], char ch, int *pr, int *pc) {
    for (int r = 0; r < ROW; r++)
        for (int c = 0; c < COL; c++)
            if (m[r][c] == ch) { *pr = r; *pc = c; }
}

void try_add(Frame *f, int r, int c) {
    if (r < 0 || r >= ROW || c < 0 || c >= COL) return;
    if (maze[r][c] != ' ' && maze[r][c] != 't') return;
    Move *m = calloc(1, sizeof *m);
    m->r = r; m->c = c;
    if (f->head) f->tail->next = m; else f->head = m;
    f->tail = m;
}

void report(const char *word) {
    printf("%-9s(%d,%d)  list:", word, top->r, top->c);
    for (Move *m = top->head; m; m = m->next) printf(" (%d,%d)", m->r, m->c);
    puts(top->head ? "" : " empty");
}

void push(int r, int c) {
    Frame *f = calloc(1, sizeof *f);
    f->r = r; f->c = c; f->under = top;
    try_add(f, r - 1, c);
    try_add(f, r, c + 1);
    try_add(f, r + 1, c);
    try_add(f, r, c - 1);
    top = f;
    report("Enter");
}

void pop(void) { Frame *f = top; top = f->under; free(f); }

int main(void) {
    int sr = 0, sc = 0, tr = 0, tc = 0;
    find(maze, 's', &sr, &sc);
    find(maze, 't', &tr, &tc);
    print_maze();
    push(sr, sc);
    while (top) {
        if (top->under) maze[top->r][top->c] = top->head ? '.' : 'x';
        if (!top->head) {
            pop();
            if (top) report("Back at");
            continue;
        }
        Move m = *top->head;
        free(top->head);
        top->head = m.next;
        if (m.r == tr && m.c == tc) break;
        push(m.r, m.c);
    }
    if (top) printf("Arrived  (%d,%d)  maze solved\n\n", tr, tc);
    else printf("All moves used up, maze not solved\n\n");
    print_maze();
    return 0;
}
