#include <stdio.h>
#include <stdlib.h>

typedef struct Item {
    int a, b;
    struct Item *right;   // moves
    struct Item *down;    // stack
} Item;

char map[25][28];
int n, m;

Item *newItem(int a, int b) { Item *p = calloc(1, sizeof(Item)); p->a = a; p->b = b; return p; }

void showMap() {
    printf("\n  ");
    for (int j = 0; j < m; j++) printf("%d", j % 10);
    printf("\n");
    for (int i = 0; i < n; i++) {
        printf("%d ", i);
        for (int j = 0; j < m; j++) printf("%c", map[i][j]);
        printf("\n");
    }
}

void showMoves(Item *p) {
    printf("{ ");
    while ((p = p->right)) printf(p->right ? "(%d,%d), " : "(%d,%d) ", p->a, p->b);
    printf("}\n");
}

void getST(int *sa, int *sb, int *ta, int *tb) {
    for (int j = 0; j < m; j++)
        if (map[0][j] == 's') { *sa = 0; *sb = j; }
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            if (map[i][j] == 't') { *ta = i; *tb = j; }
}

int main() {
    char fn[256];
    int a = 0, b = 0, ta = 0, tb = 0, da[] = {-1, 0, 1, 0}, db[] = {0, 1, 0, -1};
    Item *top = NULL;
    printf("Input the file name of maze: ");
    scanf("%255s", fn);
    FILE *f = fopen(fn, "r");
    if (!f) { printf("Open file fail\n"); return 0; }
    fgets(fn, 256, f);
    sscanf(fn, "%d %d", &n, &m);
    for (int i = 0; i < n; i++) fgets(map[i], 28, f);
    getST(&a, &b, &ta, &tb);
    showMap();
    while (a != ta || b != tb) {
        Item *p = newItem(a, b), *e = p;
        p->down = top; top = p;
        for (int k = 0; k < 4; k++) {
            int i = a + da[k], j = b + db[k];
            if (i >= 0 && j >= 0 && i < n && j < m && (map[i][j] == ' ' || map[i][j] == 't')) { e->right = newItem(i, j); e = e->right; }
        }
        printf("Visit (%d,%d) => ", a, b); showMoves(p);
        if (map[a][b] != 's') map[a][b] = '.';
        while (top->right == NULL) {
            if (map[top->a][top->b] != 's') map[top->a][top->b] = 'x';
            top = top->down;
            if (top == NULL) { printf("No possible move, cannot backtrack anymore\nNo solution\n"); showMap(); return 0; }
            printf("No possible move, backtrack to (%d,%d)\n", top->a, top->b);
            printf("Re-visit (%d,%d) => ", top->a, top->b); showMoves(top);
        }
        a = top->right->a; b = top->right->b;
        top->right = top->right->right;
        printf("Next move (%d,%d), updated list: ", a, b); showMoves(top);
    }
    printf("Visit (%d,%d) => Goal!\n", a, b);
    showMap();
    return 0;
}
