// Data Structures Assignment - Maze Solver (with bonus)
#include <fstream>
#include <string>
#include "Stack.h"
using namespace std;

const int MAX = 50;
int rows, cols;

void printMaze(char (&m)[MAX][MAX])
{
    cout << "  ";
    for (int c = 0; c < cols; c++) cout << c % 10;
    cout << endl;
    for (int r = 0; r < rows; r++) {
        cout << r << " ";
        for (int c = 0; c < cols; c++) cout << m[r][c];
        cout << endl;
    }
}

void findST(char (&m)[MAX][MAX], Point& s, Point& t)
{
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++) {
            if (m[r][c] == 's') s = {r, c};
            if (m[r][c] == 't') t = {r, c};
        }
}

int main()
{
    char maze[MAX][MAX];
    ifstream in("maze.txt");
    if (!in) { cout << "Cannot open maze.txt" << endl; return 1; }
    string line;
    in >> rows >> cols;
    getline(in, line);
    for (int r = 0; r < rows; r++) {
        getline(in, line);
        line.resize(cols, ' ');
        for (int c = 0; c < cols; c++) maze[r][c] = line[c];
    }
    Point s, t;
    findST(maze, s, t);
    printMaze(maze);

    Stack st;
    st.push(s);
    bool fresh = true;
    while (!st.isEmpty()) {
        Visit* v = st.top();
        Point p = v->pos;
        cout << (fresh ? "Visit " : "Re-visit ") << p << " => ";
        if (p.row == t.row && p.col == t.col) { cout << "Goal!" << endl; break; }
        if (fresh) {
            Point around[4] = {{p.row-1, p.col}, {p.row, p.col+1}, {p.row+1, p.col}, {p.row, p.col-1}};
            for (Point q : around)
                if (q.row >= 0 && q.row < rows && q.col >= 0 && q.col < cols
                    && (maze[q.row][q.col] == ' ' || maze[q.row][q.col] == 't'))
                    v->moves.addToTail(q);
        }
        v->moves.print();
        fresh = !v->moves.isEmpty();
        if (maze[p.row][p.col] != 's') maze[p.row][p.col] = fresh ? '.' : 'x';
        if (fresh) {
            Point n = v->moves.removeFromHead();
            cout << "Next move " << n << ", updated list: ";
            v->moves.print();
            st.push(n);
        } else {
            st.pop();
            if (st.isEmpty()) cout << "No possible move, cannot backtrack anymore\nNo solution" << endl;
            else cout << "No possible move, backtrack to " << st.top()->pos << endl;
        }
    }
    printMaze(maze);
    return 0;
}
