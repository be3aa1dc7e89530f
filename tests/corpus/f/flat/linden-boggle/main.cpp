#include <fstream>
#include <iomanip>
#include <iostream>
#include <memory>
#include <string>
#include <vector>
#include "ring.hpp"

using Grid = std::vector<std::string>;
struct Pos { int r = 0, c = 0; };
struct Frame { Pos at; std::shared_ptr<Ring<Pos>> moves; };

static std::ostream &operator<<(std::ostream &o, Pos p) { return o << '(' << p.r << ", " << p.c << ')'; }
static std::ostream &operator<<(std::ostream &o, const Frame &f) {
    o << f.at << " head";
    f.moves->for_each([&](Pos p) { o << " -> " << p; });
    return o << " <- tail";
}

static void show(const Grid &g) {
    for (int unit : {10, 1}) {
        if (unit == 10 && g[0].size() <= 10) continue;
        std::cout << "    ";
        for (size_t c = 0; c < g[0].size(); ++c) std::cout << ' ' << c / unit % 10;
        std::cout << '\n';
    }
    for (size_t r = 0; r < g.size(); ++r) {
        std::cout << std::setw(3) << r << ':';
        for (char ch : g[r]) std::cout << ' ' << ch;
        std::cout << '\n';
    }
}

static bool locate(const Grid &g, char ch, Pos &p) {
    for (p.r = 0; p.r < int(g.size()); ++p.r)
        if (auto c = g[p.r].find(ch); c != std::string::npos) { p.c = int(c); return true; }
    return false;
}

int main(int argc, char **argv) {
    if (argc != 2) { std::cerr << "usage: " << argv[0] << " MAZE_FILE\n"; return 2; }
    std::ifstream in(argv[1]);
    int rows, cols;
    if (!(in >> rows >> cols)) { std::cerr << "cannot read " << argv[1] << '\n'; return 1; }
    in.ignore(256, '\n');
    Grid g(rows);
    for (auto &row : g) { std::getline(in, row); row = row.substr(0, row.find('\r')); row.resize(cols, ' '); }
    Pos s, t;
    if (!locate(g, 's', s) || !locate(g, 't', t)) { std::cerr << "need both s and t\n"; return 1; }
    show(g);

    Stack<Frame> stack;
    auto push = [&](Pos p) {
        Frame f{p, std::make_shared<Ring<Pos>>()};
        for (Pos q : {Pos{p.r - 1, p.c}, Pos{p.r, p.c + 1}, Pos{p.r + 1, p.c}, Pos{p.r, p.c - 1}})
            if (unsigned(q.r) < unsigned(rows) && unsigned(q.c) < unsigned(cols) && (g[q.r][q.c] == ' ' || g[q.r][q.c] == 't'))
                f.moves->append(q);
        stack.push(f);
        std::cout << "[depth " << stack.size() << "] PUSH " << f << '\n';
    };
    push(s);
    while (stack.size()) {
        Frame f = stack.top();
        if (stack.size() > 1) g[f.at.r][f.at.c] = f.moves->size() ? '.' : 'x';
        if (!f.moves->size()) {
            stack.pop();
            std::cout << "[depth " << stack.size() << "] POP  " << f.at;
            if (stack.size()) std::cout << ", top is now " << stack.top();
            std::cout << '\n';
            continue;
        }
        Pos next = f.moves->front();
        f.moves->drop_front();
        if (next.r == t.r && next.c == t.c) break;
        push(next);
    }
    if (stack.size()) std::cout << "Target " << t << " reached in " << stack.size() << " moves.\n";
    else std::cout << "Stack exhausted; " << t << " is cut off from " << s << ".\n";
    show(g);
}
