#include <fstream>
#include <iomanip>
#include <iostream>
#include <stack>
#include <string>
using namespace std;

struct Node { int row, col; Node* next; };

class LinkedList {
public:
    int row, col;
    Node *head, *tail;
    LinkedList(int r, int c) : row(r), col(c), head(NULL), tail(NULL) {}
    void add(int r, int c) {
        Node* n = new Node{r, c, NULL};
        if (head) tail->next = n; else head = n;
        tail = n;
    }
    Node take() { Node n = *head; delete head; head = n.next; return n; }
    void print() {
        cout << "{ ";
        for (Node* n = head; n; n = n->next) cout << "(" << n->row << "," << n->col << ")" << (n->next ? ", " : " ");
        cout << "}" << endl;
    }
};

int rows, cols;
char** maze;

bool walkable(int r, int c) { return maze[r][c] == ' ' || maze[r][c] == 't'; }

void printMaze() {
    cout << "   ";
    for (int c = 0; c < cols; c++) cout << c % 10;
    cout << endl;
    for (int r = 0; r < rows; r++) cout << setw(2) << r << " " << string(maze[r], cols) << endl;
}

void findChar(char**& m, char ch, int& row, int& col) {
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++)
            if (m[r][c] == ch) { row = r; col = c; }
}

LinkedList visit(int r, int c) {
    LinkedList l(r, c);
    if (r - 1 > 0 && walkable(r - 1, c)) l.add(r - 1, c);
    if (c + 1 < cols && walkable(r, c + 1)) l.add(r, c + 1);
    if (r + 1 < rows && walkable(r + 1, c)) l.add(r + 1, c);
    if (c - 1 >= 0 && walkable(r, c - 1)) l.add(r, c - 1);
    cout << "Visit (" << r << "," << c << ") => ";
    l.print();
    return l;
}

int main() {
    ifstream fin("maze.txt");
    if (!(fin >> rows >> cols)) { cout << "maze.txt not found" << endl; return 1; }
    string line;
    getline(fin, line);
    maze = new char*[rows];
    for (int r = 0; r < rows; r++) {
        if (!getline(fin, line)) line = "";
        maze[r] = new char[cols];
        for (int c = 0; c < cols; c++) maze[r][c] = c < (int)line.size() ? line[c] : ' ';
    }
    printMaze();
    int sr = 0, sc = 0, tr = 0, tc = 0;
    findChar(maze, 's', sr, sc);
    findChar(maze, 't', tr, tc);
    stack<LinkedList> s;
    s.push(visit(sr, sc));
    while (true) {
        LinkedList& l = s.top();
        if (s.size() > 1) maze[l.row][l.col] = l.head ? '.' : 'x';
        if (l.head) {
            Node n = l.take();
            cout << "Next move (" << n.row << "," << n.col << "), updated list: ";
            l.print();
            if (n.row == tr && n.col == tc) { cout << "Visit (" << tr << "," << tc << ") => Goal!" << endl; break; }
            s.push(visit(n.row, n.col));
        } else {
            s.pop();
            if (s.empty()) { cout << "No possible move, cannot backtrack anymore\nNo solution" << endl; break; }
            cout << "No possible move, backtrack to (" << s.top().row << "," << s.top().col << ")" << endl;
            cout << "Re-visit (" << s.top().row << "," << s.top().col << ") => ";
            s.top().print();
        }
    }
    printMaze();
}
