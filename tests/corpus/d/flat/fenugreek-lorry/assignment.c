#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Respected sir/madam, kindly keep the input file in the same folder. */

struct move { int i, j; struct move *link; };
struct element { int i, j; struct move *front, *rear; } stack[3700];
int top = -1, m, n;
char a[60][60];

void display()
{
    int i, j;
    for (i = 0; i < m; i++) {
        for (j = 0; j < n; j++)
            printf("%c", a[i][j]);
        printf("\n");
    }
}

void insert(int i, int j)
{
    struct move *temp;
    if (i < 0 || j < 0 || i >= m || j >= n) return;
    if (a[i][j] == '#' || a[i][j] == '.' || a[i][j] == 'x' || a[i][j] == 's') return;
    temp = (struct move *)malloc(sizeof(struct move));
    temp->i = i; temp->j = j; temp->link = NULL;
    if (stack[top].front == NULL) stack[top].front = temp;
    else stack[top].rear->link = temp;
    stack[top].rear = temp;
    printf("\tPossible move is (%d,%d)\n", i, j);
}

void push(int i, int j)
{
    top = top + 1;
    stack[top].i = i; stack[top].j = j; stack[top].front = NULL;
    printf("The element (%d,%d) is pushed successfully\n", i, j);
    insert(i - 1, j); insert(i, j + 1); insert(i + 1, j); insert(i, j - 1);
}

void pop()
{
    printf("The element (%d,%d) is popped as no move is there\n", stack[top].i, stack[top].j);
    if (top != 0) a[stack[top].i][stack[top].j] = 'x';
    top = top - 1;
}

int main()
{
    char fname[300], line[200];
    int i, j, si = 0, sj = 0, ti = 0, tj = 0, flag = 0;
    FILE *fp;
    printf("Kindly enter the name of the file : ");
    scanf("%299s", fname);
    fp = fopen(fname, "r");
    if (fp == NULL) { printf("File is not present, please do the needful\n"); return 1; }
    fgets(line, 200, fp);
    sscanf(line, "%d %d", &m, &n);
    for (i = 0; i < m; i++) {
        if (fgets(line, 200, fp) == NULL) line[0] = 0;
        for (j = 0; j < n; j++) {
            a[i][j] = j < (int)strcspn(line, "\r\n") ? line[j] : ' ';
            if (a[i][j] == 's') { si = i; sj = j; }
            if (a[i][j] == 't') { ti = i; tj = j; }
        }
    }
    printf("\nThe given maze is as follows :-\n");
    display();
    push(si, sj);
    while (top != -1) {
        struct move *p = stack[top].front;
        if (p == NULL) { pop(); continue; }
        stack[top].front = p->link;
        if (p->i == ti || p->j == tj) {
            printf("The element (%d,%d) is the target\n", p->i, p->j);
            flag = 1;
            break;
        }
        a[p->i][p->j] = '.';
        push(p->i, p->j);
        free(p);
    }
    if (flag == 1) printf("Hence the maze is solved.\n");
    else printf("Stack underflow. Hence the maze has no solution.\n");
    printf("The resultant maze is as follows :-\n");
    display();
    return 0;
}
