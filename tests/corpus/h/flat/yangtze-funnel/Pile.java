// one class, use as list (append) and as stack (push)
public class Pile {
    Object value;
    Pile rest;   // null means empty

    boolean isEmpty() { return rest == null; }
    void push(Object o) { Pile p = new Pile(); p.value = value; p.rest = rest; value = o; rest = p; }
    Object pop() { Object o = value; value = rest.value; rest = rest.rest; return o; }
    void append(Object o) { if (isEmpty()) push(o); else rest.append(o); }
    String inner() { return isEmpty() ? "" : value + (rest.isEmpty() ? " " : ", ") + rest.inner(); }
    public String toString() { return "{ " + inner() + "}"; }
}
