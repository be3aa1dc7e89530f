/** Singly linked list of positions with a head and a tail. */
class MoveList {
    static class Pos {
        int row, col;
        Pos next;
        Pos(int row, int col) { this.row = row; this.col = col; }
        public String toString() { return "(" + row + "," + col + ")"; }
    }

    private Pos head, tail;

    boolean isEmpty() { return head == null; }

    void add(Pos p) {
        if (head == null) head = p; else tail.next = p;
        tail = p;
    }

    Pos removeFirst() {
        Pos p = head;
        head = p.next;
        return p;
    }

    public String toString() {
        String s = "{ ";
        for (Pos p = head; p != null; p = p.next) s += p + (p.next == null ? " " : ", ");
        return s + "}";
    }
}
