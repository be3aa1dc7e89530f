// Prints a Markdown report, so the test evidence can go straight into the write-up.
#include <forward_list>
#include <fstream>
#include <iostream>
#include <memory>
#include <string>
#include <vector>

namespace maze {
struct Point { int row, col; };
struct Frame { Point at; std::forward_list<Point> moves; std::unique_ptr<Frame> below; };
using Grid = std::vector<std::string>;

class Stack {
    std::unique_ptr<Frame> head_;
public:
    void push(Point p) { head_.reset(new Frame{p, {}, std::move(head_)}); }
    void pop() { head_ = std::move(head_->below); }
    Frame* top() { return head_.get(); }
};

std::ostream& operator<<(std::ostream& os, Point p) { return os << '(' << p.row << ", " << p.col << ')'; }

void section(const char* title, const Grid& g) {
    std::cout << "## " << title << "\n\n```\n";
    for (const auto& line : g) std::cout << line << '\n';
    std::cout << "```\n\n";
}

void endpoints(const Grid& g, Point& s, Point& t) {
    for (int r = 0; r < int(g.size()); ++r)
        for (int c = 0; c < int(g[r].size()); ++c)
            if (g[r][c] == 's') s = {r, c};
            else if (g[r][c] == 't') t = {r, c};
}

bool solve(Grid& g, Point start, Point target) {
    Stack stack;
    int step = 0;
    auto walkable = [&](Point p) {
        return p.row >= 0 && p.row < int(g.size()) && p.col >= 0 && p.col < int(g[0].size())
            && (g[p.row][p.col] == ' ' || g[p.row][p.col] == 't');
    };
    auto record = [&](const char* action) {
        std::cout << "| " << ++step << " | " << action << " | " << stack.top()->at << " | ";
        for (Point p : stack.top()->moves) std::cout << p << ' ';
        std::cout << "|\n";
    };
    auto visit = [&](Point p) {
        stack.push(p);
        const Point around[] = {{p.row - 1, p.col}, {p.row, p.col + 1}, {p.row + 1, p.col}, {p.row, p.col - 1}};
        for (int i = 3; i >= 0; --i)
            if (walkable(around[i])) stack.top()->moves.push_front(around[i]);
        record("visit");
    };
    visit(start);
    while (Frame* f = stack.top()) {
        if (f->moves.empty()) {
            if (f->below) g[f->at.row][f->at.col] = 'x';
            stack.pop();
            if (stack.top()) record("return to");
            continue;
        }
        const Point p = f->moves.front();
        f->moves.pop_front();
        if (p.row == target.row && p.col == target.col) { stack.push(p); record("**goal**"); return true; }
        if (walkable(p)) { g[p.row][p.col] = '.'; visit(p); }
    }
    return false;
}
}  // namespace maze

int main(int argc, char** argv) {
    std::ifstream in(argc > 1 ? argv[1] : "");
    int rows, cols;
    if (!(in >> rows >> cols)) { std::cerr << "usage: " << argv[0] << " MAZE_FILE\n"; return 1; }
    in.ignore(256, '\n');
    maze::Grid grid(rows);
    for (auto& line : grid) { std::getline(in, line); line.resize(cols, ' '); }
    maze::Point s{}, t{};
    maze::endpoints(grid, s, t);
    std::cout << "# Maze report\n\n";
    maze::section("Question", grid);
    std::cout << "## Steps\n\n| Step | Action | Cell | Moves left |\n|---|---|---|---|\n";
    const bool solved = maze::solve(grid, s, t);
    std::cout << "\nVerdict: " << (solved ? "solved" : "no solution") << "\n\n";
    maze::section("Result", grid);
}
