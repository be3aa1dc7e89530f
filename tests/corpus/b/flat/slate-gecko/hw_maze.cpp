#include <cstring>
#include <iostream>
#include <list>
#include <vector>
using namespace std;

#define N 4
#define M 4

char maze1[N][M] = {{'#','s','#','#'}, {'#',' ','#','#'}, {'#',' ','#','#'}, {'#','t','#','#'}};
char maze2[N][M] = {{'#','s','#','#'}, {'#',' ','#',' '}, {'t',' ',' ',' '}, {'#',' ','#',' '}};

int dirs[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

struct Step { int r, c; list<pair<int, int> > moves; };

class MyStack {
    Step data[N * M + 1];
    int count = 0;
public:
    void push(Step s) { data[count++] = s; }
    void pop() { count--; }
    Step& top() { return data[count - 1]; }
    bool isEmpty() { return count == 0; }
};

void printMaze(char m[N][M]) {
    cout << "  ";
    for (int j = 0; j < M; j++) cout << j % 10;
    cout << endl;
    for (int i = 0; i < N; i++) {
        cout << i << " ";
        for (int j = 0; j < M; j++) cout << m[i][j];
        cout << endl;
    }
}

void printMoves(Step& s) {
    cout << "{ ";
    size_t k = 0;
    for (auto& p : s.moves) cout << "(" << p.first << "," << p.second << ")" << (++k < s.moves.size() ? ", " : " ");
    cout << "}" << endl;
}

void findChar(char m[N][M], char ch, int& r, int& c) {
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++)
            if (m[i][j] == ch) { r = i; c = j; }
}

void solve(char m[N][M]) {
    int r = 0, c = 0, tr = 0, tc = 0;
    findChar(m, 's', r, c);
    findChar(m, 't', tr, tc);
    MyStack st;
    while (r != tr || c != tc) {
        Step s{r, c, {}};
        if (m[r][c] != 's') m[r][c] = '.';
        for (auto& d : dirs) {
            int a = r + d[0], b = c + d[1];
            if (a >= 0 && a < N && b >= 0 && b < M && !strchr("#.xs", m[a][b])) s.moves.push_back({a, b});
        }
        st.push(s);
        cout << "Visit (" << r << "," << c << ") => ";
        printMoves(s);
        while (st.top().moves.empty()) {
            char& here = m[st.top().r][st.top().c];
            if (here != 's') here = 'x';
            st.pop();
            if (st.isEmpty()) { cout << "No possible move, cannot backtrack anymore\nNo solution" << endl; return; }
            cout << "No possible move, backtrack to (" << st.top().r << "," << st.top().c << ")" << endl;
            cout << "Re-visit (" << st.top().r << "," << st.top().c << ") => ";
            printMoves(st.top());
        }
        r = st.top().moves.front().first;
        c = st.top().moves.front().second;
        st.top().moves.pop_front();
        cout << "Next move (" << r << "," << c << "), updated list: ";
        printMoves(st.top());
    }
    cout << "Visit (" << r << "," << c << ") => Goal!" << endl;
}

int main() {
    cout << "Test 1" << endl;
    printMaze(maze1); solve(maze1); printMaze(maze1);
    cout << endl << "Test 2" << endl;
    printMaze(maze2); solve(maze2); printMaze(maze2);
}
