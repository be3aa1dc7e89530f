#include <iomanip>
#include "containers.h"
using namespace std;

const int ROWS = 8;
const int COLS = 7;
char maze[ROWS][COLS + 1] = {
    "s#     ",
    " ## ## ",
    " ## ###",
    "       ",
    "### ###",
    "  #   #",
    "#   #  ",
    "t # ## "};

void findEnds(char (&m)[ROWS][COLS + 1], Pos& s, Pos& t) {
    for (int r = 0; r < ROWS; r++)
        for (int c = 0; c < COLS; c++) {
            if (m[r][c] == 's') s = {r, c};
            if (m[r][c] == 't') t = {r, c};
        }
}

void print() {
    int w = ROWS > 10 ? 2 : 1;
    cout << setw(w + 1) << "";
    for (int c = 0; c < COLS; c++) cout << c % 10;
    cout << endl;
    for (int r = 0; r < ROWS; r++) cout << setw(w) << r << ' ' << maze[r] << endl;
}

bool visit(VisitStack& st, Pos p, Pos t) {
    st.push(p);
    cout << "Visit " << p << " => ";
    if (p.r == t.r && p.c == t.c) { cout << "Goal!" << endl; return true; }
    for (Pos q : {Pos{p.r - 1, p.c}, Pos{p.r, p.c + 1}, Pos{p.r + 1, p.c}, Pos{p.r, p.c - 1}})
        if (q.r >= 0 && q.r < ROWS && q.c >= 0 && q.c < COLS && (maze[q.r][q.c] == ' ' || maze[q.r][q.c] == 't'))
            st.top()->moves.add(q);
    cout << st.top()->moves << endl;
    return false;
}

int main() {
    Pos s{}, t{};
    findEnds(maze, s, t);
    print();
    VisitStack st;
    bool goal = visit(st, s, t);
    while (!goal && st.top()) {
        Visit* v = st.top();
        char& cell = maze[v->at.r][v->at.c];
        if (cell != 's') cell = v->moves.empty() ? 'x' : '.';
        if (!v->moves.empty()) {
            Pos n = v->moves.take();
            cout << "Next move " << n << ", updated list: " << v->moves << endl;
            goal = visit(st, n, t);
            continue;
        }
        st.pop();
        if ((v = st.top())) cout << "No possible move, backtrack to " << v->at << "\nRe-visit " << v->at << " => " << v->moves << endl;
        else cout << "No possible move, cannot backtrack anymore\nNo solution" << endl;
    }
    print();
}
