/** Stack on top of Chain. */
class Pile<T> {
    private final Chain<T> items = new Chain<>();
    private int size;

    void push(T value) { items.addFirst(value); size++; }
    T pop() { size--; return items.removeFirst(); }
    T peek() { return items.first(); }
    int size() { return size; }
}
