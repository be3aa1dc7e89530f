#pragma once

template <class T> class List {
    struct Node { T item; Node* next; };
    Node *head = nullptr, *tail = nullptr;
public:
    ~List() { while (head) popFront(); }
    bool empty() const { return !head; }
    T& front() { return head->item; }
    void pushFront(T x) { head = new Node{x, head}; if (!head->next) tail = head; }
    void pushBack(T x) {
        if (!head) pushFront(x);
        else tail = tail->next = new Node{x, nullptr};
    }
    T popFront() { Node* n = head; T x = n->item; head = n->next; delete n; return x; }
};

template <class T> class Stack {
    List<T> items;
public:
    bool empty() const { return items.empty(); }
    void push(T x) { items.pushFront(x); }
    T pop() { return items.popFront(); }
    T& top() { return items.front(); }
};
