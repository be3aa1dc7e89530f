package mazeproject.ds;

public class Chain<T> {
    protected class Link { T item; Link next; Link(T i, Link n) { item = i; next = n; } }
    protected Link head;

    public boolean empty() { return head == null; }
    public T first() { return head.item; }
    public T takeFirst() { T i = head.item; head = head.next; return i; }
    public void addLast(T i) {
        if (head == null) { head = new Link(i, null); return; }
        Link l = head;
        while (l.next != null) l = l.next;
        l.next = new Link(i, null);
    }
    @Override public String toString() {
        java.util.StringJoiner j = new java.util.StringJoiner(", ", "{ ", " }");
        for (Link l = head; l != null; l = l.next) j.add(l.item.toString());
        return j.toString();
    }
}
