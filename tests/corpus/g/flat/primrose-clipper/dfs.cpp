// usage: dfs FILE
// The trace is indented by stack depth, so it reads as the search tree.
#include <algorithm>
#include <chrono>
#include <fstream>
#include <iostream>
#include <memory>
#include <string>
#include <vector>

template <class T> class Slist {
    struct Node { T value; std::unique_ptr<Node> next; };
    std::unique_ptr<Node> head_;
    std::size_t size_ = 0;
public:
    void push(T v) { head_.reset(new Node{std::move(v), std::move(head_)}); ++size_; }
    T pop() { auto old = std::move(head_); head_ = std::move(old->next); --size_; return std::move(old->value); }
    T& top() { return head_->value; }
    std::size_t size() const { return size_; }
};

struct Rc { int r, c; };
struct Frame { Rc at; Slist<Rc> rest; };
using Grid = std::vector<std::string>;

static void endpoints(const Grid& g, Rc& s, Rc& t) {
    for (int r = 0; r < int(g.size()); ++r) {
        if (auto c = g[r].find('s'); c != std::string::npos) s = {r, int(c)};
        if (auto c = g[r].find('t'); c != std::string::npos) t = {r, int(c)};
    }
}

int main(int argc, char** argv) {
    std::ifstream in(argc > 1 ? argv[1] : "");
    std::size_t h, w;
    if (!(in >> h >> w)) return std::cerr << "usage: dfs FILE\n", 64;
    in.ignore(256, '\n');
    Grid g(h);
    for (auto& row : g) {
        std::getline(in, row);
        row.erase(std::remove(row.begin(), row.end(), '\r'), row.end());
        row.resize(w, ' ');
    }
    const auto show = [&](const char* title) {
        std::cout << "\033[1m" << title << "\033[0m\n";
        for (auto& row : g) {
            for (char k : row) std::cout << (k == '.' ? "\033[32m" : k == 'x' ? "\033[31m" : "") << k << (k == '.' || k == 'x' ? "\033[0m" : "");
            std::cout << '\n';
        }
    };
    const auto open = [&](Rc p) { return std::size_t(p.r) < h && std::size_t(p.c) < w && (g[p.r][p.c] == ' ' || g[p.r][p.c] == 't'); };

    Slist<Frame> stack;
    std::size_t peak = 0, expanded = 0;
    const auto trace = [&](const char* what, Rc p) {
        std::cout << std::string(std::min<std::size_t>(stack.size(), 30), ' ') << what << ' ' << p.r << ':' << p.c << '\n';
    };
    const auto descend = [&](Rc p) {
        Frame f{p, {}};
        for (Rc q : {Rc{p.r, p.c - 1}, Rc{p.r + 1, p.c}, Rc{p.r, p.c + 1}, Rc{p.r - 1, p.c}})  // LIFO: up ends up first
            if (open(q)) f.rest.push(q);
        if (g[p.r][p.c] == ' ') g[p.r][p.c] = '.';
        trace("try", p);
        stack.push(std::move(f));
        peak = std::max(peak, stack.size());
        ++expanded;
    };

    show("before");
    Rc s{}, t{};
    endpoints(g, s, t);
    const auto t0 = std::chrono::steady_clock::now();
    for (descend(s); stack.size() && (stack.top().at.r != t.r || stack.top().at.c != t.c);) {
        if (stack.top().rest.size()) {
            if (Rc q = stack.top().rest.pop(); open(q)) descend(q);
        } else {
            Rc p = stack.pop().at;
            trace("undo", p);
            if (stack.size()) g[p.r][p.c] = 'x';
        }
    }
    const std::chrono::duration<double, std::milli> dt = std::chrono::steady_clock::now() - t0;
    std::cout << (stack.size() ? "target reached\n" : "search exhausted, no route\n");
    show("after");
    std::cout << "expanded " << expanded << ", peak depth " << peak << ", " << dt.count() << " ms\n";
}
