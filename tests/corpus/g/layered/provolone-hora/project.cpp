#include <algorithm>
#include <deque>
#include <iostream>
#include <map>
#include <set>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

typedef tuple<int, int, int> Cell;
map<Cell, vector<Cell>> graph;
Cell entrance, goal;

void getMaze() {
    int cols = 0, rows = 0, floors = 0;
    cout << "Number of columns (width)....: "; cin >> cols;
    cout << "Number of rows (height)......: "; cin >> rows;
    cout << "Number of floors (depth).....: "; cin >> floors;
    cout << "Layout:" << endl;
    graph.clear();
    for (int f = 0; f < floors; f++)
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols; c++) {
                char ch;
                cin >> ch;
                if (ch == 'X') continue;
                Cell me(f, r, c);
                graph[me];
                if (ch == 'S') entrance = me;
                if (ch == 'E') goal = me;
                for (Cell o : {Cell(f - 1, r, c), Cell(f, r - 1, c), Cell(f, r, c - 1)})
                    if (graph.count(o)) { graph[me].push_back(o); graph[o].push_back(me); }
            }
}

vector<Cell> findPath() {
    deque<vector<Cell>> paths{{entrance}};
    set<Cell> used{entrance};
    for (; !paths.empty(); paths.pop_front()) {
        vector<Cell> p = paths.front();
        if (p.back() == goal) return p;
        for (Cell n : graph[p.back()])
            if (used.insert(n).second) { paths.push_back(p); paths.back().push_back(n); }
    }
    return {};
}

int main() {
    getMaze();
    string word;
    while (true) {
        cout << "Type PATH to solve, NEW for another maze, or DONE: ";
        if (!(cin >> word)) break;
        transform(word.begin(), word.end(), word.begin(), ::toupper);
        if (word == "DONE") break;
        if (word == "NEW") getMaze();
        if (word != "PATH") continue;
        vector<Cell> p = findPath();
        if (p.empty()) { cout << "This maze has no solution." << endl; continue; }
        cout << "Steps needed.................: " << p.size() << endl;
        cout << "Directions...................:";
        for (size_t i = 1; i < p.size(); i++) {
            bool more = p[i] > p[i - 1];
            if (get<0>(p[i]) != get<0>(p[i - 1])) cout << (more ? " d" : " u");
            else if (get<1>(p[i]) != get<1>(p[i - 1])) cout << (more ? " s" : " n");
            else cout << (more ? " e" : " w");
        }
        cout << endl;
    }
}
