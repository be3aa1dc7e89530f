#include <stdio.h>
#include <stdlib.h>
#include "Position.h"

char mz[32][40];
int nRow, nCol;

void output() {
    printf("\n  ");
    for (int c = 0; c < nCol; c++) printf("%d", c % 10);
    printf("\n");
    for (int r = 0; r < nRow; r++) printf("%-2d%.*s\n", r, nCol, mz[r]);
    printf("\n");
}
void locate(char (&m)[32][40], Position &s, Position &t) {
    for (int r = 0; r < nRow; r++) for (int c = 0; c < nCol; c++) {
        if (m[r][c] == 's') s = Position(r, c);
        if (m[r][c] == 't') t = Position(r, c);
    }
}
#define OK(r,c) ((r)>=0 && (c)>=0 && (r)<nRow && (c)<nCol && (mz[r][c]==' ' || mz[r][c]=='t'))

int main() {
    //FILE *fp = fopen("D:\\Year2\\DS\\maze.dat", "r");
    FILE *fp = fopen("maze.dat", "r");
    if (!fp) { printf("maze.dat not found\n"); return 1; }
    char buf[40];
    fgets(buf, 40, fp);
    sscanf(buf, "%d %d", &nRow, &nCol);
    for (int r = 0; r < nRow; r++) fgets(mz[r], 40, fp);
    fclose(fp);
    Position p, t;
    locate(mz, p, t);
    output();
    ListStack st;
    PosList *l;
    do {
        int r = p.row, c = p.col;
        printf("Vist (%d,%d) => ", r, c);
        if (r == t.row && c == t.col) { printf("Goal!\n"); break; }
        st.push(l = new PosList(r, c));
        if (OK(r-1,c)) l->add(r-1, c);
        if (OK(r,c+1)) l->add(r, c+1);
        if (OK(r+1,c)) l->add(r+1, c);
        if (OK(r,c-1)) l->add(r, c-1);
        l->print();
        if (mz[r][c] != 's') mz[r][c] = '.';
        while (l && !l->header.next) {
            char &ch = mz[l->header.row][l->header.col];
            if (ch != 's') ch = 'x';
            st.pop();
            if ((l = st.peek())) {
                printf("No posible move, backtrack to (%d,%d)\n", l->header.row, l->header.col);
                printf("Re-vist (%d,%d) => ", l->header.row, l->header.col);
                l->print();
            } else printf("No posible move, cannot backtrack anymore\nNo solution\n");
        }
        if (l) {
            p = l->removeFirst();
            printf("Next move (%d,%d), updated list: ", p.row, p.col);
            l->print();
        }
    } while (l);
    output();
    system("PAUSE");
    return 0;
}
