/* Wrong: it never moves left. */
#include <stdio.h>

#include "board.h"

static struct board board;

static int enter(int row, int col);

static int leave(int row, int col) {
    return enter(row - 1, col) || enter(row, col + 1) || enter(row + 1, col);
}

static int enter(int row, int col) {
    if (row < 0 || row >= board.rows || col < 0 || col >= board.cols) return 0;
    char *cell = &board.cells[row][col];
    if (*cell != ' ') return *cell == 't';
    *cell = '.';
    if (leave(row, col)) return 1;
    *cell = 'x';
    return 0;
}

int main(void) {
    if (!board_read(&board)) return 1;
    puts(leave(board.start_row, board.start_col) ? "Solved!" : "No solution.");
    board_print(&board);
    return 0;
}
