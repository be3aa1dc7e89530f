#include "Position.h"
#include <stdio.h>
PosList::PosList(int r, int c) : header(r, c), tail(&header) {}
void PosList::add(int r, int c) { tail = tail->next = new Position(r, c); }
Position PosList::removeFirst() {
    Position p = *header.next;
    delete header.next;
    header.next = p.next;
    return p;
}
void PosList::print() {
    printf("{ ");
    for (Position *p = header.next; p; p = p->next) printf("(%d,%d)%s ", p->row, p->col, p->next ? "," : "");
    printf("}\n");
}
