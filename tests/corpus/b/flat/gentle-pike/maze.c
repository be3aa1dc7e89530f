/* Maze assignment, including the bonus: the maze comes from maze.txt */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX 80

struct move { int r, c; struct move *next; };
struct visit { int r, c; struct move *head, *tail; struct visit *below; };

static char maze[MAX][MAX];
static int rows, cols;

static void print_maze(void) {
    int i;
    printf("   ");
    for (i = 0; i < cols; i++) printf("%d", i % 10);
    for (i = 0; i < rows; i++) printf("\n%2d %.*s", i, cols, maze[i]);
    printf("\n");
}

static void print_list(struct move *m) {
    printf("{ ");
    for (; m; m = m->next) printf("(%d,%d)%s", m->r, m->c, m->next ? ", " : " ");
    printf("}\n");
}

static void add_move(struct visit *v, int r, int c) {
    struct move *m;
    if (r < 0 || c < 0 || r >= rows || c >= cols || strchr("#.xs", maze[r][c])) return;
    m = calloc(1, sizeof *m);
    m->r = r; m->c = c;
    if (v->head) v->tail->next = m; else v->head = m;
    v->tail = m;
}

static struct visit *push(struct visit *top, int r, int c) {
    struct visit *v = calloc(1, sizeof *v);
    v->r = r; v->c = c; v->below = top;
    add_move(v, r - 1, c); add_move(v, r, c + 1); add_move(v, r + 1, c); add_move(v, r, c - 1);
    return v;
}

static struct visit *pop(struct visit *top) {
    struct visit *below = top->below;
    free(top);
    return below;
}

static void find(char m[MAX][MAX], char ch, int *r, int *c) {
    int i;
    for (i = 0; i < rows * cols; i++)
        if (m[i / cols][i % cols] == ch) { *r = i / cols; *c = i % cols; }
}

static void solve(int r, int c, int tr, int tc) {
    struct visit *top = NULL;
    struct move *m;
    while (r != tr || c != tc) {
        if (top) maze[r][c] = '.';
        top = push(top, r, c);
        printf("Visit (%d,%d) => ", r, c);
        print_list(top->head);
        while (!top->head) {
            if (top->below) maze[top->r][top->c] = 'x';
            if (!(top = pop(top))) { puts("No possible move, cannot backtrack anymore\nNo solution"); return; }
            printf("No possible move, backtrack to (%d,%d)\nRe-visit (%d,%d) => ", top->r, top->c, top->r, top->c);
            print_list(top->head);
        }
        m = top->head;
        r = m->r; c = m->c; top->head = m->next;
        free(m);
        printf("Next move (%d,%d), updated list: ", r, c);
        print_list(top->head);
    }
    printf("Visit (%d,%d) => Goal!\n", r, c);
}

int main(void) {
    char line[256];
    int i, sr = 0, sc = 0, tr = 0, tc = 0;
    FILE *f = fopen("maze.txt", "r");
    if (!f || !fgets(line, sizeof line, f) || sscanf(line, "%d %d", &rows, &cols) != 2) {
        puts("Cannot read maze.txt");
        return 1;
    }
    memset(maze, ' ', sizeof maze);
    for (i = 0; i < rows && fgets(line, sizeof line, f); i++) memcpy(maze[i], line, strcspn(line, "\r\n"));
    fclose(f);
    print_maze();
    find(maze, 's', &sr, &sc);
    find(maze, 't', &tr, &tc);
    solve(sr, sc, tr, tc);
    print_maze();
    return 0;
}
