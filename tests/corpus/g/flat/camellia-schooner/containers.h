#ifndef CONTAINERS_H
#define CONTAINERS_H
#include <iostream>

struct Pos { int r, c; };
inline std::ostream& operator<<(std::ostream& o, Pos p) { return o << '(' << p.r << ',' << p.c << ')'; }

class PosList {
    struct N { Pos p; N* next; };
    N *head = nullptr, *tail = nullptr;
public:
    ~PosList() { while (head) take(); }
    bool empty() const { return !head; }
    void add(Pos p) { N* n = new N{p, nullptr}; (head ? tail->next : head) = n; tail = n; }
    Pos take() { N* n = head; Pos p = n->p; head = n->next; delete n; return p; }
    friend std::ostream& operator<<(std::ostream& o, const PosList& l) {
        o << '{';
        for (N* n = l.head; n; n = n->next) o << ' ' << n->p << (n->next ? "," : "");
        return o << " }";
    }
};

struct Visit { Pos at; PosList moves; Visit* below; };

class VisitStack {
    Visit* t = nullptr;
public:
    ~VisitStack() { while (t) pop(); }
    void push(Pos p) { t = new Visit{p, {}, t}; }
    void pop() { Visit* v = t; t = v->below; delete v; }
    Visit* top() { return t; }
};
#endif
