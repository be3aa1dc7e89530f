#pragma once
#include "LinkedList.h"

struct Visit { Point pos; LinkedList moves; Visit* below; };

class Stack
{
    Visit* t = NULL;
public:
    bool isEmpty() { return !t; }
    Visit* top() { return t; }
    void push(Point p) { Visit* v = new Visit; v->pos = p; v->below = t; t = v; }
    void pop() { Visit* v = t; t = t->below; delete v; }
};
