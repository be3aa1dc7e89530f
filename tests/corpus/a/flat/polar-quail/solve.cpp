#include <chrono>
#include <cstdio>
#include <forward_list>
#include <fstream>
#include <string>
#include <vector>

namespace {
struct Cell { int y, x; };
using Grid = std::vector<std::string>;

void render(const char* title, const Grid& g) {
    std::printf("\x1b[1m%s\x1b[0m\n", title);
    for (const auto& row : g) {
        for (char ch : row) {
            if (ch == '.') std::printf("\x1b[32m.\x1b[0m");
            else if (ch == 'x') std::printf("\x1b[31mx\x1b[0m");
            else std::putchar(ch);
        }
        std::putchar('\n');
    }
}

void locate(const Grid& g, Cell& s, Cell& t) {
    for (int y = 0; y < int(g.size()); ++y)
        for (int x = 0; x < int(g[y].size()); ++x)
            if (g[y][x] == 's') s = {y, x};
            else if (g[y][x] == 't') t = {y, x};
}

class Search {
    struct Frame { Cell at; std::forward_list<Cell> next; };
    Grid& g;
    std::vector<Frame> stack;
    bool open(Cell c) const {
        return size_t(c.y) < g.size() && size_t(c.x) < g[0].size() && (g[c.y][c.x] == ' ' || g[c.y][c.x] == 't');
    }
    void push(Cell c) {
        Frame f{c, {}};
        for (Cell n : {Cell{c.y, c.x - 1}, Cell{c.y + 1, c.x}, Cell{c.y, c.x + 1}, Cell{c.y - 1, c.x}})
            if (open(n)) f.next.push_front(n);
        std::printf("\x1b[32m+\x1b[0m y=%d x=%d\n", c.y, c.x);
        stack.push_back(f);
        ++pushes;
    }
public:
    int pushes = 0, pops = 0;
    explicit Search(Grid& grid) : g(grid) {}
    bool run(Cell s, Cell t) {
        for (push(s); !stack.empty();) {
            Frame& f = stack.back();
            if (f.at.y == t.y && f.at.x == t.x) return true;
            if (stack.size() > 1) g[f.at.y][f.at.x] = f.next.empty() ? 'x' : '.';
            if (f.next.empty()) {
                std::printf("\x1b[31m-\x1b[0m y=%d x=%d (backtrack)\n", f.at.y, f.at.x);
                stack.pop_back();
                ++pops;
            } else {
                Cell n = f.next.front();
                f.next.pop_front();
                if (open(n)) push(n);
            }
        }
        return false;
    }
};
}

int main(int argc, char** argv) {
    if (argc < 2) return std::fprintf(stderr, "usage: %s <maze-file>\n", argv[0]), 2;
    std::ifstream in(argv[1]);
    int h, w;
    if (!(in >> h >> w)) return std::fprintf(stderr, "bad maze file\n"), 1;
    in.ignore(1000, '\n');
    Grid g(h);
    for (auto& row : g) { std::getline(in, row); row = row.substr(0, row.find('\r')); row.resize(w, ' '); }
    render("maze", g);
    Cell s{}, t{};
    locate(g, s, t);
    Search search(g);
    auto t0 = std::chrono::steady_clock::now();
    bool ok = search.run(s, t);
    std::chrono::duration<double, std::micro> us = std::chrono::steady_clock::now() - t0;
    render(ok ? "solved" : "not solvable", g);
    std::printf("%d pushes, %d pops, %.0f us\n", search.pushes, search.pops, us.count());
}
