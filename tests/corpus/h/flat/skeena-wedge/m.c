/* gcc m.c && ./a.out < maze.txt */
#include <stdio.h>

struct mv { int r, c; struct mv *next; };
char g[100][100];
int R, C, tr, tc;

void dump(void) {
    for (int r = 0; r < R; r++) printf("%2d|%.*s|\n", r, C, g[r]);
}

int dfs(int r, int c) {
    static const int d[4][2] = {{-1,0},{0,1},{1,0},{0,-1}};
    struct mv pool[4], *head = NULL, **tail = &head, *p;
    if (r == tr && c == tc) { printf("visit %d,%d: goal\n", r, c); return 1; }
    printf("visit %d,%d: moves", r, c);
    for (int i = 0; i < 4; i++) {
        int y = r + d[i][0], x = c + d[i][1];
        if (y < 0 || x < 0 || y >= R || x >= C || (g[y][x] != ' ' && g[y][x] != 't')) continue;
        pool[i] = (struct mv){y, x, NULL};
        *tail = &pool[i];
        tail = &pool[i].next;
        printf(" (%d,%d)", y, x);
    }
    puts(head ? "" : " none");
    if (g[r][c] == ' ') g[r][c] = '.';
    for (p = head; p; p = p->next) {
        if (g[p->r][p->c] == 'x') continue;
        if (dfs(p->r, p->c)) return 1;
        printf("backtrack to %d,%d\n", r, c);
    }
    if (g[r][c] == '.') g[r][c] = 'x';
    return 0;
}

int main(void) {
    int sr = 0, sc = 0, ch;
    if (scanf("%d %d", &R, &C) != 2) return 1;
    while ((ch = getchar()) != '\n' && ch != EOF);
    for (int r = 0; r < R; r++) {
        int c = 0;
        while ((ch = getchar()) != '\n' && ch != EOF) {
            if (ch == 's') sr = r, sc = c;
            if (ch == 't') tr = r, tc = c;
            if (ch != '\r') g[r][c++] = ch;
        }
        while (c < C) g[r][c++] = ' ';
    }
    dump();
    if (!dfs(sr, sc)) puts("no solution");
    dump();
}
