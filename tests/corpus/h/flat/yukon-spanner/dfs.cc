/* I used recursion, the call stack IS the stack */
#include <iostream>
#include <list>
#include <string>
using namespace std;

string board[64];
int H, W, goalR, goalC;

void draw(const char *caption)
{
    cout << "--- " << caption << " ---\n+" << string(W, '-') << "+\n";
    for (int i = 0; i < H; i++) cout << '|' << board[i] << "|\n";
    cout << '+' << string(W, '-') << "+\n";
}

bool go(int r, int c, int depth)
{
    string pad(depth, ' ');
    cout << pad << "enter (" << r << "," << c << ")";
    if (r == goalR && c == goalC) { cout << " - thats the target!\n"; return true; }
    if (depth) board[r][c] = '.';
    list<pair<int,int>> nb = {{r-1,c},{r,c+1},{r+1,c},{r,c-1}};
    nb.remove_if([](pair<int,int> p) {
        return p.first < 0 || p.second < 0 || p.first >= H || p.second >= W ||
               (board[p.first][p.second] != ' ' && board[p.first][p.second] != 't');
    });
    cout << " choices:";
    for (auto p : nb) cout << " (" << p.first << "," << p.second << ")";
    cout << (nb.empty() ? " none\n" : "\n");
    for (auto p : nb) {
        if (board[p.first][p.second] == 'x') continue;
        if (go(p.first, p.second, depth + 1)) return true;
        cout << pad << "dead end, back at (" << r << "," << c << ")\n";
    }
    if (depth) board[r][c] = 'x';
    return false;
}

int main()
{
    cout << "Type rows and colums, then the maze:\n";
    cin >> H >> W;
    cin.ignore(99, '\n');
    int r0 = 0, c0 = 0;
    for (int i = 0; i < H; i++) {
        getline(cin, board[i]);
        board[i].resize(W, ' ');
        for (int j = 0; j < W; j++)
            if (board[i][j] == 's') r0 = i, c0 = j;
            else if (board[i][j] == 't') goalR = i, goalC = j;
    }
    draw("maze");
    cout << (go(r0, c0, 0) ? "Solved :)\n" : "There is no way out :(\n");
    draw("answer");
}
