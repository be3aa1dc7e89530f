#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

struct Link { int node; char dir; };
vector<vector<Link>> graph;
int startNode, exitNode;

void enterPuzzle() {
    int w, h, d;
    cout << "Enter width: "; cin >> w;
    cout << "Enter height: "; cin >> h;
    cout << "Enter depth: "; cin >> d;
    cout << "Enter maze below. Only rows of width " << w << " will be accepted." << endl;
    string maze, row;
    while ((int)maze.size() < w * h * d && cin >> row)
        if ((int)row.size() == w) maze += row;
    graph.resize(maze.size());
    for (int i = 0; i < (int)maze.size(); i++) {
        if (maze[i] == 'X') continue;
        int x = i % w, y = i / w % h, z = i / (w * h);
        bool ok[] = {y > 0, y < h - 1, x < w - 1, x > 0, z > 0, z < d - 1};
        int to[] = {i - w, i + w, i + 1, i - 1, i - w * h, i + w * h};
        for (int k = 0; k < 6; k++)
            if (ok[k] && maze[to[k]] != 'X') graph[i].push_back({to[k], "NSEWUD"[k]});
    }
    startNode = maze.find('S');
    exitNode = maze.find('E');
}

void solve() {
    cout << "Finding Solution..." << endl;
    vector<bool> seen(graph.size());
    queue<pair<int, string>> q;
    q.push({startNode, ""});
    for (; !q.empty(); q.pop()) {
        int u = q.front().first;
        string path = q.front().second;
        if (u == exitNode) {
            cout << "Optimal Path Cost: " << path.size() / 2 << "\nOptimal Path:\n" << path << endl;
            return;
        }
        if (seen[u]) continue;
        seen[u] = true;
        for (Link l : graph[u]) q.push({l.node, path + l.dir + " "});
    }
    cout << "Exit not reachable." << endl;
}

int main() {
    enterPuzzle();
    int choice = 0;
    while (choice != 5) {
        cout << "1. Solve suboptimally\n2. Estimate optimal solution cost\n3. Solve optimally\n"
                "4. Enter new puzzle\n5. Quit\n:> ";
        if (!(cin >> choice)) break;
        if (choice == 1 || choice == 2) cout << "Not implemented. Use optimal instead." << endl;
        if (choice == 3) solve();
        if (choice == 4) enterPuzzle();
    }
    cout << "Goodbye!" << endl;
}
