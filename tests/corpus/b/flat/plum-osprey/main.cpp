#include <fstream>
#include <iostream>
#include <list>
#include <stack>
#include <string>
using namespace std;

struct Spot { int row, col; };
struct Entry { Spot spot; list<Spot> moves; };

class Maze {
    char cell[64][64];
    bool seen[64][64] = {};
    int rows = 0, cols = 0;
    stack<Entry> trail;

    void visit(Spot p) {
        static const int dr[4] = {-1, 0, 1, 0}, dc[4] = {0, 1, 0, -1};
        Entry e{p, {}};
        cout << "At " << p.row << "/" << p.col << " -- next:";
        for (int d = 0; d < 4; d++) {
            int r = p.row + dr[d], c = p.col + dc[d];
            if (r < 0 || c < 0 || r >= rows || c >= cols || cell[r][c] == '#' || seen[r][c]) continue;
            seen[r][c] = true;
            e.moves.push_back({r, c});
            cout << " " << r << "/" << c;
        }
        cout << (e.moves.empty() ? " (nothing)" : "") << endl;
        trail.push(e);
    }
public:
    bool load(const string& path) {
        ifstream f(path);
        string line;
        if (!(f >> rows >> cols)) return false;
        getline(f, line);
        for (int r = 0; r < rows; r++) {
            line.clear();
            getline(f, line);
            line.resize(cols, ' ');
            line.copy(cell[r], cols);
        }
        return true;
    }
    void print() {
        for (int r = 0; r < rows; r++) cout << "  " << string(cell[r], cols) << endl;
    }
    void find(char what, Spot& p) {
        for (int i = 0; i < rows * cols; i++)
            if (cell[i / cols][i % cols] == what) p = {i / cols, i % cols};
    }
    bool solve(Spot s, Spot t) {
        seen[s.row][s.col] = true;
        visit(s);
        while (true) {
            Entry& e = trail.top();
            if (e.moves.empty()) {
                if (trail.size() == 1) return false;
                cell[e.spot.row][e.spot.col] = 'x';
                trail.pop();
                cout << "Undo, now at " << trail.top().spot.row << "/" << trail.top().spot.col << endl;
            } else {
                Spot p = e.moves.front();
                e.moves.pop_front();
                if (p.row == t.row && p.col == t.col) return true;
                cell[p.row][p.col] = '.';
                visit(p);
            }
        }
    }
};

int main() {
    Maze m;
    if (!m.load("input.txt")) { cout << "input.txt is missing" << endl; return 1; }
    Spot s{}, t{};
    m.find('s', s);
    m.find('t', t);
    cout << "BEFORE" << endl;
    m.print();
    if (m.solve(s, t)) cout << "At " << t.row << "/" << t.col << " -- success!" << endl;
    else cout << "This maze is impossible." << endl;
    cout << "AFTER" << endl;
    m.print();
}
