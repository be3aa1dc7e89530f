#include <iostream>
#include <cstring>
using namespace std;

/*==================== test mazes ====================*/
const char* MAZES[4][4] = {
    {"#s##","# ##","# ##","#t##"},
    {"#s##","#   ","# ##","#t##"},
    {"#s##","# ##","# ##","###t"},
    {"#s##","# # ","t   ","# # "}
};
const int SIZE = 4;

/*==================== linked list ====================*/
struct LNode { int v; LNode* n; };      // v = row*100+col
void append(LNode*& h, int v) { if (h) append(h->n, v); else h = new LNode{v, 0}; }
int takeFirst(LNode*& h) { LNode* o = h; int v = o->v; h = o->n; delete o; return v; }
void pos(int v) { cout << '(' << v / 100 << ',' << v % 100 << ')'; }
void lst(LNode* h) { cout << "{ "; for (; h; h = h->n) { pos(h->v); cout << (h->n ? ", " : " "); } cout << "}\n"; }

/*==================== stack ====================*/
class Stack {
    int cell[400]; LNode* moves[400]; int count;
public:
    Stack() { count = 0; }
    void push(int v, LNode* l) { cell[count] = v; moves[count++] = l; }
    void pop() { --count; }
    int size() { return count; }
    int where() { return cell[count - 1]; }
    LNode*& list() { return moves[count - 1]; }
};

/*==================== maze ====================*/
class Maze {
    char g[20][21];
public:
    Maze(int k) { for (int i = 0; i < SIZE; i++) strcpy(g[i], MAZES[k][i]); }
    char& at(int v) { return g[v / 100][v % 100]; }
    void print() { cout << "  0123\n"; for (int i = 0; i < SIZE; i++) cout << i << ' ' << g[i] << '\n'; }
    void find(int& s, int& t) {
        for (int i = 0; i < SIZE; i++) for (int j = 0; j < SIZE; j++) {
            if (g[i][j] == 's') s = i * 100 + j;
            if (g[i][j] == 't') t = i * 100 + j;
        }
    }
    LNode* movesOf(int v) {
        LNode* h = 0;
        if (v / 100 > 0 && strchr(" t", at(v - 100))) append(h, v - 100);
        if (v % 100 < SIZE - 1 && strchr(" t", at(v + 1))) append(h, v + 1);
        if (v / 100 < SIZE - 1 && strchr(" t", at(v + 100))) append(h, v + 100);
        if (v % 100 > 0 && strchr(" t", at(v - 1))) append(h, v - 1);
        return h;
    }
};

void solve(Maze& m) {
    int s, t; m.find(s, t);
    Stack k; int v = s;
visit:
    cout << "Visit "; pos(v); cout << " => ";
    if (v == t) { cout << "Goal!\n"; return; }
    k.push(v, m.movesOf(v));
again:
    lst(k.list());
    if (k.list()) {
        if (k.where() != s) m.at(k.where()) = '.';
        v = takeFirst(k.list());
        cout << "Next move "; pos(v); cout << ", updated list: "; lst(k.list());
        goto visit;
    }
    if (k.size() == 1) { cout << "No possible move, cannot backtrack anymore\nNo solution\n"; return; }
    m.at(k.where()) = 'x';
    k.pop();
    cout << "No possible move, backtrack to "; pos(k.where());
    cout << "\nRe-visit "; pos(k.where()); cout << " => ";
    goto again;
}

int main() {
    int n;
    while (cout << "Select maze (1-4), 5 to quit: ", cin >> n && n >= 1 && n <= 4) {
        Maze m(n - 1);
        cout << '\n'; m.print(); solve(m); m.print();
    }
}
