#include <iostream>
#include <string>
#include <vector>
using namespace std;

// my global variables
int W, H, D, S, E;
char cells[40000];
vector<int> neighbor[40000];
vector<char> compass[40000];
bool visited[40000];
string soFar, best;
bool gotOne = false;

void connect(int a, int b, char c) {
    if (cells[a] != 'X' && cells[b] != 'X') {
        neighbor[a].push_back(b);
        compass[a].push_back(c);
    }
}

// tries the paths and remembers the smallest
void explore(int here) {
    if (here == E) {
        if (!gotOne || soFar.length() < best.length()) best = soFar;
        gotOne = true;
        return;
    }
    visited[here] = true;
    for (size_t i = 0; i < neighbor[here].size(); i++) {
        if (visited[neighbor[here][i]] == false) {
            soFar.push_back(compass[here][i]);
            explore(neighbor[here][i]);
            soFar.pop_back();
        }
    }
}

int main() {
    cout << "Beep boop. I am MazeBot 3000." << endl;
    cout << "MazeBot needs a width: "; cin >> W;
    cout << "MazeBot needs a height: "; cin >> H;
    cout << "MazeBot needs a depth: "; cin >> D;
    cout << "Feed MazeBot the maze:" << endl;
    for (int i = 0; i < W * H * D; i++) {
        cin >> cells[i];
        if (cells[i] == 'S') S = i;
        if (cells[i] == 'E') E = i;
    }
    for (int i = 0; i < W * H * D; i++) {
        int col = i % W, row = (i / W) % H, lev = i / (W * H);
        if (row > 0) connect(i, i - W, 'N');
        if (col < W - 1) connect(i, i + 1, 'E');
        if (row < H - 1) connect(i, i + W, 'S');
        if (col > 0) connect(i, i - 1, 'W');
        if (lev > 0) connect(i, i - W * H, 'U');
        if (lev < D - 1) connect(i, i + W * H, 'D');
    }
    explore(S);
    if (gotOne) {
        cout << "MazeBot has computed the fastest way: ";
        for (char c : best) cout << "[" << c << "]";
        cout << endl << "MazeBot used " << best.length() << " steps." << endl;
    } else {
        cout << "MazeBot is sad. MazeBot can not get to the exit." << endl;
    }
    cout << "Powering off." << endl;
}
