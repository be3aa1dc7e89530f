#ifndef CONTAINERS_H
#define CONTAINERS_H
template <class T> struct Node { T value; Node *next; };

template <class T> class LinkedList {
public:
    Node<T> *head = nullptr, *tail = nullptr;
    ~LinkedList() { while (head) removeHead(); }
    void addTail(T v) {
        Node<T> *n = new Node<T>{v, nullptr};
        (head ? tail->next : head) = n;
        tail = n;
    }
    void addHead(T v) { head = new Node<T>{v, head}; if (!head->next) tail = head; }
    T removeHead() { Node<T> *n = head; T v = n->value; head = n->next; delete n; return v; }
};

template <class T> class Stack {
    LinkedList<T> items;
public:
    void push(T v) { items.addHead(v); }
    T pop() { return items.removeHead(); }
    T top() const { return items.head->value; }
    bool empty() const { return !items.head; }
};
#endif
