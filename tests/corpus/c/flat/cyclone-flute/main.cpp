#include <iostream>
#include "containers.h"
using namespace std;

const int ROWS = 4, COLS = 4;
char maze[ROWS][COLS + 1] = {
    "#s##",
    "# # ",
    "t   ",
    "# # "
};

struct Point { int r, c; };
struct Step { Point at; LinkedList<Point> moves; };

ostream &operator<<(ostream &o, Point p) { return o << '(' << p.r << ',' << p.c << ')'; }
ostream &operator<<(ostream &o, const LinkedList<Point> &l) {
    o << '{';
    for (Node<Point> *n = l.head; n; n = n->next) o << ' ' << n->value << (n->next ? "," : "");
    return o << " }";
}

void printMaze() {
    cout << "\n  ";
    for (int c = 0; c < COLS; c++) cout << c % 10;
    for (int r = 0; r < ROWS; r++) cout << '\n' << r % 10 << ' ' << maze[r];
    cout << "\n\n";
}

void findST(char (&m)[ROWS][COLS + 1], Point &s, Point &t) {
    for (int r = 0; r < ROWS; r++)
        for (int c = 0; c < COLS; c++)
            if (m[r][c] == 's') s = {r, c};
            else if (m[r][c] == 't') t = {r, c};
}

int main() {
    Point cur{}, target{};
    findST(maze, cur, target);
    printMaze();
    Stack<Step *> path;
    do {
        cout << "Visit " << cur << " => ";
        if (cur.r == target.r && cur.c == target.c) { cout << "Goal!\n"; break; }
        Step *step = new Step{cur, {}};
        for (Point p : {Point{cur.r - 1, cur.c}, {cur.r, cur.c + 1}, {cur.r + 1, cur.c}, {cur.r, cur.c - 1}})
            if (p.r >= 0 && p.r < ROWS && p.c >= 0 && p.c < COLS && (maze[p.r][p.c] == ' ' || maze[p.r][p.c] == 't'))
                step->moves.addTail(p);
        if (!path.empty()) maze[cur.r][cur.c] = '.';
        path.push(step);
        cout << step->moves << '\n';
        while (!step->moves.head) {
            Point dead = step->at;
            delete path.pop();
            if (path.empty()) { cout << "No possible move, cannot backtrack anymore\nNo solution\n"; break; }
            maze[dead.r][dead.c] = 'x';
            step = path.top();
            cout << "No possible move, backtrack to " << step->at << "\nRe-visit " << step->at << " => " << step->moves << '\n';
        }
        if (!path.empty()) {
            cur = step->moves.removeHead();
            cout << "Next move " << cur << ", updated list: " << step->moves << '\n';
        }
    } while (!path.empty());
    while (!path.empty()) delete path.pop();
    printMaze();
}
