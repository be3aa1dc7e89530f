/* Maze solver, with the bonus part (reads maze.txt) */
#include <stdio.h>
#include <string.h>
#include "adt.h"

char maze[60][64];
int numRows, numCols;

void printMaze(void) {
    printf("   ");
    for (int c = 0; c < numCols; c++) printf("%d", c % 10);
    printf("\n");
    for (int r = 0; r < numRows; r++) printf("%2d %s\n", r, maze[r]);
}

void findChar(char m[][64], char ch, int *row, int *col) {
    for (int r = 0; r < numRows; r++)
        if (strchr(m[r], ch)) { *row = r; *col = strchr(m[r], ch) - m[r]; }
}

int isEmptyCell(int r, int c) { return maze[r][c] == ' ' || maze[r][c] == 't'; }

void visit(Node **stack, int r, int c) {
    Node *n = push(stack, r, c);
    if (r - 1 > 0 && isEmptyCell(r - 1, c)) append(&n->moves, r - 1, c);
    if (c + 1 < numCols && isEmptyCell(r, c + 1)) append(&n->moves, r, c + 1);
    if (r + 1 < numRows && isEmptyCell(r + 1, c)) append(&n->moves, r + 1, c);
    if (c - 1 >= 0 && isEmptyCell(r, c - 1)) append(&n->moves, r, c - 1);
    printf("Visiting (%d,%d) => ", r, c);
    printList(n->moves);
}

int main(void) {
    char line[200];
    int sr = 0, sc = 0, tr = 0, tc = 0;
    Node *stack = NULL;
    FILE *fp = fopen("maze.txt", "r");
    if (!fp) { printf("maze.txt is missing\n"); return 1; }
    fgets(line, 200, fp);
    sscanf(line, "%d %d", &numRows, &numCols);
    for (int r = 0; r < numRows; r++) {
        if (!fgets(line, 200, fp)) line[0] = 0;
        line[strcspn(line, "\r\n")] = 0;
        sprintf(maze[r], "%-*.*s", numCols, numCols, line);
    }
    fclose(fp);
    printf("Question:\n");
    printMaze();
    findChar(maze, 's', &sr, &sc);
    findChar(maze, 't', &tr, &tc);
    visit(&stack, sr, sc);
    while (stack) {
        if (stack->next) maze[stack->row][stack->col] = stack->moves ? '.' : 'x';
        if (stack->moves) {
            int r = stack->moves->row, c = stack->moves->col;
            pop(&stack->moves);
            printf("Next move (%d,%d), updated list: ", r, c);
            printList(stack->moves);
            if (r == tr && c == tc) { printf("Visiting (%d,%d) => Goal!\n", r, c); break; }
            visit(&stack, r, c);
        } else {
            pop(&stack);
            if (!stack) { printf("No possible move, cannot backtrack anymore\nNo solution\n"); break; }
            printf("No possible move, backtrack to (%d,%d)\nRe-visiting (%d,%d) => ", stack->row, stack->col, stack->row, stack->col);
            printList(stack->moves);
        }
    }
    printf("Result:\n");
    printMaze();
    return 0;
}
