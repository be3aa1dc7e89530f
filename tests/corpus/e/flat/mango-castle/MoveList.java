/** Singly linked list of cells with head and tail, as in the diagram. */
public class MoveList {
    private static class Link { int[] cell; Link next; }
    private Link head, tail;

    public static String text(int[] cell) { return "(" + cell[0] + "," + cell[1] + ")"; }
    public boolean isEmpty() { return head == null; }

    public void addLast(int[] cell) {
        Link l = new Link();
        l.cell = cell;
        if (isEmpty()) head = l; else tail.next = l;
        tail = l;
    }

    public int[] removeFirst() {
        int[] cell = head.cell;
        head = head.next;
        return cell;
    }

    @Override public String toString() {
        String s = "{ ";
        for (Link l = head; l != null; l = l.next) s += text(l.cell) + (l.next == null ? " " : ", ");
        return s + "}";
    }
}
