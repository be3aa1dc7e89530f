#include <fstream>
#include <iostream>
#include <list>
#include <stack>
#include <string>
#include <vector>
using namespace std;
typedef pair<int, int> RC;

class Maze {
    vector<string> g;
    struct Step { RC at; list<RC> todo; };
    static string name(RC p) { return "{" + to_string(p.first) + "," + to_string(p.second) + "}"; }
    char& cell(RC p) { return g[p.first][p.second]; }
    void ends(RC& s, RC& t) {
        for (size_t r = 0; r < g.size(); r++) {
            if (g[r].find('s') != string::npos) s = RC(r, g[r].find('s'));
            if (g[r].find('t') != string::npos) t = RC(r, g[r].find('t'));
        }
    }
    Step make(RC p) {
        int r = p.first, c = p.second;
        Step s{p, {{r - 1, c}, {r, c + 1}, {r + 1, c}, {r, c - 1}}};
        s.todo.remove_if([&](RC q) {
            return q.first < 0 || q.second < 0 || q.first >= (int)g.size() || q.second >= (int)g[0].size() ||
                   (cell(q) != ' ' && cell(q) != 't');
        });
        return s;
    }
public:
    bool load(const string& file) {
        ifstream in(file);
        int r, c;
        string rest;
        if (!(in >> r >> c)) return false;
        getline(in, rest);
        g.assign(r, "");
        for (string& row : g) {
            getline(in, row);
            if (!row.empty() && row.back() == '\r') row.pop_back();
            row.resize(c, ' ');
        }
        return true;
    }
    void print() { for (auto& row : g) cout << "   " << row << endl; }
    bool solve() {
        RC s, t;
        ends(s, t);
        stack<Step> st;
        st.push(make(s));
        while (!st.empty()) {
            Step& k = st.top();
            cout << " * " << name(k.at);
            if (k.at == t) { cout << " is the exit" << endl; return true; }
            if (k.at != s) cell(k.at) = k.todo.empty() ? 'x' : '.';
            if (k.todo.empty()) { cout << " has nothing left, pop" << endl; st.pop(); continue; }
            RC n = k.todo.front();
            k.todo.pop_front();
            cout << " tries " << name(n) << ", keeps " << k.todo.size() << " for later" << endl;
            st.push(make(n));
        }
        return false;
    }
};

int main() {
    string choice, file;
    for (;;) {
        cout << "╔══════════════════════╗\n║ 1. About             ║\n║ 2. Solve a maze file ║\n"
                "║ 3. Exit              ║\n╚══════════════════════╝\nYour choice: ";
        if (!(cin >> choice) || choice == "3") break;
        if (choice == "1") cout << "Depth first maze solver, version 1.2\n";
        else if (choice == "2") {
            cout << "File name: ";
            getline(cin >> ws, file);
            Maze m;
            if (!m.load(file)) { cout << "Cannot read " << file << endl; continue; }
            cout << "\nOriginal maze\n";
            m.print();
            bool ok = m.solve();
            cout << (ok ? "A route exists.\n" : "No route exists.\n") << "Maze after the search\n";
            m.print();
        } else cout << "Please type 1, 2 or 3.\n";
    }
    cout << "Goodbye!\n";
}
