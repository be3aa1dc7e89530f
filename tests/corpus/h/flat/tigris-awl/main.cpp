#include <iostream>
#include <fstream>
#include <string>
using namespace std;

struct Node { int r, c; Node* next; };

class LinkList {
public:
    Node* head = nullptr;
    void add(int r, int c) {
        Node** p = &head;
        while (*p) p = &(*p)->next;
        *p = new Node{r, c, nullptr};
    }
};

class Stack {
    LinkList lists[400];
    int top = 0;
public:
    void push(LinkList l) { lists[top++] = l; }
    LinkList pop() { return lists[--top]; }
};

char maze[20][20];
int row, col;

void find(char (&m)[20][20], Node& s, Node& t) {
    for (int i = 0; i < row; i++)
        for (int j = 0; j < col; j++) {
            if (m[i][j] == 's') { s.r = i; s.c = j; }
            if (m[i][j] == 't') { t.r = i; t.c = j; }
        }
}

void solve(Node s, Node t) {
    Stack st;
    /* keeps crashing, ran out of time
    while (s.r != t.r) {
        LinkList l;
        if (maze[s.r-1][s.c] == ' ') l.add(s.r-1, s.c);
        st.push(l);
        s = *l.head;
    }
    */
}

int main() {
    string fname, line;
    cout << "Input file: ";
    cin >> fname;
    ifstream file(fname);
    if (!file) return 1;
    file >> row >> col;
    getline(file, line);
    cout << "\n  ";
    for (int j = 0; j < col; j++) cout << j % 10;
    cout << endl;
    for (int i = 0; i < row; i++) {
        getline(file, line);
        line.resize(col, ' ');
        for (int j = 0; j < col; j++) maze[i][j] = line[j];
        cout << i << " " << line << endl;
    }
    Node s, t;
    find(maze, s, t);
    cout << "Start: (" << s.r << "," << s.c << ")" << endl;
    cout << "Target: (" << t.r << "," << t.c << ")" << endl;
    solve(s, t);
    return 0;
}
