public class Position {
    int row, col;
    MoveList moves;

    Position(int row, int col) { this.row = row; this.col = col; }

    public String toString() { return "(" + row + "," + col + ")"; }
}
