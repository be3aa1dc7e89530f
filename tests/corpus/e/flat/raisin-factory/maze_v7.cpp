#include <iostream>
#include <list>
#include <utility>
using namespace std;

#define HEIGHT 4
#define WIDTH 4

char grid[HEIGHT][WIDTH] = {
    {'#', 's', '#', '#'},
    {'#', ' ', '#', ' '},
    {'t', ' ', ' ', ' '},
    {'#', ' ', '#', ' '}};
int counter = 1;

// my friend said recursion is the same as a stack so I am using that
class Explorer {
public:
    bool good(int r, int c) {
        return r >= 0 and r < HEIGHT and c >= 0 and c < WIDTH and (grid[r][c] == ' ' or grid[r][c] == 't');
    }
    bool explore(int r, int c) {
        cout << "Step #" << counter++ << ": exploring {" << r << ", " << c << "}";
        if (grid[r][c] == 't') {
            cout << " ... TREASURE!" << endl;
            return true;
        }
        list<pair<int, int> > tunnels;
        if (good(r - 1, c)) tunnels.push_back(make_pair(r - 1, c));
        if (good(r, c + 1)) tunnels.push_back(make_pair(r, c + 1));
        if (good(r + 1, c)) tunnels.push_back(make_pair(r + 1, c));
        if (good(r, c - 1)) tunnels.push_back(make_pair(r, c - 1));
        cout << " ... " << tunnels.size() << " tunnel(s)" << endl;
        if (grid[r][c] != 's') grid[r][c] = '.';
        bool found = false;
        while (tunnels.empty() == false) {
            pair<int, int> p = tunnels.front();
            tunnels.pop_front();
            if (good(p.first, p.second)) {
                if (explore(p.first, p.second)) found = true;
                else cout << "Step #" << counter++ << ": retreating to {" << r << ", " << c << "}" << endl;
            }
        }
        if (found == false and grid[r][c] != 's') grid[r][c] = 'x';
        return found;
    }
};

void getPosition(char (&g)[HEIGHT][WIDTH], char what, int &r, int &c) {
    for (int i = 0; i < HEIGHT; i++)
        for (int j = 0; j < WIDTH; j++)
            if (g[i][j] == what) { r = i; c = j; }
}

void drawMap() {
    for (int i = 0; i < HEIGHT; i++) {
        cout << ">> ";
        for (int j = 0; j < WIDTH; j++) cout << grid[i][j];
        cout << endl;
    }
}

int main() {
    cout << "###########################\n#   TREASURE  HUNT  3000  #\n###########################\n\nOld map:\n";
    drawMap();
    int sr = 0, sc = 0, tr = 0, tc = 0;
    getPosition(grid, 's', sr, sc);
    getPosition(grid, 't', tr, tc);
    cout << "Camp {" << sr << ", " << sc << "}, treasure {" << tr << ", " << tc << "}" << endl;
    Explorer me;
    if (me.explore(sr, sc)) cout << "We are rich! New map:\n";
    else cout << "There is no route. New map:\n";
    drawMap();
}
