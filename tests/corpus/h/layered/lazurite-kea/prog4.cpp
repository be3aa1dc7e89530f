#include <iostream>
#include <queue>
#include <string>
using namespace std;

char grid[30][120][120];
bool used[30][120][120];
struct State { int l, r, c; string moves; };

int main()
{
    char again;
    do {
        int W, H, D;
        cout << "Number of columns (width): ";  cin >> W;
        cout << "Number of rows (height): ";    cin >> H;
        cout << "Number of levels (depth): ";   cin >> D;
        queue<State> q;
        for (int l = 0; l < D; l++) {
            cout << "Level " << l + 1 << ":" << endl;
            for (int r = 0; r < H; r++)
                for (int c = 0; c < W; c++) {
                    cin >> grid[l][r][c];
                    used[l][r][c] = false;
                    if (grid[l][r][c] == 'S') q.push({l, r, c, ""});
                }
        }
        bool solved = false;
        while (!q.empty() && !solved) {
            State s = q.front(); q.pop();
            if (s.l < 0 || s.l >= D || s.r < 0 || s.r >= H || s.c < 0 || s.c >= W) continue;
            if (used[s.l][s.r][s.c] || grid[s.l][s.r][s.c] == 'X') continue;
            used[s.l][s.r][s.c] = true;
            if (grid[s.l][s.r][s.c] == 'E') {
                cout << "Solved! Best path:" << s.moves << endl;
                cout << "That is " << s.moves.length() / 2 << " moves." << endl;
                solved = true;
            }
            q.push({s.l, s.r - 1, s.c, s.moves + " N"});
            q.push({s.l, s.r, s.c + 1, s.moves + " E"});
            q.push({s.l, s.r + 1, s.c, s.moves + " S"});
            q.push({s.l, s.r, s.c - 1, s.moves + " W"});
            q.push({s.l - 1, s.r, s.c, s.moves + " U"});
            q.push({s.l + 1, s.r, s.c, s.moves + " D"});
        }
        if (!solved) cout << "This maze has no solution." << endl;
        cout << "Do another? Y/N ";
        again = 'N';
        cin >> again;
    } while (again == 'Y' || again == 'y');
}
