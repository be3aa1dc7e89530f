import java.util.StringJoiner;

/** Singly linked list with head and tail. */
class Chain<T> {
    private class Node { T value; Node next; }
    private Node head, tail;

    boolean isEmpty() { return head == null; }
    T first() { return head.value; }

    void addFirst(T value) {
        Node n = new Node();
        n.value = value;
        n.next = head;
        if (head == null) tail = n;
        head = n;
    }

    void addLast(T value) {
        if (head == null) { addFirst(value); return; }
        tail = tail.next = new Node();
        tail.value = value;
    }

    T removeFirst() {
        T value = head.value;
        head = head.next;
        return value;
    }

    @Override public String toString() {
        StringJoiner j = new StringJoiner(" ").setEmptyValue("-");
        for (Node n = head; n != null; n = n.next) j.add(n.value.toString());
        return j.toString();
    }
}
