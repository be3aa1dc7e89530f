// my own maze, the one in the pdf did not copy properly
#include <iostream>
#include <list>
using namespace std;

const int H = 6, W = 9;
char lab[H][W + 1] = {
    "#########",
    "#   #   #",
    "# # # # #",
    "# #s    #",
    "#t### # #",
    "#########"};
const char *NAME[] = {"up", "right", "down", "left"};
const int DY[] = {-1, 0, 1, 0}, DX[] = {0, 1, 0, -1};

struct Spot { int y, x; list<int> ways; };

template <typename T, int CAP>
class ArrayStack {
    T buf[CAP];
    int n = 0;
public:
    void push(T v) { buf[n++] = v; }
    T pop() { return buf[--n]; }
    bool empty() { return n == 0; }
};

void picture() { for (auto &row : lab) cout << "    " << row << endl; }

void scan(char (&m)[H][W + 1], Spot &s, Spot &t) {
    for (int y = 0; y < H; y++)
        for (int x = 0; x < W; x++) {
            if (m[y][x] == 's') s.y = y, s.x = x;
            if (m[y][x] == 't') t.y = y, t.x = x;
        }
}

int main() {
    Spot me, t;
    scan(lab, me, t);
    cout << "Before:" << endl;
    picture();
    ArrayStack<Spot, H * W> trail;
    while (true) {
        cout << "At (" << me.y << "," << me.x << ")";
        if (me.y == t.y && me.x == t.x) { cout << " found the target!" << endl; break; }
        me.ways.clear();
        for (int d = 0; d < 4; d++) {
            int y = me.y + DY[d], x = me.x + DX[d];
            if (y >= 0 && y < H && x >= 0 && x < W && (lab[y][x] == ' ' || lab[y][x] == 't')) me.ways.push_back(d);
        }
        if (me.ways.empty()) {
            if (trail.empty()) { cout << " nowhere left to go. No solution" << endl; break; }
            lab[me.y][me.x] = 'x';
            me = trail.pop();
            cout << " dead end, backtracking" << endl;
        } else {
            cout << " options:";
            for (int d : me.ways) cout << " " << NAME[d];
            int d = me.ways.front();
            cout << " -> going " << NAME[d] << endl;
            if (!trail.empty()) lab[me.y][me.x] = '.';
            trail.push(me);
            me.y += DY[d];
            me.x += DX[d];
        }
    }
    cout << "After:" << endl;
    picture();
}
