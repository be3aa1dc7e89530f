// NEON MAZE - best on a dark terminal
#include <chrono>
#include <deque>
#include <iostream>
#include <string>
#include <vector>

using Grid = std::vector<std::string>;
using Cell = std::pair<int, int>;

static std::string glow(int colour, const std::string& s) { return "\x1b[" + std::to_string(colour) + "m" + s + "\x1b[0m"; }
static std::string name(Cell c) { return "⟨" + std::to_string(c.first) + "," + std::to_string(c.second) + "⟩"; }

class Neon {
    struct Hop { Cell at; std::deque<Cell> next; };
    Grid grid;
    std::vector<Hop> stack;
    int hops = 0, rewinds = 0;

    char& at(Cell c) { return grid[c.first][c.second]; }
    bool lit(Cell c) {
        return c.first >= 0 && c.second >= 0 && c.first < (int)grid.size() && c.second < (int)grid[0].size()
            && (at(c) == ' ' || at(c) == 't');
    }
    void hop(Cell c) {
        Hop h{c, {}};
        int y = c.first, x = c.second;
        std::cout << glow(92, "▶ ") << name(c) << " ⇒";
        for (Cell n : {Cell{y - 1, x}, Cell{y, x + 1}, Cell{y + 1, x}, Cell{y, x - 1}})
            if (lit(n)) { h.next.push_back(n); std::cout << ' ' << name(n); }
        std::cout << '\n';
        stack.push_back(h);
        hops++;
    }
    Cell seek(char ch) {
        for (size_t y = 0; y < grid.size(); y++)
            if (grid[y].find(ch) != std::string::npos) return Cell(y, grid[y].find(ch));
        return {0, 0};
    }
    void render() {
        std::string bar;
        for (size_t i = 0; i < grid[0].size() * 2 + 1; i++) bar += "═";
        std::cout << "╔" << bar << "╗\n";
        for (auto& row : grid) {
            std::cout << "║ ";
            for (char ch : row) std::cout << glow(ch == '#' ? 35 : ch == 'x' ? 91 : 96, std::string(1, ch)) << ' ';
            std::cout << "║\n";
        }
        std::cout << "╚" << bar << "╝\n";
    }
public:
    explicit Neon(Grid g) : grid(g) {}
    void run() {
        render();
        Cell goal = seek('t');
        hop(seek('s'));
        while (!stack.empty()) {
            if (stack.back().next.empty()) {
                Cell dead = stack.back().at;
                stack.pop_back();
                if (stack.empty()) { std::cout << glow(91, "✖ NO SOLUTION") << '\n'; break; }
                at(dead) = 'x';
                rewinds++;
                std::cout << glow(93, "◀ rewind to ") << name(stack.back().at) << '\n';
                continue;
            }
            Cell c = stack.back().next.front();
            stack.back().next.pop_front();
            if (c == goal) { std::cout << glow(95, "★ GOAL ") << name(c) << '\n'; break; }
            if (lit(c)) { at(c) = '.'; hop(c); }
        }
        render();
        std::cout << hops << " hops · " << rewinds << " rewinds\n";
    }
};

int main() {
    Grid spiral = {
        "s    #",
        " ### #",
        " #t# #",
        " # ###",
        "      ",
    };
    Grid locked = {
        "  s#t",
        " # ##",
    };
    std::cout << glow(95, "░▒▓█  N E O N   M A Z E  █▓▒░") << "\n";
    auto t0 = std::chrono::steady_clock::now();
    Neon(spiral).run();
    Neon(locked).run();
    std::cout << "done in " << std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - t0).count() << " ms\n";
}
