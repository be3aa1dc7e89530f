public class PositionStack {
    private Position[] items = new Position[8];
    private int size;

    public void push(Position p) {
        if (size == items.length) items = java.util.Arrays.copyOf(items, size * 2);
        items[size++] = p;
    }
    public Position pop() { return items[--size]; }
    public Position peek() { return items[size - 1]; }
    public boolean isEmpty() { return size == 0; }
}
