/** LIFO adapter over Chain. */
final class Pile<E> {
    private final Chain<E> items = new Chain<>();

    void push(E e) { items.addFirst(e); }
    E pop() { return items.removeFirst(); }
    E peek() { return items.first(); }
    int depth() { return items.size(); }
}
