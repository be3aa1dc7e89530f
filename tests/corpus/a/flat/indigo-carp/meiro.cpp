// 迷路ソルバー
#include <iostream>
#include <string>
using namespace std;

const int H = 4, W = 4;
char meiro[H][W] = {
    {'#', 's', '#', '#'},
    {'#', ' ', ' ', ' '},
    {'#', ' ', '#', '#'},
    {'#', 't', '#', '#'}
};
const int DY[4] = {-1, 0, 1, 0}, DX[4] = {0, 1, 0, -1};
const string MUKI[4] = {"上", "右", "下", "左"};

struct Node { int d; Node* next; };

struct Masu {
    int y, x;
    Node* head;
    void shiraberu() {
        head = NULL;
        for (int d = 3; d >= 0; d--) {
            int a = y + DY[d], b = x + DX[d];
            if (0 <= a && a < H && 0 <= b && b < W && (meiro[a][b] == ' ' || meiro[a][b] == 't')) head = new Node{d, head};
        }
    }
    void hyouji(const string& dousa) {
        cout << y << "行" << x << "列" << dousa << "　候補「";
        for (Node* n = head; n; n = n->next) cout << MUKI[n->d];
        cout << (head ? "" : "なし") << "」" << endl;
    }
};

class Stack {
    Masu data[H * W + 1];
    int n = 0;
public:
    void push(int y, int x) { data[n].y = y; data[n].x = x; data[n++].shiraberu(); }
    void pop() { n--; }
    Masu& top() { return data[n - 1]; }
    int size() { return n; }
};

void egaku() {
    for (int y = 0; y < H; y++) cout << string(meiro[y], W) << endl;
}

void sagasu(char (&m)[H][W], char k, int& y, int& x) {
    for (y = 0; y < H; y++)
        for (x = 0; x < W; x++)
            if (m[y][x] == k) return;
}

int main() {
    int sy, sx, ty, tx;
    sagasu(meiro, 's', sy, sx);
    sagasu(meiro, 't', ty, tx);
    cout << "■ 問題" << endl;
    egaku();
    cout << "■ 探索" << endl;
    static Stack st;
    st.push(sy, sx);
    st.top().hyouji("から出発");
    for (;;) {
        Masu& m = st.top();
        if (!m.head) {
            if (st.size() == 1) { cout << "解なし" << endl; break; }
            meiro[m.y][m.x] = 'x';
            st.pop();
            st.top().hyouji("へ戻る");
            continue;
        }
        Node* n = m.head;
        int y = m.y + DY[n->d], x = m.x + DX[n->d];
        m.head = n->next;
        delete n;
        if (y == ty && x == tx) { cout << y << "行" << x << "列でゴール！" << endl; break; }
        if (meiro[y][x] == 'x') continue;
        meiro[y][x] = '.';
        st.push(y, x);
        st.top().hyouji("へ進む");
    }
    cout << "■ 結果" << endl;
    egaku();
}
