#ifndef POSITION_H
#define POSITION_H
class Position {
public:
    int row, col;
    Position *next;
    Position(int r = 0, int c = 0) : row(r), col(c), next(0) {}
};

// list with a dummy header, the header keeps the visiting position
class PosList {
public:
    Position header;
    Position *tail;
    PosList(int r, int c);
    void add(int r, int c);
    Position removeFirst();
    void print();
};

class ListStack {
    PosList *data[1024];
    int used;
public:
    ListStack() : used(0) {}
    void push(PosList *l) { data[used++] = l; }
    void pop() { delete data[--used]; }
    PosList *peek() { return used ? data[used - 1] : 0; }
};
#endif
