#include <iostream>
#include <string>
#include "Graph.h"
using namespace std;

int main() {
    int w, h, d;
    cout << "\033[1;36m##### MAZE MASTER #####\033[0m\n";
    cout << "Columns: "; cin >> w;
    cout << "Rows: "; cin >> h;
    cout << "Levels: "; cin >> d;
    cout << "Layout:\n";
    string tiles, row;
    for (int i = 0; i < h * d; i++) { cin >> row; tiles += row; }
    Graph g(w * h * d);
    for (int i = 0; i < w * h * d; i++) {
        if (tiles[i] == 'X') continue;
        if (i % w && tiles[i - 1] != 'X') g.addEdge(i, i - 1);
        if (i / w % h && tiles[i - w] != 'X') g.addEdge(i, i - w);
        if (i / (w * h) && tiles[i - w * h] != 'X') g.addEdge(i, i - w * h);
    }
    vector<int> path = g.shortestPath(tiles.find('S'), tiles.find('E'));
    if (path.empty()) { cout << "\033[31mThere is no way through this maze.\033[0m\n"; return 0; }
    cout << "\033[32mSolved!\033[0m\nMoves:";
    for (size_t i = 1; i < path.size(); i++) {
        int a = path[i - 1], b = path[i];
        if (a / (w * h) != b / (w * h)) cout << (b < a ? " [U]" : " [D]");
        else if (a / w != b / w) cout << (b < a ? " [N]" : " [S]");
        else cout << (b < a ? " [W]" : " [E]");
    }
    cout << "\nSteps taken: " << path.size() << "\n";
}
