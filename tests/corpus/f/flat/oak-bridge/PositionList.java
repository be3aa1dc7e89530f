/** Singly linked list with head and tail. */
class PositionList {
    static class Node {
        Position data;
        Node next;
        Node(Position d, Node n) { data = d; next = n; }
    }

    Node head, tail;

    boolean isEmpty() { return head == null; }

    void addTail(Position p) {
        Node n = new Node(p, null);
        if (isEmpty()) head = n; else tail.next = n;
        tail = n;
    }

    Position removeHead() {
        Position p = head.data;
        head = head.next;
        return p;
    }

    @Override public String toString() {
        String s = "{";
        for (Node n = head; n != null; n = n.next) s += " " + n.data + (n.next == null ? "" : ",");
        return s + " }";
    }

    static class Stack extends PositionList {
        void push(Position p) { head = new Node(p, head); }
        Position pop() { return removeHead(); }
        Position peek() { return head.data; }
    }
}
