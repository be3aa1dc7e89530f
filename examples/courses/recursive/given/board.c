#include "board.h"

#include <stdio.h>
#include <string.h>

int board_read(struct board *board) {
    char header[80];
    if (!fgets(header, sizeof header, stdin) || sscanf(header, "%d %d", &board->cols, &board->rows) != 2) return 0;
    if (board->rows < 1 || board->rows > MAX_SIDE || board->cols < 1 || board->cols > MAX_SIDE) return 0;
    board->start_row = -1;
    for (int row = 0; row < board->rows; row++) {
        char *line = board->cells[row];
        if (!fgets(line, sizeof board->cells[row], stdin) || (int)strcspn(line, "\r\n") != board->cols) return 0;
        line[board->cols] = '\0';
        const char *start = strchr(line, 's');
        if (start) {
            board->start_row = row;
            board->start_col = (int)(start - line);
        }
    }
    return board->start_row >= 0;
}

void board_print(const struct board *board) {
    for (int row = 0; row < board->rows; row++) puts(board->cells[row]);
}
