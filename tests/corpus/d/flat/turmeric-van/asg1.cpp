#include <iostream>
using namespace std;

const int ROW = 4;
const int COL = 4;

struct Pos { int r, c; };
ostream& operator<<(ostream& o, Pos p) { return o << "(" << p.r << "," << p.c << ")"; }

class LinkedList {
    struct Node { Pos p; Node* next; };
    Node *head = nullptr, *tail = nullptr;
public:
    ~LinkedList() { while (!empty()) removeFirst(); }
    bool empty() { return !head; }
    void add(Pos p) {
        Node* n = new Node{p, nullptr};
        (head ? tail->next : head) = n;
        tail = n;
    }
    Pos removeFirst() {
        Node* n = head;
        Pos p = n->p;
        head = n->next;
        delete n;
        return p;
    }
    void print() {
        cout << "{ ";
        for (Node* n = head; n; n = n->next) cout << n->p << (n->next ? ", " : " ");
        cout << "}" << endl;
    }
};

struct Visit { Pos at; LinkedList moves; Visit* below; };

class Stack {
    Visit* t = nullptr;
public:
    ~Stack() { while (t) pop(); }
    Visit* top() { return t; }
    void push(Pos p) { Visit* v = new Visit; v->at = p; v->below = t; t = v; }
    void pop() { Visit* v = t; t = t->below; delete v; }
};

void printMaze(char (&m)[ROW][COL + 1]) {
    cout << "\n  ";
    for (int c = 0; c < COL; c++) cout << c % 10;
    for (int r = 0; r < ROW; r++) cout << "\n" << r % 10 << " " << m[r];
    cout << "\n\n";
}

void findST(char (&m)[ROW][COL + 1], Pos& s, Pos& t) {
    for (int r = 0; r < ROW; r++)
        for (int c = 0; c < COL; c++)
            if (m[r][c] == 's') s = {r, c};
            else if (m[r][c] == 't') t = {r, c};
}

int main() {
    char maze[ROW][COL + 1] = {"#s##", "# # ", "t   ", "# # "};
    Pos cur, goal;
    findST(maze, cur, goal);
    printMaze(maze);
    Stack st;
    while (cur.r != goal.r || cur.c != goal.c) {
        st.push(cur);
        if (maze[cur.r][cur.c] != 's') maze[cur.r][cur.c] = '.';
        Pos around[] = {{cur.r - 1, cur.c}, {cur.r, cur.c + 1}, {cur.r + 1, cur.c}, {cur.r, cur.c - 1}};
        for (Pos p : around)
            if (p.r >= 0 && p.r < ROW && p.c >= 0 && p.c < COL && (maze[p.r][p.c] == ' ' || maze[p.r][p.c] == 't'))
                st.top()->moves.add(p);
        cout << "Visit " << cur << " => ";
        st.top()->moves.print();
        while (st.top()->moves.empty()) {
            Pos dead = st.top()->at;
            st.pop();
            if (!st.top()) {
                cout << "No possible move, cannot backtrack anymore\nNo solution\n";
                printMaze(maze);
                return 0;
            }
            maze[dead.r][dead.c] = 'x';
            cout << "No possible move, backtrack to " << st.top()->at << "\nRe-visit " << st.top()->at << " => ";
            st.top()->moves.print();
        }
        cur = st.top()->moves.removeFirst();
        cout << "Next move " << cur << ", updated list: ";
        st.top()->moves.print();
    }
    cout << "Visit " << cur << " => Goal!\n";
    printMaze(maze);
}
