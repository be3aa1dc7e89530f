#ifndef GRAPH_H
#define GRAPH_H
#include <forward_list>
#include <string>
#include <vector>

class Graph {
public:
    explicit Graph(int n) : lists(n) {}
    void add(int from, int to, const std::string &name) { lists[from].push_front({to, name}); }
    bool cheapest(int from, int to, std::vector<std::string> &rides) const;
private:
    struct Ride { int stop; std::string name; };
    std::vector<std::forward_list<Ride> > lists;
};
#endif
