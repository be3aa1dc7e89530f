/* The course's own code, which reads and prints a maze. Students get this file and board.o. */
#ifndef BOARD_H
#define BOARD_H

enum { MAX_SIDE = 100 };

struct board {
    int rows, cols, start_row, start_col;
    char cells[MAX_SIDE][MAX_SIDE + 3];
};

/* Reads `cols rows` and the rows from standard input. Returns 0 if they are no maze. */
int board_read(struct board *board);
void board_print(const struct board *board);

#endif
