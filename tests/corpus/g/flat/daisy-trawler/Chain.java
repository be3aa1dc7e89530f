import java.util.StringJoiner;

/** Generic singly linked list. */
class Chain<E> {
    private final class Node {
        E value;
        Node next;
        Node(E value, Node next) { this.value = value; this.next = next; }
    }

    private Node head, tail;
    private int size;

    void addFirst(E e) { head = new Node(e, head); if (size++ == 0) tail = head; }
    void addLast(E e) {
        if (size == 0) { addFirst(e); return; }
        tail.next = new Node(e, null);
        tail = tail.next;
        size++;
    }
    E first() { return head.value; }
    E removeFirst() { E e = head.value; head = head.next; size--; return e; }
    int size() { return size; }

    @Override public String toString() {
        StringJoiner j = new StringJoiner(" ").setEmptyValue("-");
        for (Node n = head; n != null; n = n.next) j.add(n.value.toString());
        return j.toString();
    }
}
