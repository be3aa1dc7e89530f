#ifndef GRAPH_H
#define GRAPH_H
#include <list>
#include <string>
#include <vector>

class Graph {
public:
    explicit Graph(int n) : adj(n) {}
    void connect(int a, int b, const char *ab, const char *ba);
    bool shortest(int s, int t, std::list<std::string> &out) const;
private:
    struct Edge { int from, to; const char *name; };
    std::vector<std::list<Edge> > adj;
};
#endif
