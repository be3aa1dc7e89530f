#include "maze.h"
#include <cstdio>
#include <fstream>

bool Maze::load(const char* path) {
    std::ifstream in(path);
    if (!(in >> h_ >> w_)) return false;
    in.ignore(256, '\n');
    g_.resize(h_);
    for (auto& row : g_) { std::getline(in, row); row.resize(w_, ' '); }
    return true;
}
void Maze::print() const {
    std::printf("   ");
    for (int c = 0; c < w_; ++c) std::printf("%d", c % 10);
    std::puts("");
    for (int r = 0; r < h_; ++r) std::printf("%2d %s\n", r, g_[r].c_str());
}
void Maze::endpoints(Cell& s, Cell& t) const {
    for (int r = 0; r < h_; ++r) {
        auto i = g_[r].find('s'), j = g_[r].find('t');
        if (i != std::string::npos) s = {r, int(i)};
        if (j != std::string::npos) t = {r, int(j)};
    }
}
bool Maze::open(Cell p) const {
    return p.r >= 0 && p.c >= 0 && p.r < h_ && p.c < w_ && (g_[p.r][p.c] == ' ' || g_[p.r][p.c] == 't');
}
void Maze::mark(Cell p, char ch) { if (g_[p.r][p.c] != 's') g_[p.r][p.c] = ch; }
