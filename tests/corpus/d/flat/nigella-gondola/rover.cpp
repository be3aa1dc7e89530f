// Maze assignment, "mission control" edition. Terrain comes from maze.txt
#include <fstream>
#include <iomanip>
#include <iostream>
#include <list>
#include <string>
#include <vector>

class Rover {
    struct Order { const char* heading; int r, c; };
    struct Waypoint { int r, c; std::list<Order> orders; };
    std::vector<std::string> map;
    std::vector<Waypoint> trail;  // used as the stack
    int rows = 0, cols = 0, clock = 0;

    std::ostream& radio() { return std::cout << "T+" << std::setw(3) << std::setfill('0') << clock++ << "  "; }
    bool clear(int r, int c) const { return map[r][c] == ' ' || map[r][c] == 't'; }

    void scan(int r, int c) {
        Waypoint w{r, c, {}};
        if (r - 1 >= 0 && clear(r - 1, c)) w.orders.push_back({"NORTH", r - 1, c});
        if (c + 1 < cols && clear(r, c + 1)) w.orders.push_back({"EAST", r, c + 1});
        if (r + 1 < rows && clear(r + 1, c)) w.orders.push_back({"SOUTH", r + 1, c});
        if (c - 1 > 0 && clear(r, c - 1)) w.orders.push_back({"WEST", r, c - 1});
        radio() << "ROVER AT " << r << "-" << c << ". CLEAR:";
        for (auto& o : w.orders) std::cout << ' ' << o.heading;
        std::cout << (w.orders.empty() ? " NIL" : "") << ". OVER.\n";
        trail.push_back(w);
    }

public:
    bool uplink(const char* file) {
        std::ifstream in(file);
        if (!(in >> rows >> cols)) return false;
        in.ignore(100, '\n');
        map.resize(rows);
        for (auto& line : map) { std::getline(in, line); line.resize(cols, ' '); }
        return true;
    }
    void photo(const char* name) const {
        std::cout << ">>> " << name << " <<<\n";
        for (auto& line : map) std::cout << line << '\n';
    }
    void drive() {
        for (int i = 0; i < rows * cols; i++)
            if (map[i / cols][i % cols] == 's') scan(i / cols, i % cols);
        while (!trail.empty()) {
            Waypoint& w = trail.back();
            if (w.orders.empty()) {
                if (trail.size() > 1) map[w.r][w.c] = 'x';
                trail.pop_back();
                if (!trail.empty()) radio() << "BLOCKED. REVERSING TO " << trail.back().r << "-" << trail.back().c << ".\n";
                continue;
            }
            Order o = w.orders.front();
            w.orders.pop_front();
            radio() << "PROCEED " << o.heading << ".\n";
            if (map[o.r][o.c] == 't') { radio() << "ROVER AT " << o.r << "-" << o.c << ". TARGET FOUND. OUT.\n"; return; }
            map[o.r][o.c] = '.';
            scan(o.r, o.c);
        }
        radio() << "NO ROUTE. MISSION ABORTED. OUT.\n";
    }
};

int main() {
    Rover rover;
    if (!rover.uplink("maze.txt")) { std::cerr << "NO SIGNAL FROM maze.txt\n"; return 1; }
    rover.photo("ORBITAL SURVEY");
    rover.drive();
    rover.photo("TRACKS AFTER MISSION");
}
