#include "Graph.h"
#include <iomanip>
#include <iostream>
using namespace std;

static void item(const string &what, const string &amount) {
    cout << "| " << left << setfill('.') << setw(20) << what << right << setw(6) << amount << " |\n";
}

int main() {
    int w, h, d;
    cout << "MAZE METRO TICKET MACHINE (every step costs 1)\nWidth: ";
    cin >> w;
    cout << "Height: ";
    cin >> h;
    cout << "Depth: ";
    cin >> d;
    cout << "Insert map:\n";
    vector<string> m(h * d);
    for (string &r : m) cin >> r;
    Graph g(w * h * d);
    int s = 0, e = 0;
    for (int r = 0; r < h * d; r++)
        for (int c = 0; c < w; c++) {
            int id = r * w + c;
            if (m[r][c] == 'X') continue;
            if (m[r][c] == 'S') s = id;
            if (m[r][c] == 'E') e = id;
            if (r % h != 0 && m[r - 1][c] != 'X') g.add(id, id - w, "Northbound");
            if ((r + 1) % h != 0 && m[r + 1][c] != 'X') g.add(id, id + w, "Southbound");
            if (c != 0 && m[r][c - 1] != 'X') g.add(id, id - 1, "Westbound");
            if (c + 1 != w && m[r][c + 1] != 'X') g.add(id, id + 1, "Eastbound");
            if (r >= h && m[r - h][c] != 'X') g.add(id, id - w * h, "Escalator up");
            if (r + h < h * d && m[r + h][c] != 'X') g.add(id, id + w * h, "Escalator down");
        }
    vector<string> rides;
    string tear(30, '~');
    cout << tear << "\n";
    if (g.cheapest(s, e, rides)) {
        for (const string &r : rides) item(r, "1");
        item("TOTAL", to_string(rides.size()));
    } else {
        item("NO PATH TO EXIT", "VOID");
    }
    cout << tear << "\nPlease take your receipt.\n";
}
