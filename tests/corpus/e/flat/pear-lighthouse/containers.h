#ifndef CONTAINERS_H
#define CONTAINERS_H

template <class T> class List {
public:
    struct Node { T v; Node *prev, *next; };
    Node *head = nullptr, *tail = nullptr;
    List() {}
    List(const List &) = delete;
    ~List() { while (head) erase(head); }
    void append(T v) {
        Node *n = new Node{v, tail, nullptr};
        (tail ? tail->next : head) = n;
        tail = n;
    }
    T erase(Node *n) {
        (n->prev ? n->prev->next : head) = n->next;
        (n->next ? n->next->prev : tail) = n->prev;
        T v = n->v;
        delete n;
        return v;
    }
};

template <class T> class Stack {
    List<T> items;
public:
    bool empty() const { return !items.tail; }
    void push(T v) { items.append(v); }
    T top() const { return items.tail->v; }
    T pop() { return items.erase(items.tail); }
};
#endif
