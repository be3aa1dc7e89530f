#pragma once
#include <cstddef>

// Circular doubly linked list with a sentinel.
template <typename T> class Ring {
    struct Node { Node *prev, *next; T value; };
    Node end_{&end_, &end_, T{}};
    std::size_t size_ = 0;
    void unlink(Node *n) { n->prev->next = n->next; n->next->prev = n->prev; delete n; --size_; }

public:
    Ring() = default;
    Ring(const Ring &) = delete;
    ~Ring() { while (size_) drop_back(); }
    std::size_t size() const { return size_; }
    void append(const T &v) { Node *n = new Node{end_.prev, &end_, v}; n->prev->next = n; end_.prev = n; ++size_; }
    T &front() { return end_.next->value; }
    T &back() { return end_.prev->value; }
    void drop_front() { unlink(end_.next); }
    void drop_back() { unlink(end_.prev); }
    template <typename F> void for_each(F f) const { for (auto n = end_.next; n != &end_; n = n->next) f(n->value); }
};

template <typename T> class Stack : Ring<T> {
public:
    using Ring<T>::size;
    void push(const T &v) { this->append(v); }
    void pop() { this->drop_back(); }
    T &top() { return this->back(); }
};
