public class VisitStack {
    private MoveList top;
    void push(MoveList v) { v.below = top; top = v; }
    void pop() { top = top.below; }
    MoveList peek() { return top; }
}
