/** Linked list which holds the possible moves of one cell. */
public class MoveList {
    private static class ListNode {
        Position data;
        ListNode next;
    }

    private ListNode head, tail;

    public boolean isEmpty() { return head == null; }

    public void addToTail(Position p) {
        ListNode n = new ListNode();
        n.data = p;
        if (isEmpty()) head = n; else tail.next = n;
        tail = n;
    }

    public Position removeFromHead() {
        Position p = head.data;
        head = head.next;
        return p;
    }

    @Override
    public String toString() {
        String s = "{ ";
        for (ListNode n = head; n != null; n = n.next) s += n.data + (n == tail ? " " : ", ");
        return s + "}";
    }
}
