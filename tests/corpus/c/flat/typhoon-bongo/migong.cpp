// 資料結構作業：老鼠走迷宮（含加分題：讀檔）
#include <fstream>
#include <iomanip>
#include <iostream>
#include <string>
using namespace std;

struct Lian { int y, x; Lian *next; };              // 可走位置的鏈結串列
struct Ceng { int y, x; Lian *head; Ceng *down; };  // 堆疊的一層

class MiGong {
    char a[100][100];
    int h = 0, w = 0;
    Ceng *top = NULL;

    void push(int y, int x) {
        top = new Ceng{y, x, NULL, top};
        Lian **end = &top->head;
        const int d[5] = {-1, 0, 1, 0, -1};
        const char *name[4] = {"上", "右", "下", "左"};
        cout << "走到（" << y << "，" << x << "）";
        if (a[y][x] == 't') { cout << "抵達終點！\n"; return; }
        if (a[y][x] != 's') a[y][x] = '.';
        cout << "可走：";
        for (int i = 0; i < 4; i++) {
            int p = y + d[i], q = x + d[i + 1];
            if (p < 0 || q < 0 || p >= h || q >= w || (a[p][q] != ' ' && a[p][q] != 't')) continue;
            *end = new Lian{p, q, NULL};
            end = &(*end)->next;
            cout << name[i];
        }
        cout << (top->head ? "\n" : "無\n");
    }
    Lian take() { Lian v = *top->head; delete top->head; top->head = v.next; return v; }
    void pop() { while (top->head) take(); Ceng *old = top; top = top->down; delete old; }
    void zhao(char c, int &y, int &x) {
        for (int i = 0; i < h; i++) for (int j = 0; j < w; j++) if (a[i][j] == c) y = i, x = j;
    }
public:
    bool du(string name) {
        ifstream f(name);
        string s;
        if (!(f >> h >> w) || h > 100 || w > 100) return false;
        getline(f, s);
        for (int i = 0; i < h; i++) {
            if (!getline(f, s)) s = "";
            for (int j = 0; j < w; j++) a[i][j] = j < (int)s.size() && s[j] != '\r' ? s[j] : ' ';
        }
        return true;
    }
    void yin(string title) {
        cout << "◆ " << title << "\n   ";
        for (int j = 0; j < w; j++) cout << j % 10;
        for (int i = 0; i < h; i++) cout << "\n" << setw(2) << i << " " << string(a[i], w);
        cout << endl;
    }
    void zou() {
        int sy = 0, sx = 0, ty = 0, tx = 0;
        zhao('s', sy, sx);
        zhao('t', ty, tx);
        for (push(sy, sx); top && !(top->y == ty && top->x == tx);) {
            if (top->head) { Lian n = take(); if (a[n.y][n.x] != 'x') push(n.y, n.x); continue; }
            if (top->down) a[top->y][top->x] = 'x';
            pop();
            if (top) cout << "死路，退回（" << top->y << "，" << top->x << "）\n";
            else cout << "此迷宮無解。\n";
        }
        while (top) pop();
    }
};

int main() {
    MiGong m;
    string s;
    for (;;) {
        cout << "╔══════════════════╗\n║ 1. 使用說明      ║\n║ 2. 讀檔並求解    ║\n║ 9. 離開          ║\n╚══════════════════╝\n請選擇：";
        if (!(cin >> s) || s == "9") return 0;
        if (s != "2") { cout << "檔案第一行是列數與行數，之後是迷宮。\n"; continue; }
        cout << "請輸入檔名：";
        cin >> s;
        if (!m.du(s)) { cout << "開檔失敗\n"; continue; }
        cout << endl;
        m.yin("題目");
        m.zou();
        m.yin("結果");
    }
}
