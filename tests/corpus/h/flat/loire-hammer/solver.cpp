// run: ./solver < mazefile
#include <iostream>
#include <deque>
#include <stack>
#include <vector>
#include <string>

struct Pos {
    int r, c;
    std::string text() const { return "(" + std::to_string(r) + "," + std::to_string(c) + ")"; }
};
struct Step {
    Pos pos;
    std::deque<Pos> options;
    std::string text() const {
        std::string out = "{ ";
        for (size_t i = 0; i < options.size(); i++) out += options[i].text() + (i + 1 < options.size() ? ", " : " ");
        return out + "}";
    }
};

class Solver {
    std::vector<std::string> m;
    int rows, cols;
    std::stack<Step> path;
    bool isFree(int r, int c) { return m[r][c] == ' ' || m[r][c] == 't'; }
    void enter(Pos p) {
        Step s; s.pos = p;
        if (p.r - 1 > 0 && isFree(p.r - 1, p.c)) s.options.push_back({p.r - 1, p.c});
        if (p.c + 1 < cols && isFree(p.r, p.c + 1)) s.options.push_back({p.r, p.c + 1});
        if (p.r + 1 < rows && isFree(p.r + 1, p.c)) s.options.push_back({p.r + 1, p.c});
        if (p.c > 0 && isFree(p.r, p.c - 1)) s.options.push_back({p.r, p.c - 1});
        std::cout << "Visit " << p.text() << " => " << s.text() << '\n';
        if (m[p.r][p.c] != 's') m[p.r][p.c] = '.';
        path.push(s);
    }
public:
    void read() {
        std::string l;
        std::cin >> rows >> cols;
        std::getline(std::cin, l);
        while ((int)m.size() < rows) { std::getline(std::cin, l); l.resize(cols, ' '); m.push_back(l); }
    }
    void print() {
        std::cout << "  ";
        for (int c = 0; c < cols; c++) std::cout << c % 10;
        std::cout << '\n';
        for (int r = 0; r < rows; r++) std::cout << r << ' ' << m[r] << '\n';
    }
    void find(char what, Pos &p) {
        for (int r = 0; r < rows; r++) for (int c = 0; c < cols; c++) if (m[r][c] == what) p = {r, c};
    }
    void solve() {
        Pos s, t;
        find('s', s); find('t', t);
        enter(s);
        while (path.size() > 1 || !path.top().options.empty()) {
            Step &top = path.top();
            if (top.options.empty()) {
                m[top.pos.r][top.pos.c] = 'x';
                path.pop();
                std::cout << "No possible move, backtrack to " << path.top().pos.text() << '\n'
                          << "Re-visit " << path.top().pos.text() << " => " << path.top().text() << '\n';
                continue;
            }
            Pos n = top.options.front();
            top.options.pop_front();
            std::cout << "Next move " << n.text() << ", updated list: " << top.text() << '\n';
            if (n.r == t.r && n.c == t.c) { std::cout << "Visit " << n.text() << " => Goal!\n"; return; }
            enter(n);
        }
        std::cout << "No possible move, cannot backtrack anymore\nNo solution\n";
    }
};

int main() { Solver s; s.read(); s.print(); s.solve(); s.print(); }
