/** A cell together with the moves not yet tried from it. */
class Position {
    int row, col;
    PositionList moves;

    Position(int row, int col) { this.row = row; this.col = col; }

    void findMoves(char[][] maze) {
        moves = new PositionList();
        consider(maze, row - 1, col);
        consider(maze, row, col + 1);
        consider(maze, row + 1, col);
        consider(maze, row, col - 1);
    }

    private void consider(char[][] maze, int r, int c) {
        if (r >= 0 && c >= 0 && r < maze.length && c < maze[r].length && "#.xs".indexOf(maze[r][c]) < 0)
            moves.addTail(new Position(r, c));
    }

    @Override public String toString() { return "(" + row + "," + col + ")"; }
}
