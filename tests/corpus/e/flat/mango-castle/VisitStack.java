/** Linked stack. Each entry is a visited cell and its remaining moves. */
public class VisitStack {
    public static class Visit { int[] cell; MoveList moves = new MoveList(); private Visit below; }
    private Visit top;

    public void push(int[] cell) {
        Visit v = new Visit();
        v.cell = cell;
        v.below = top;
        top = v;
    }
    public void pop() { top = top.below; }
    public Visit peek() { return top; }
}
