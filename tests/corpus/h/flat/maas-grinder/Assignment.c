#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>
#include <stdlib.h>

#define ROW 8
#define COL 7
#define TRUE 1
#define FALSE 0

typedef struct { int row; int col; } POINT2;
typedef struct _NODE { POINT2 pt; struct _NODE* pNext; } NODE;
typedef struct { POINT2 pt; NODE* pHead; } ELEMENT;
typedef struct { ELEMENT data[ROW * COL]; int nTop; } STACK;

void PrintMaze(char (*m)[COL + 1])
{
    printf("  0123456\n");
    for (int i = 0; i < ROW; i++) printf("%d %s\n", i, m[i]);
    printf("\n");
}

void FindPoints(char (*m)[COL + 1], POINT2* pS, POINT2* pT)
{
    for (int i = 0; i < ROW; i++)
        for (int j = 0; j < COL; j++)
        {
            if (m[i][j] == 's') *pS = (POINT2){ i, j };
            if (m[i][j] == 't') *pT = (POINT2){ i, j };
        }
}

void PrintList(NODE* p)
{
    printf("{ ");
    for (; p != NULL; p = p->pNext) printf("(%d,%d)%s", p->pt.row, p->pt.col, p->pNext ? ", " : " ");
    printf("}\n");
}

NODE* MakeList(char (*m)[COL + 1], POINT2 p, int nDir)
{
    if (nDir == 4) return NULL;
    POINT2 q = p;
    switch (nDir) { case 0: q.row--; break; case 1: q.col++; break; case 2: q.row++; break; case 3: q.col--; }
    NODE* pRest = MakeList(m, p, nDir + 1);
    if (q.row < 0 || q.row >= ROW || q.col < 0 || q.col >= COL) return pRest;
    if (m[q.row][q.col] != ' ' && m[q.row][q.col] != 't') return pRest;
    NODE* pNew = (NODE*)malloc(sizeof(NODE));
    pNew->pt = q; pNew->pNext = pRest;
    return pNew;
}

void Push(STACK* s, POINT2 p, NODE* l) { s->data[++s->nTop] = (ELEMENT){ p, l }; }
void Pop(STACK* s) { s->nTop--; }

int main(void)
{
    char maze[ROW][COL + 1] = { "s#     ", " ## ## ", " ## ###", "       ", "### ###", "  #   #", "#   #  ", "t # ## " };
    POINT2 s, t;
    STACK st; st.nTop = -1;
    int bNew = TRUE;
    system("cls");
    FindPoints(maze, &s, &t);
    PrintMaze(maze);
    Push(&st, s, MakeList(maze, s, 0));
    while (st.nTop >= 0)
    {
        ELEMENT* e = &st.data[st.nTop];
        printf("%s (%d,%d) => ", bNew ? "Visit" : "Re-visit", e->pt.row, e->pt.col);
        if (e->pt.row == t.row && e->pt.col == t.col) { printf("Goal!\n"); break; }
        PrintList(e->pHead);
        bNew = e->pHead != NULL;
        if (st.nTop > 0) maze[e->pt.row][e->pt.col] = bNew ? '.' : 'x';
        if (bNew)
        {
            POINT2 n = e->pHead->pt;
            e->pHead = e->pHead->pNext;
            printf("Next move (%d,%d), updated list: ", n.row, n.col);
            PrintList(e->pHead);
            Push(&st, n, MakeList(maze, n, 0));
        }
        else
        {
            Pop(&st);
            if (st.nTop < 0) printf("No possible move, cannot backtrack anymore\nNo solution\n");
            else printf("No possible move, backtrack to (%d,%d)\n", e[-1].pt.row, e[-1].pt.col);
        }
    }
    printf("\n");
    PrintMaze(maze);
    system("pause");
    return 0;
}
