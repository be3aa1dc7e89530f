#include <iostream>
#include <fstream>
#include <iomanip>
#include <stack>
using namespace std;

const bool DEBUG = true;

struct Dir { int row, col; Dir* next; };
struct Room { int row, col; Dir* dirs; };

char** m;
int numRows, numCols;

void show() {
    cout << "   ";
    for (int c = 0; c < numCols; c++) cout << setw(3) << c;
    cout << endl;
    for (int r = 0; r < numRows; r++) {
        cout << setw(3) << r;
        for (int c = 0; c < numCols; c++) cout << setw(3) << m[r][c];
        cout << endl;
    }
}

// inserting at the front so go through the directions backwards
Room makeRoom(int r, int c) {
    Room room = {r, c, nullptr};
    int off[4][2] = {{-1,0},{0,1},{1,0},{0,-1}};
    for (int k = 3; k >= 0; k--) {
        int a = r + off[k][0], b = c + off[k][1];
        if (a >= 0 && a < numRows && b >= 0 && b < numCols && (m[a][b] == ' ' || m[a][b] == 't'))
            room.dirs = new Dir{a, b, room.dirs};
    }
    cout << "PUSH [" << r << "," << c << "]   moves: ";
    for (Dir* d = room.dirs; d; d = d->next) cout << "[" << d->row << "," << d->col << "] -> ";
    cout << "NULL" << endl;
    return room;
}

int main() {
    string file, line;
    ifstream in;
    cout << "Which maze do you want to solve? (eg. maze1.txt) ";
    getline(cin, file);
    in.open(file);
    if (!in.is_open()) { cerr << "ERROR opening " << file << endl; return -1; }
    in >> numRows >> numCols;
    getline(in, line);
    if (DEBUG) cout << "\n[debug] rows=" << numRows << " cols=" << numCols << endl;
    int sr = 0, sc = 0, tr = 0, tc = 0;
    m = new char*[numRows];
    for (int r = 0; r < numRows; r++) {
        m[r] = new char[numCols];
        getline(in, line);
        for (int c = 0; c < numCols; c++) {
            m[r][c] = c < (int)line.length() ? line[c] : ' ';
            if (m[r][c] == 's') { sr = r; sc = c; }
            if (m[r][c] == 't') { tr = r; tc = c; }
        }
    }
    cout << "THE QUESTION" << endl; show();
    cout << "THE STEPS" << endl;
    stack<Room> rooms;
    rooms.push(makeRoom(sr, sc));
    while (!rooms.empty()) {
        Dir* d = rooms.top().dirs;
        if (d == nullptr) {
            Room dead = rooms.top(); rooms.pop();
            cout << "POP  [" << dead.row << "," << dead.col << "]";
            if (!rooms.empty()) {
                m[dead.row][dead.col] = 'x';
                cout << "   backtrack to [" << rooms.top().row << "," << rooms.top().col << "]";
            }
            cout << endl;
            continue;
        }
        rooms.top().dirs = d->next;
        if (d->row == tr && d->col == tc) { cout << "PUSH [" << tr << "," << tc << "]   target found" << endl; break; }
        if (m[d->row][d->col] == ' ') { m[d->row][d->col] = '.'; rooms.push(makeRoom(d->row, d->col)); }
        delete d;
    }
    if (rooms.empty()) cout << "Stack is empty, no solution" << endl;
    cout << "THE RESULT" << endl; show();
}
