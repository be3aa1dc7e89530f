#pragma once
// One list template; the stack is built on top of it.
template <class T> class List {
public:
    struct Link { T value; Link* next; };
    Link* first = nullptr;
    bool empty() const { return first == nullptr; }
    void prepend(const T& v) { first = new Link{v, first}; }
    void append(const T& v) {
        Link** p = &first;
        while (*p) p = &(*p)->next;
        *p = new Link{v, nullptr};
    }
    T shift() { Link* l = first; T v = l->value; first = l->next; delete l; return v; }
};

template <class T> class Stack {
    List<T> items_;
public:
    void push(const T& v) { items_.prepend(v); }
    T pop() { return items_.shift(); }
    T& top() { return items_.first->value; }
    bool empty() const { return items_.empty(); }
};
