package mazeproject.ds;

public class ChainStack<T> extends Chain<T> {
    public void push(T i) { head = new Link(i, head); }
    public T pop() { return takeFirst(); }
}
