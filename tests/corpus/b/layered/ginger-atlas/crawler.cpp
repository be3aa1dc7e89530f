#include <cstdlib>
#include <iostream>
#include <list>
#include <string>
#include <vector>
using namespace std;
#define GOLD "\033[1;33m"
#define RED "\033[1;31m"
#define PLAIN "\033[0m"

class Dungeon {
    int w = 0, h = 0, d = 0;
    string tiles;
    vector<list<pair<int, char>>> exits;
    void tunnel(int a, int b, char c) { if (tiles[a] != 'X' && tiles[b] != 'X') exits[a].push_back({b, c}); }
public:
    void dig() {
        cout << "Width  >> "; cin >> w;
        cout << "Height >> "; cin >> h;
        cout << "Depth  >> "; cin >> d;
        cout << "Carve your dungeon:\n";
        tiles.resize(w * h * d);
        for (char &c : tiles) cin >> c;
        exits.assign(tiles.size(), {});
        for (int z = 0, i = 0; z < d; z++) for (int y = 0; y < h; y++) for (int x = 0; x < w; x++, i++) {
            if (z) tunnel(i, i - w * h, 'U');
            if (z + 1 < d) tunnel(i, i + w * h, 'D');
            if (y) tunnel(i, i - w, 'N');
            if (y + 1 < h) tunnel(i, i + w, 'S');
            if (x) tunnel(i, i - 1, 'W');
            if (x + 1 < w) tunnel(i, i + 1, 'E');
        }
    }
    void draw(const string &t) {
        for (int z = 0; z < d; z++) {
            cout << ".: floor " << z + 1 << " :.\n";
            for (int i = z * w * h; i < (z + 1) * w * h; i++)
                cout << (t[i] == 'X' ? '#' : t[i] == 'O' ? '.' : t[i]) << ((i + 1) % w ? "" : "\n");
        }
    }
    void look() { draw(tiles); }
    void escape() {
        int s = tiles.find('S'), e = tiles.find('E');
        vector<pair<int, char>> came(tiles.size(), {-1, 0});
        came[s].first = s;
        list<int> q{s};
        for (int v : q) for (auto &x : exits[v])
            if (came[x.first].first < 0) { came[x.first] = {v, x.second}; q.push_back(x.first); }
        if (came[e].first < 0) { cout << RED "GAME OVER - the exit is sealed off, no path exists" PLAIN "\n"; return; }
        string t = tiles, combo;
        int n = 0;
        for (int v = e; v != s; v = came[v].first, n++) {
            combo = string("[") + came[v].second + "]" + combo;
            if (v != e) t[v] = '*';
        }
        draw(t);
        cout << GOLD "QUEST COMPLETE!" PLAIN "\nMoves: " << n << "\nCombo: " << combo << "\nXP earned: " << n * 25 << "\n";
    }
};

int main() {
    cout << GOLD "<<<=== DUNGEON CRAWLER ===>>>" PLAIN "\n";
    Dungeon g;
    g.dig();
    string c;
    while (cout << "(V)iew map  (S)olve  (N)ew dungeon  (Q)uit >> ", cin >> c) {
        char k = tolower(c[0]);
        if (k == 'q') break;
        if (k == 'v') g.look();
        if (k == 's') g.escape();
        if (k == 'n') g.dig();
    }
    cout << "Farewell, adventurer.\n";
}
