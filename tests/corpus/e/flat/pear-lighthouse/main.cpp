#include <iomanip>
#include <iostream>
#include "containers.h"
using namespace std;

const int ROW = 8;
const int COL = 7;
typedef char Maze[ROW][COL + 1];

struct Pos { int r, c; };
struct Visit { Pos at; List<Pos> moves; };

ostream &operator<<(ostream &o, Pos p) { return o << '(' << p.r << ',' << p.c << ')'; }
ostream &operator<<(ostream &o, const List<Pos> &l) {
    o << "{ ";
    for (auto n = l.head; n; n = n->next) o << n->v << (n->next ? ", " : " ");
    return o << '}';
}

void print(Maze &m) {
    cout << "   ";
    for (int c = 0; c < COL; c++) cout << c % 10;
    for (int r = 0; r < ROW; r++) cout << '\n' << setw(2) << r << ' ' << m[r];
    cout << "\n\n";
}

void findST(Maze &m, Pos &s, Pos &t) {
    for (int r = 0; r < ROW; r++)
        for (int c = 0; c < COL; c++)
            if (m[r][c] == 's') s = {r, c};
            else if (m[r][c] == 't') t = {r, c};
}

int main() {
    Maze maze = {"s#     ",
                 " ## ## ",
                 " ## ###",
                 "       ",
                 "### ###",
                 "  #   #",
                 "#   #  ",
                 "t # ## "};
    Pos p, t;
    findST(maze, p, t);
    print(maze);
    Stack<Visit *> st;
    while (p.r != t.r || p.c != t.c) {
        Visit *v = new Visit;
        v->at = p;
        for (Pos q : {Pos{p.r - 1, p.c}, Pos{p.r, p.c + 1}, Pos{p.r + 1, p.c}, Pos{p.r, p.c - 1}})
            if (q.r >= 0 && q.r < ROW && q.c >= 0 && q.c < COL && (maze[q.r][q.c] == ' ' || maze[q.r][q.c] == 't'))
                v->moves.append(q);
        if (!st.empty()) maze[p.r][p.c] = '.';
        st.push(v);
        cout << "Visit " << p << " => " << v->moves << endl;
        while (!v->moves.head) {
            p = v->at;
            delete st.pop();
            if (st.empty()) {
                cout << "No possible move, cannot backtrack anymore\nNo solution\n\n";
                print(maze);
                return 0;
            }
            maze[p.r][p.c] = 'x';
            v = st.top();
            cout << "No possible move, backtrack to " << v->at << "\nRe-visit " << v->at << " => " << v->moves << endl;
        }
        p = v->moves.erase(v->moves.head);
        cout << "Next move " << p << ", updated list: " << v->moves << endl;
    }
    cout << "Visit " << p << " => Goal!\n\n";
    print(maze);
    while (!st.empty()) delete st.pop();
}
