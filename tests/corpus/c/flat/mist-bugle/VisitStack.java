/** Stack of visited positions and the moves each has left. */
class VisitStack {
    private MoveList.Pos[] places;
    private MoveList[] lists;
    private int size;

    VisitStack(int capacity) { places = new MoveList.Pos[capacity]; lists = new MoveList[capacity]; }
    void push(MoveList.Pos p, MoveList l) { places[size] = p; lists[size++] = l; }
    MoveList.Pos pop() { return places[--size]; }
    MoveList.Pos place() { return places[size - 1]; }
    MoveList moves() { return lists[size - 1]; }
    boolean isEmpty() { return size == 0; }
}
