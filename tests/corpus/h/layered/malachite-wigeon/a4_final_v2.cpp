#include <iostream>
#include <vector>
#include <string>
#include <unordered_map>
using namespace std;

class MazeGraph {
    unordered_map<int, vector<pair<char, int> > > adj;
    int s, e;
public:
    void read() {
        int w, h, d;
        adj.clear();
        cout << "Enter width: "; cin >> w;
        cout << "Enter height: "; cin >> h;
        cout << "Enter depth: "; cin >> d;
        cout << "Enter maze below. Only rows of width " << w << " will be accepted.\n";
        for (int row = 0; row < h * d; row++) {
            string t; cin >> t;
            if ((int)t.size() != w && cin) { row--; continue; }
            for (int x = 0; x < w; x++) {
                if (t[x] == 'X') continue;
                int v = row * w + x;
                adj[v].clear();
                if (t[x] == 'S') s = v;
                if (t[x] == 'E') e = v;
                if (x > 0) join(v, v - 1, "WE");
                if (row % h > 0) join(v, v - w, "NS");
                join(v, v - w * h, "UD");
            }
        }
        cerr << "vertices: " << adj.size() << endl; // remove later
    }
    void join(int a, int b, const char* l) {
        if (adj.find(b) == adj.end()) return;
        adj[a].emplace_back(l[0], b);
        adj[b].emplace_back(l[1], a);
    }
    void solve() {
        unordered_map<int, string> way{{s, ""}};
        vector<int> order{s};
        for (unsigned i = 0; i < order.size(); i++)
            for (auto& p : adj[order[i]])
                if (!way.count(p.second)) {
                    string longer = way[order[i]] + p.first;
                    way[p.second] = longer;
                    order.push_back(p.second);
                }
        if (!way.count(e)) { cout << "Exit not reachable\n"; return; }
        cout << "Optimal path cost: " << way[e].size() << "\nOptimal path: ";
        for (unsigned i = 0; i < way[e].size(); i++) cout << way[e][i] << (i % 20 == 19 ? "\n" : " ");
        cout << "\n";
    }
};

int main() {
    MazeGraph g;
    g.read();
    int c;
    do {
        cout << "+---------------------+\n| 1 | Solve optimally |\n| 2 | New puzzle      |\n| 0 | Quit            |\n+---------------------+\nChoice: ";
        c = 0;
        cin >> c;
        if (c == 1) g.solve();
        if (c == 2) g.read();
    } while (c);
}
