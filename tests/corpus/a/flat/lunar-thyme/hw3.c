#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *question[] = {
    "#s##",
    "#   ",
    "# ##",
    "#t##"
};

struct Node { int r; int c; struct Node *next; };
struct Item { int r; int c; struct Node *head; };

char maze[60][61];
int R, C;
struct Item stack[3600];
int sp = 0;

void append(struct Item *it, int r, int c)
{
    struct Node *n;
    if (r < 0 || c < 0 || r >= R || c >= C) return;
    if (maze[r][c] != ' ' && maze[r][c] != 't') return;
    n = (struct Node *)malloc(sizeof(struct Node));
    n->r = r;
    n->c = c;
    n->next = NULL;
    if (it->head == NULL) it->head = n;
    else it->head->next = n;
}

void push(int r, int c)
{
    struct Item *it = &stack[sp++];
    it->r = r;
    it->c = c;
    it->head = NULL;
    append(it, r - 1, c);
    append(it, r, c + 1);
    append(it, r + 1, c);
    append(it, r, c - 1);
}

void findPos(char m[][61], char ch, int *r, int *c)
{
    int i, j;
    for (i = 0; i < R; i++)
        for (j = 0; j < C; j++)
            if (m[i][j] == ch) { *r = i; *c = j; }
}

void printMaze(const char *title)
{
    int i;
    printf("<<%s>>\n", title);
    for (i = 0; i < R; i++) printf("%s\n", maze[i]);
}

int main()
{
    int i, sr = 0, sc = 0, tr = 0, tc = 0;
    R = sizeof(question) / sizeof(question[0]);
    C = strlen(question[0]);
    for (i = 0; i < R; i++) strcpy(maze[i], question[i]);
    findPos(maze, 's', &sr, &sc);
    findPos(maze, 't', &tr, &tc);
    printMaze("Question");
    printf("<<Steps>>\n");
    push(sr, sc);
    while (sp > 0) {
        struct Item *it = &stack[sp - 1];
        struct Node *n = it->head;
        if (it->r == tr && it->c == tc) {
            printf("(%d,%d) is t. Finish!\n", tr, tc);
            break;
        }
        if (n != NULL) {
            if (sp > 1) maze[it->r][it->c] = '.';
            printf("(%d,%d) ---> (%d,%d)\n", it->r, it->c, n->r, n->c);
            it->head = n->next;
            push(n->r, n->c);
            free(n);
        } else {
            if (sp > 1) maze[it->r][it->c] = 'x';
            printf("(%d,%d) no road, pop\n", it->r, it->c);
            sp--;
        }
    }
    if (sp == 0) printf("No solution!\n");
    printMaze("Result");
    return 0;
}
