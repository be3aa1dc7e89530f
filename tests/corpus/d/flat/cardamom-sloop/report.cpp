// Prints Markdown, so the run can be pasted straight into the testing section of my report.
#include <chrono>
#include <forward_list>
#include <fstream>
#include <iostream>
#include <stack>
#include <string>
#include <vector>

namespace {
struct Point { int row, col; };
struct Frame { Point at; std::forward_list<Point> rest; };
using Grid = std::vector<std::string>;

std::string code(Point p) { return "`" + std::to_string(p.row) + ", " + std::to_string(p.col) + "`"; }

void fence(const char* heading, const Grid& g) {
    std::cout << "\n## " << heading << "\n\n```text\n";
    for (const auto& line : g) std::cout << line << '\n';
    std::cout << "```\n";
}

void endpoints(const Grid& g, Point& s, Point& t) {
    for (int r = 0; r < int(g.size()); ++r)
        for (int c = 0; c < int(g[r].size()); ++c)
            if (g[r][c] == 's' || g[r][c] == 't') (g[r][c] == 's' ? s : t) = {r, c};
}

bool search(Grid& g, Point s) {
    std::stack<Frame> frames;
    int item = 0;
    auto enter = [&](Point p) {
        Frame f{p, {{p.row - 1, p.col}, {p.row, p.col + 1}, {p.row + 1, p.col}, {p.row, p.col - 1}}};
        f.rest.remove_if([&](Point q) {
            return q.row < 0 || q.col < 0 || q.row >= int(g.size()) || q.col >= int(g[0].size()) ||
                   (g[q.row][q.col] != ' ' && g[q.row][q.col] != 't');
        });
        std::cout << ++item << ". **Step onto** " << code(p) << '\n';
        for (Point q : f.rest) std::cout << "   - candidate " << code(q) << '\n';
        frames.push(f);
    };
    for (enter(s);;) {
        Frame& top = frames.top();
        if (top.rest.empty()) {
            Point dead = top.at;
            frames.pop();
            if (frames.empty()) return false;
            g[dead.row][dead.col] = 'x';
            std::cout << ++item << ". ~~" << code(dead) << "~~ *return to* " << code(frames.top().at) << '\n';
            continue;
        }
        Point p = top.rest.front();
        top.rest.pop_front();
        char& ch = g[p.row][p.col];
        if (ch == 't') { std::cout << ++item << ". **Step onto** " << code(p) << ", the target\n"; return true; }
        if (ch == ' ') { ch = '.'; enter(p); }
    }
}
}

int main(int argc, char** argv) {
    std::ifstream in(argc > 1 ? argv[1] : "");
    size_t rows, cols;
    if (!(in >> rows >> cols)) { std::cerr << "usage: " << argv[0] << " MAZE_FILE\n"; return 1; }
    in.ignore(256, '\n');
    Grid g(rows);
    for (auto& line : g) { std::getline(in, line); line.resize(cols, ' '); }
    Point s{}, t{};
    endpoints(g, s, t);
    std::cout << "# Test run: " << argv[1] << '\n';
    fence("Question", g);
    std::cout << "\nStart " << code(s) << ", target " << code(t) << ".\n\n## Steps\n\n";
    auto t0 = std::chrono::steady_clock::now();
    bool ok = search(g, s);
    std::chrono::duration<double, std::micro> took = std::chrono::steady_clock::now() - t0;
    fence("Result", g);
    std::cout << "\n> " << (ok ? "Solved" : "No solution") << " (" << took.count() << " us)\n";
}
