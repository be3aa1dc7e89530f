#include <iostream>
#include <string>
using namespace std;

struct Room {
    char type;
    Room *link[6];   // N S E W U D
    Room *cameFrom, *nextInQueue;
    int dir, steps;
};
Room *rooms = NULL;
int total;

void build() {
    int w, h, d;
    cout << "Enter width: "; cin >> w;
    cout << "Enter height: "; cin >> h;
    cout << "Enter depth: "; cin >> d;
    cout << "Enter maze below. Only rows of width " << w << " will be accepted." << endl;
    delete[] rooms;
    total = w * h * d;
    rooms = new Room[total]();
    for (int i = 0; i < total; i++) {
        Room *r = rooms + i;
        cin >> r->type;
        if (i / w % h) { r->link[0] = r - w; (r - w)->link[1] = r; }
        if (i % w) { r->link[3] = r - 1; (r - 1)->link[2] = r; }
        if (i / (w * h)) { r->link[4] = r - w * h; (r - w * h)->link[5] = r; }
    }
}

void print(Room *r) {
    if (r->steps == 0) return;
    print(r->cameFrom);
    cout << "NSEWUD"[r->dir] << " ";
}

void solve(bool withPath) {
    Room *head = NULL, *tail;
    for (int i = 0; i < total; i++) {
        rooms[i].steps = -1;
        rooms[i].nextInQueue = NULL;
        if (rooms[i].type == 'S') head = &rooms[i];
    }
    head->steps = 0;
    for (tail = head; head && head->type != 'E'; head = head->nextInQueue)
        for (int k = 0; k < 6; k++) {
            Room *n = head->link[k];
            if (!n || n->type == 'X' || n->steps >= 0) continue;
            n->steps = head->steps + 1; n->cameFrom = head; n->dir = k;
            tail->nextInQueue = n; tail = n;
        }
    if (!head) { cout << "Exit not reachable." << endl; return; }
    cout << "Optimal Path Cost: " << head->steps << endl;
    if (withPath) { cout << "Optimal Path:" << endl; print(head); cout << endl; }
}

int main() {
    build();
    string c;
    while (true) {
        cout << "\n1. Solve suboptimally\n2. Estimate optimal solution cost\n3. Solve optimally\n4. Enter new puzzle\n5. Quit\n:> ";
        if (!(cin >> c) || c == "5") break;
        if (c == "1") cout << "Use option 3." << endl;
        else if (c == "2") solve(false);
        else if (c == "3") solve(true);
        else if (c == "4") build();
    }
    cout << "Goodbye!" << endl;
}
