/* AIM : TO SOLVE A MAZE USING STACK AND LINKED LIST */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct node { int r, c; struct node *link; };
struct stk { int r, c; struct node *first; } s[6500];
int top = -1, m, n;
char a[80][80];

void line() { int i; for (i = 0; i < 44; i++) printf("*"); printf("\n"); }

void disp()
{
    int i, j;
    printf("\n     ");
    for (j = 0; j < n; j++) printf("%3d", j);
    for (i = 0; i < m; i++) {
        printf("\n%3d  ", i);
        for (j = 0; j < n; j++) printf("%3c", a[i][j]);
    }
    printf("\n\n");
}

void search(char b[80][80], int *p, int *q, int *u, int *v)
{
    int i, j;
    for (i = 0; i < m; i++)
        for (j = 0; j < n; j++) {
            if (b[i][j] == 's') { *p = i; *q = j; }
            if (b[i][j] == 't') { *u = i; *v = j; }
        }
}

void insbeg(int r, int c)
{
    struct node *t;
    if (r == -1 || c == -1 || r == m || c == n) return;
    if (a[r][c] != ' ' && a[r][c] != 't') return;
    t = (struct node *)malloc(sizeof(struct node));
    t->r = r; t->c = c; t->link = s[top].first; s[top].first = t;
}

void push(int r, int c)
{
    top++;
    s[top].r = r; s[top].c = c; s[top].first = NULL;
    insbeg(r, c - 1); insbeg(r + 1, c); insbeg(r, c + 1); insbeg(r - 1, c);
}

void solve()
{
    int p, q, u, v, k = 0;
    struct node *t;
    search(a, &p, &q, &u, &v);
    top = -1;
    push(p, q);
    while (top != -1) {
        printf("STEP NO. %d :: ROW=%d COL=%d :: ", ++k, s[top].r, s[top].c);
        if (s[top].r == u && s[top].c == v) { printf("TARGET\n"); break; }
        for (t = s[top].first; t != NULL; t = t->link) printf("[%d|%d]->", t->r, t->c);
        t = s[top].first;
        printf("NULL%s\n", t == NULL ? " :: BACKTRACKING" : "");
        if (top != 0) a[s[top].r][s[top].c] = t == NULL ? 'x' : '.';
        if (t == NULL) top--;
        else { s[top].first = t->link; push(t->r, t->c); free(t); }
    }
    printf(top == -1 ? "STACK UNDERFLOW !! SO MAZE CAN NOT BE SOLVED\n" : "MAZE IS SOLVED !!\n");
}

int main()
{
    char fn[300], buf[300], ch[20];
    FILE *fp;
    int i, j, len;
    line(); printf("\tWELCOME TO MAZE SOLVING SYSTEM\n"); line();
    do {
        printf("ENTER THE NAME OF DATA FILE : ");
        if (scanf("%299s", fn) != 1) break;
        fp = fopen(fn, "r");
        if (fp == NULL) printf("FILE IS NOT FOUND\n");
        else {
            fgets(buf, 300, fp);
            sscanf(buf, "%d%d", &m, &n);
            for (i = 0; i < m; i++) {
                len = fgets(buf, 300, fp) ? strcspn(buf, "\r\n") : 0;
                for (j = 0; j < n; j++) a[i][j] = j < len ? buf[j] : ' ';
            }
            fclose(fp);
            printf("\nYOU HAVE ENTERED %d ROWS AND %d COLUMNS", m, n);
            disp();
            solve();
            printf("OUTPUT IS");
            disp();
        }
        printf("DO YOU WANT TO CONTINUE (1 FOR YES / 2 FOR NO) : ");
    } while (scanf("%19s", ch) == 1 && ch[0] == '1');
    return 0;
}
