#include <iomanip>
#include <iostream>
using namespace std;

const int ROWS = 8;
const int COLS = 7;

struct Pos { int r, c; };
ostream& operator<<(ostream& o, Pos p) { return o << "(" << p.r << "," << p.c << ")"; }

class List {
    struct Node { Pos p; Node* next; };
    Node *head = nullptr, *tail = nullptr;
public:
    ~List() { while (head) takeFirst(); }
    bool empty() const { return !head; }
    void add(Pos p) {
        Node* n = new Node{p, nullptr};
        if (head) tail->next = n; else head = n;
        tail = n;
    }
    Pos takeFirst() { Node* n = head; Pos p = n->p; head = n->next; delete n; return p; }
    void print() const {
        cout << "{";
        for (Node* n = head; n; n = n->next) cout << " " << n->p;
        cout << " }\n";
    }
};

class Stack {
public:
    struct Item { Pos p; List moves; Item* under; };
    Item* top = nullptr;
    ~Stack() { while (top) pop(); }
    void push(Pos p) { Item* i = new Item; i->p = p; i->under = top; top = i; }
    void pop() { Item* i = top; top = i->under; delete i; }
};

void show(char (&m)[ROWS][COLS + 1]) {
    cout << "   ";
    for (int c = 0; c < COLS; c++) cout << c % 10;
    cout << "\n";
    for (int r = 0; r < ROWS; r++) cout << setw(2) << r << " " << m[r] << "\n";
}

void locate(char (&m)[ROWS][COLS + 1], Pos& s, Pos& t) {
    for (int r = 0; r < ROWS; r++)
        for (int c = 0; c < COLS; c++) {
            if (m[r][c] == 's') s = {r, c};
            if (m[r][c] == 't') t = {r, c};
        }
}

bool solve(char (&m)[ROWS][COLS + 1], Pos p, Pos t) {
    Stack st;
    while (p.r != t.r || p.c != t.c) {
        st.push(p);
        if (m[p.r][p.c] != 's') m[p.r][p.c] = '.';
        Pos around[] = {{p.r - 1, p.c}, {p.r, p.c + 1}, {p.r + 1, p.c}, {p.r, p.c - 1}};
        for (Pos q : around)
            if (q.r >= 0 && q.r < ROWS && q.c >= 0 && q.c < COLS && (m[q.r][q.c] == ' ' || m[q.r][q.c] == 't'))
                st.top->moves.add(q);
        cout << "Visiting " << p << ", possible moves ";
        st.top->moves.print();
        while (st.top->moves.empty()) {
            Pos dead = st.top->p;
            st.pop();
            if (!st.top) return false;
            m[dead.r][dead.c] = 'x';
            cout << "Dead end. Back at " << st.top->p << ", remaining moves ";
            st.top->moves.print();
        }
        p = st.top->moves.takeFirst();
    }
    cout << "Visiting " << p << ", this is the target\n";
    return true;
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
        "t # ## "};
    Pos s{}, t{};
    cout << "Question:\n";
    show(maze);
    locate(maze, s, t);
    cout << "\nSteps:\n";
    if (!solve(maze, s, t)) cout << "The stack is empty, so there is no solution\n";
    cout << "\nResult:\n";
    show(maze);
}
