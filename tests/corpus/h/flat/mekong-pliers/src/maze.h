#pragma once
#include <string>
#include <vector>
struct Cell { int r, c; };
class Maze {
public:
    bool load(const char* path);
    void print() const;
    void endpoints(Cell& s, Cell& t) const;
    bool open(Cell p) const;
    void mark(Cell p, char ch);
private:
    int h_ = 0, w_ = 0;
    std::vector<std::string> g_;
};
