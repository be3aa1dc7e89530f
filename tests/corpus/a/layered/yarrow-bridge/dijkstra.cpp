#include <climits>
#include <cstdio>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    int w, h, d;
    cout << "Input W: "; cin >> w;
    cout << "Input H: "; cin >> h;
    cout << "Input D: "; cin >> d;
    cout << "Input map:" << endl;
    int n = w * h * d, s = 0, e = 0;
    vector<char> c(n);
    for (int i = 0; i < n; i++) {
        cin >> c[i];
        if (c[i] == 'S') s = i;
        if (c[i] == 'E') e = i;
    }
    // matrix holds the direction letter, or 0 when there is no edge
    vector<string> mat(n, string(n, 0));
    for (int i = 0; i < n; i++) {
        if (c[i] == 'X') continue;
        if (i % w < w - 1 && c[i + 1] != 'X') { mat[i][i + 1] = 'E'; mat[i + 1][i] = 'W'; }
        if (i / w % h < h - 1 && c[i + w] != 'X') { mat[i][i + w] = 'S'; mat[i + w][i] = 'N'; }
        if (i + w * h < n && c[i + w * h] != 'X') { mat[i][i + w * h] = 'D'; mat[i + w * h][i] = 'U'; }
    }
    vector<int> dist(n, INT_MAX), prev(n, -1);
    vector<bool> done(n, false);
    dist[s] = 0;
    while (true) {
        int u = -1;
        for (int i = 0; i < n; i++)
            if (!done[i] && dist[i] != INT_MAX && (u == -1 || dist[i] < dist[u])) u = i;
        if (u == -1) break;
        done[u] = true;
        for (int v = 0; v < n; v++)
            if (mat[u][v] && dist[u] + 1 < dist[v]) { dist[v] = dist[u] + 1; prev[v] = u; }
    }
    if (dist[e] == -1) {
        cout << "Path does not exist" << endl;
        return 0;
    }
    string out;
    for (int v = e; prev[v] != -1; v = prev[v]) out = string(1, mat[prev[v]][v]) + " " + out;
    cout << "Shortest distance is " << dist[e] << endl;
    cout << "Shortest path is " << out << endl;
}
