#ifndef LINKEDLIST_H
#define LINKEDLIST_H
#include <iostream>

struct Point { int row, col; };

inline std::ostream& operator<<(std::ostream& os, const Point& p)
{
    return os << "(" << p.row << "," << p.col << ")";
}

// singly linked list of possible moves
class LinkedList
{
    struct Node { Point data; Node* next; };
    Node *head, *tail;
public:
    LinkedList() : head(NULL), tail(NULL) {}
    ~LinkedList() { while (!isEmpty()) removeFromHead(); }
    bool isEmpty() const { return head == NULL; }
    void addToTail(Point p)
    {
        Node* n = new Node{p, NULL};
        if (isEmpty()) head = n; else tail->next = n;
        tail = n;
    }
    Point removeFromHead()
    {
        Node* old = head;
        Point p = old->data;
        head = head->next;
        delete old;
        return p;
    }
    void print() const
    {
        std::cout << "{ ";
        for (Node* n = head; n; n = n->next)
            std::cout << n->data << (n->next ? ", " : " ");
        std::cout << "}" << std::endl;
    }
};
#endif
