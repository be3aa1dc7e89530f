#include <iomanip>
#include <iostream>
#include "containers.h"
using namespace std;

const int ROWS = 8;
const int COLS = 7;

struct Point { int r, c; };
struct Visit { Point at; List<Point> moves; };

ostream& operator<<(ostream& o, Point p) { return o << "(" << p.r << ", " << p.c << ")"; }

void printMaze(char (&m)[ROWS][COLS + 1]) {
    cout << "    ";
    for (int c = 0; c < COLS; c++) cout << c % 10;
    cout << "\n";
    for (int r = 0; r < ROWS; r++) cout << setw(2) << r << "  " << m[r] << "\n";
}

void findPoints(char (&m)[ROWS][COLS + 1], Point& s, Point& t) {
    for (int r = 0; r < ROWS; r++)
        for (int c = 0; c < COLS; c++) {
            if (m[r][c] == 's') s = {r, c};
            if (m[r][c] == 't') t = {r, c};
        }
}

Visit* arrive(char (&m)[ROWS][COLS + 1], Point p) {
    Visit* v = new Visit;
    v->at = p;
    Point near[4] = {{p.r - 1, p.c}, {p.r, p.c + 1}, {p.r + 1, p.c}, {p.r, p.c - 1}};
    cout << "Visiting " << p << ". Possible moves:";
    for (Point q : near)
        if (q.r >= 0 && q.r < ROWS && q.c >= 0 && q.c < COLS && (m[q.r][q.c] == ' ' || m[q.r][q.c] == 't')) {
            v->moves.pushBack(q);
            cout << " " << q;
        }
    cout << (v->moves.empty() ? " none\n" : "\n");
    return v;
}

int main() {
    char maze[ROWS][COLS + 1] = {
        "s#     ",
        " ## ## ",
        " ## ###",
        "       ",
        "### ###",
        "  #   #",
        "#   #  ",
        "t # ## "
    };
    Point s{}, t{};
    findPoints(maze, s, t);
    cout << "Question\n";
    printMaze(maze);
    cout << "\nStart " << s << ", target " << t << "\n\n";
    Stack<Visit*> path;
    path.push(arrive(maze, s));
    while (!path.empty()) {
        Visit* v = path.top();
        if (v->moves.empty()) {
            if (maze[v->at.r][v->at.c] != 's') maze[v->at.r][v->at.c] = 'x';
            delete path.pop();
            if (!path.empty()) cout << "Dead end. Backtracking to " << path.top()->at << "\n";
            continue;
        }
        Point n = v->moves.popFront();
        if (n.r == t.r && n.c == t.c) { cout << "Visiting " << n << ". Target found!\n"; break; }
        maze[n.r][n.c] = '.';
        path.push(arrive(maze, n));
    }
    if (path.empty()) cout << "Stack is empty: there is no solution.\n";
    while (!path.empty()) delete path.pop();
    cout << "\nFinal result\n";
    printMaze(maze);
}
