// mazewalk [FILE]: colourful depth-first walk. Set NO_COLOR for plain text.
#include <chrono>
#include <cstdlib>
#include <forward_list>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

namespace {
using Grid = std::vector<std::string>;
struct Cell { std::size_t y, x; };
struct Frame { Cell cell; std::forward_list<Cell> todo; };

std::string paint(int code, const std::string &s) {
    return std::getenv("NO_COLOR") ? s : "\033[" + std::to_string(code) + "m" + s + "\033[0m";
}
std::string name(Cell c) { return "y=" + std::to_string(c.y) + " x=" + std::to_string(c.x); }

void render(const Grid &g, const char *title) {
    std::cout << paint(1, std::string(":: ") + title) << '\n';
    for (const auto &row : g) {
        std::cout << "   ";
        for (char ch : row) std::cout << paint(ch == '#' ? 90 : ch == 'x' ? 31 : ch == '.' ? 32 : 93, {ch});
        std::cout << '\n';
    }
}

void locate(const Grid &g, char ch, Cell &out) {
    for (std::size_t y = 0; y < g.size(); ++y)
        if (auto x = g[y].find(ch); x != std::string::npos) out = {y, x};
}

Frame expand(const Grid &g, Cell c) {
    Frame f{c, {{c.y - 1, c.x}, {c.y, c.x + 1}, {c.y + 1, c.x}, {c.y, c.x - 1}}};
    // unsigned wrap-around takes care of the top and left edges
    f.todo.remove_if([&](Cell n) { return n.y >= g.size() || n.x >= g[0].size() || (g[n.y][n.x] != ' ' && g[n.y][n.x] != 't'); });
    std::cout << paint(32, "  enter ") << name(c) << "   todo:";
    for (Cell n : f.todo) std::cout << " [" << name(n) << ']';
    std::cout << '\n';
    return f;
}
}  // namespace

int main(int argc, char **argv) {
    std::ifstream in(argc > 1 ? argv[1] : "level1.maze");
    std::size_t rows, cols;
    if (!(in >> rows >> cols)) { std::cerr << "usage: mazewalk FILE\n"; return 2; }
    in.ignore(256, '\n');
    Grid grid(rows);
    for (auto &row : grid) {
        std::getline(in, row);
        row = row.substr(0, row.find('\r'));
        row.resize(cols, ' ');
    }
    render(grid, "puzzle");
    Cell start{}, goal{};
    locate(grid, 's', start);
    locate(grid, 't', goal);
    const auto t0 = std::chrono::steady_clock::now();
    std::vector<Frame> stack{expand(grid, start)};
    while (!stack.empty()) {
        auto &[cell, todo] = stack.back();
        if (todo.empty()) {
            std::cout << paint(31, "  leave ") << name(cell) << '\n';
            if (stack.size() > 1) grid[cell.y][cell.x] = 'x';
            stack.pop_back();
            continue;
        }
        const Cell next = todo.front();
        todo.pop_front();
        if (next.y == goal.y && next.x == goal.x) { std::cout << paint(93, "  reach ") << name(next) << '\n'; break; }
        if (grid[next.y][next.x] == 'x') continue;
        grid[next.y][next.x] = '.';
        stack.push_back(expand(grid, next));
    }
    render(grid, stack.empty() ? "target unreachable" : "solved");
    std::cout << "took " << std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - t0).count() << " us\n";
}
