public class LinkedList {
    class Node {
        int[] data;
        Node next;
    }
    Node head;
    Node tail;

    public void add(int r, int c) {
        Node n = new Node();
        n.data = new int[] { r, c };
        if (head == null) {
            head = n;
            tail = n;
        } else {
            tail.next = n;
        }
    }

    public int[] removeFirst() {
        int[] d = head.data;
        head = head.next;
        return d;
    }

    public String toString() {
        String s = "{ ";
        Node cur = head;
        while (cur != null) {
            s += MazeMain.xy(cur.data);
            cur = cur.next;
            s += cur == null ? " " : ", ";
        }
        return s + "}";
    }
}
