// mazed FILE - DFS maze solver with structured logging
#include <chrono>
#include <forward_list>
#include <fstream>
#include <iostream>
#include <stack>
#include <string>
#include <vector>

namespace {
using Grid = std::vector<std::string>;
struct Cell { std::size_t row, col; };
struct Frame { Cell at; std::forward_list<Cell> pending; };

std::ostream& emit(const char* event) {
    static unsigned seq = 0;
    return std::cout << "seq=" << seq++ << " event=" << event;
}
std::ostream& operator<<(std::ostream& o, Cell c) { return o << c.row << ':' << c.col; }

void dump(const char* tag, const Grid& g) {
    for (std::size_t r = 0; r < g.size(); ++r) std::cout << tag << '[' << r << "]=\"" << g[r] << "\"\n";
}

void endpoints(const Grid& g, Cell& s, Cell& t) {
    for (std::size_t r = 0; r < g.size(); ++r) {
        if (auto c = g[r].find('s'); c != std::string::npos) s = {r, c};
        if (auto c = g[r].find('t'); c != std::string::npos) t = {r, c};
    }
}

bool solve(Grid& g, Cell start) {
    // unsigned wrap-around makes -1 huge, so one comparison per axis is enough
    const auto shut = [&](Cell c) {
        return c.row >= g.size() || c.col >= g[0].size() || (g[c.row][c.col] != ' ' && g[c.row][c.col] != 't');
    };
    std::stack<Frame> frames;
    const auto enter = [&](Cell c) {
        frames.push({c, {{c.row - 1, c.col}, {c.row, c.col + 1}, {c.row + 1, c.col}, {c.row, c.col - 1}}});
        frames.top().pending.remove_if(shut);
        emit("enter") << " cell=" << c << " depth=" << frames.size() << " pending=[";
        const char* sep = "";
        for (Cell n : frames.top().pending) std::cout << sep << n, sep = " ";
        std::cout << "]\n";
    };
    for (enter(start); !frames.empty();) {
        auto& [at, pending] = frames.top();
        if (pending.empty()) {
            if (frames.size() > 1) g[at.row][at.col] = 'x';
            emit("leave") << " cell=" << at << '\n';
            frames.pop();
            continue;
        }
        const Cell next = pending.front();
        pending.pop_front();
        if (shut(next)) emit("skip") << " cell=" << next << " reason=already_failed\n";
        else if (g[next.row][next.col] == 't') return emit("arrive") << " cell=" << next << '\n', true;
        else g[next.row][next.col] = '.', enter(next);
    }
    return false;
}
}  // namespace

int main(int argc, char** argv) {
    std::ifstream in(argc > 1 ? argv[1] : "");
    std::size_t h, w;
    if (!(in >> h >> w)) return std::cerr << "usage: mazed FILE\n", 2;
    in.ignore(256, '\n');
    Grid g(h);
    for (auto& row : g) {
        std::getline(in, row);
        row = row.substr(0, row.find('\r'));
        row.resize(w, ' ');
    }
    Cell s{}, t{};
    endpoints(g, s, t);
    dump("input", g);
    emit("init") << " start=" << s << " target=" << t << '\n';
    const auto t0 = std::chrono::steady_clock::now();
    const bool ok = solve(g, s);
    emit("done") << " solved=" << std::boolalpha << ok << " elapsed_us="
                 << (std::chrono::steady_clock::now() - t0) / std::chrono::microseconds(1) << '\n';
    dump("output", g);
}
