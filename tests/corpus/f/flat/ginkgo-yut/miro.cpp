// 미로 찾기 과제
#include <cstdio>
#include <cstring>

const char *MIRO[] = {
    "  #   t",
    " ## ## ",
    "  s  # ",
    "# ## ##",
    "#      ",
};
const int SERO = sizeof(MIRO) / sizeof(MIRO[0]);
int garo;
char pan[64][64];

const char *IREUM[4] = {"위", "오른쪽", "아래", "왼쪽"};
const int DY[4] = {-1, 0, 1, 0}, DX[4] = {0, 1, 0, -1};

class CList {   // 방향 번호의 연결 리스트
    struct Node { int dir; Node *link; } *m_head = nullptr;
public:
    void Add(int d) { Node **p = &m_head; while (*p) p = &(*p)->link; *p = new Node{d, nullptr}; }
    int Take() { if (!m_head) return -1; Node n = *m_head; delete m_head; m_head = n.link; return n.dir; }
    void Print() { if (!m_head) printf(" 없음"); for (Node *p = m_head; p; p = p->link) printf(" %s", IREUM[p->dir]); }
};
struct Kan { int y, x; CList gil; };

class CStack {
    Kan m_data[64 * 64];
public:
    int count = 0;
    void Push(Kan k) { m_data[count++] = k; }
    void Pop() { count--; }
    Kan &At(int i) { return m_data[i]; }
} g_stack;

void Find(char (&p)[64][64], char ch, int &y, int &x) {
    for (y = 0; y < SERO; y++)
        if (char *q = strchr(p[y], ch)) { x = q - p[y]; return; }
}

void Enter(int y, int x) {
    Kan k{y, x, {}};
    for (int d = 0; d < 4; d++) {
        int ny = y + DY[d], nx = x + DX[d];
        if (0 <= ny && ny < SERO && 0 <= nx && nx < garo && !strchr("#.xs", pan[ny][nx])) k.gil.Add(d);
    }
    g_stack.Push(k);
}

int main() {
    garo = strlen(MIRO[0]);
    char wonbon[64][64];
    for (int i = 0; i < SERO; i++) { strcpy(pan[i], MIRO[i]); strcpy(wonbon[i], MIRO[i]); }
    int sy, sx = 0, ty, tx = 0;
    Find(pan, 's', sy, sx);
    Find(pan, 't', ty, tx);
    puts("안녕하세요! 미로 찾기를 시작합니다 ^^");
    Enter(sy, sx);
    while (g_stack.count) {
        Kan &k = g_stack.At(g_stack.count - 1);
        printf("현재 위치 (y=%d, x=%d) ", k.y, k.x);
        if (k.y == ty && k.x == tx) { puts("도착!!"); break; }
        printf("/ 갈 수 있는 곳:");
        k.gil.Print();
        int d = k.gil.Take();
        if (g_stack.count > 1) pan[k.y][k.x] = d < 0 ? 'x' : '.';
        if (d < 0) { puts(" / 되돌아갑니다 ㅠㅠ"); g_stack.Pop(); }
        else { printf(" / 선택: %s\n", IREUM[d]); Enter(k.y + DY[d], k.x + DX[d]); }
    }
    if (g_stack.count) {
        printf("탈출 성공! 경로:");
        for (int i = 0; i < g_stack.count; i++) printf(" (%d,%d)", g_stack.At(i).y, g_stack.At(i).x);
        puts("");
    } else puts("탈출 실패... 길이 없습니다.");
    puts("\n문제(왼쪽)와 결과(오른쪽)");
    for (int i = 0; i < SERO; i++) printf("|%s|   =>   |%s|\n", wonbon[i], pan[i]);
}
