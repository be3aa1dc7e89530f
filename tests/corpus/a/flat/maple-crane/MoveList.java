class Position {
    int row, col;
    Position next;
    Position(int row, int col) { this.row = row; this.col = col; }
    public String toString() { return "(" + row + "," + col + ")"; }
}

/** A visited position with the linked list of its possible moves. */
public class MoveList {
    final Position at;
    MoveList below;
    private Position head, tail;

    MoveList(Position at) { this.at = at; }
    boolean isEmpty() { return head == null; }
    void add(Position p) {
        if (head == null) head = p; else tail.next = p;
        tail = p;
    }
    Position removeFirst() { Position p = head; head = p.next; return p; }
    public String toString() {
        String s = "{ ";
        for (Position p = head; p != null; p = p.next) s += p + (p.next == null ? " " : ", ");
        return s + "}";
    }
}
