#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

// one square of the maze. nextTo is my adjacency list
struct Square {
    int x, y, z;
    char what;
    bool seen;
    int cameFrom;
    vector<int> nextTo;
};
vector<Square> all;

int apart(Square& a, Square& b) { return abs(a.x - b.x) + abs(a.y - b.y) + abs(a.z - b.z); }

int tell(int i) {   // recursion!!! prints the earlier moves first
    if (all[i].cameFrom == -1) return 0;
    int before = tell(all[i].cameFrom);
    Square &a = all[all[i].cameFrom], &b = all[i];
    if (b.x > a.x) cout << "[E]";
    if (b.x < a.x) cout << "[W]";
    if (b.y > a.y) cout << "[S]";
    if (b.y < a.y) cout << "[N]";
    if (b.z > a.z) cout << "[D]";
    if (b.z < a.z) cout << "[U]";
    return before + 1;
}

int main() {
    int w, h, d, s = 0, e = 0;
    cout << "Hello professor! (or TA)" << endl << "Give me the width: ";
    cin >> w;
    cout << "Give me the height: ";
    cin >> h;
    cout << "Give me the depth: ";
    cin >> d;
    cout << "And now the maze itself:" << endl;
    for (int z = 0; z < d; z++)
        for (int y = 0; y < h; y++)
            for (int x = 0; x < w; x++) {
                char c;
                cin >> c;
                if (c == 'S') s = all.size();
                if (c == 'E') e = all.size();
                if (c != 'X') all.push_back({x, y, z, c, false, -1, {}});
            }
    for (size_t i = 0; i < all.size(); i++)
        for (size_t j = i + 1; j < all.size() && j <= i + w * h; j++)
            if (apart(all[i], all[j]) == 1) { all[i].nextTo.push_back(j); all[j].nextTo.push_back(i); }
    cout << "If there were no walls my guess would be " << apart(all[s], all[e]) << "." << endl;
    cout << "Doing BFS now, fingers crossed..." << endl;
    vector<int> myQueue;
    myQueue.push_back(s);
    all[s].seen = true;
    while (myQueue.size() != 0) {
        int cur = myQueue.back();
        myQueue.pop_back();
        for (int n : all[cur].nextTo)
            if (all[n].seen == false) { all[n].seen = true; all[n].cameFrom = cur; myQueue.push_back(n); }
    }
    if (all[e].seen == true) {
        cout << "The fastest way is: ";
        int steps = tell(e);
        cout << endl << "which costs " << steps << ". Phew!" << endl;
    } else
        cout << "Nope, there is no way to the exit in this one." << endl;
    return 0;
}
