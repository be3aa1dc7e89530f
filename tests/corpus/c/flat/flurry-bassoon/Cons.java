/** Immutable linked list; null is the empty list. Doubles as the stack. */
final class Cons<T> {
    final T first;
    final Cons<T> rest;

    Cons(T first, Cons<T> rest) { this.first = first; this.rest = rest; }

    static String show(Cons<?> list) {
        StringBuilder b = new StringBuilder("(moves");
        for (; list != null; list = list.rest) b.append(' ').append(list.first);
        return b.append(')').toString();
    }
}
