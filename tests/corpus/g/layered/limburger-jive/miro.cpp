// 자료구조 과제 - 인접 행렬과 BFS
#include <iostream>
#include <queue>
#include <stack>
#include <string>
#include <vector>
using namespace std;

int garo, sero, cheung, total;
string jido;
vector<vector<bool>> mat;
const string NAME[6] = {"동", "서", "남", "북", "아래", "위"};

// k 방향의 칸 번호, 지도 밖이면 -1
int nextCell(int v, int k) {
    int p[3] = {v % garo, v / garo % sero, v / (garo * sero)};
    int lim[3] = {garo, sero, cheung};
    p[k / 2] += (k % 2 == 0) ? 1 : -1;
    if (p[k / 2] < 0 || p[k / 2] >= lim[k / 2]) return -1;
    return p[0] + garo * (p[1] + sero * p[2]);
}

void input() {
    cout << "가로 크기 : "; cin >> garo;
    cout << "세로 크기 : "; cin >> sero;
    cout << "층 수 : "; cin >> cheung;
    cout << "미로를 입력하세요" << endl;
    jido = "";
    for (int i = 0; i < sero * cheung; i++) { string s; cin >> s; jido += s; }
    total = jido.size();
    mat.assign(total, vector<bool>(total, false));
    for (int v = 0; v < total; v++)
        for (int k = 0; k < 6; k++) {
            int u = nextCell(v, k);
            if (u != -1 && jido[v] != 'X' && jido[u] != 'X') mat[v][u] = true;
        }
}

void bfs() {
    int s = jido.find('S'), e = jido.find('E');
    vector<int> came(total, -1);
    queue<int> q;
    q.push(s);
    came[s] = 6;
    for (; !q.empty(); q.pop())
        for (int k = 0; k < 6; k++) {
            int u = nextCell(q.front(), k);
            if (u != -1 && mat[q.front()][u] && came[u] == -1) { came[u] = k; q.push(u); }
        }
    if (came[e] == -1) { cout << "출구까지 가는 경로가 없습니다." << endl; return; }
    stack<int> st;
    for (int v = e; v != s; v = nextCell(v, came[v] ^ 1)) st.push(came[v]);
    cout << "최단 거리 : " << st.size() << "칸" << endl << "이동 경로 :";
    for (; !st.empty(); st.pop()) cout << " " << NAME[st.top()];
    cout << endl;
}

int main() {
    input();
    int menu;
    while (cout << "┌─────────────────┐\n  1. 최단 경로 찾기\n  2. 새 미로 입력\n  3. 종료\n└─────────────────┘\n선택 : ", cin >> menu) {
        if (menu == 1) bfs();
        else if (menu == 2) input();
        else if (menu == 3) break;
    }
    return 0;
}
