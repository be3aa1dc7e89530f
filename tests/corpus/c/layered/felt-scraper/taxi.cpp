#include <cstdio>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

class Meter {
    int w, h, d;
    string town;
    vector<vector<int>> streets;

public:
    void read() {
        cout << "W? "; cin >> w;
        cout << "H? "; cin >> h;
        cout << "D? "; cin >> d;
        cout << "Map?" << endl;
        town.resize(w * h * d);
        for (char &c : town) cin >> c;
        streets.resize(town.size());
        int gap[3] = {1, w, w * h}, len[3] = {w, h, d};
        for (int i = 0; i < (int)town.size(); i++)
            for (int a = 0; a < 3; a++)
                if (i / gap[a] % len[a] + 1 < len[a] && town[i] != 'X' && town[i + gap[a]] != 'X') {
                    streets[i].push_back(i + gap[a]);
                    streets[i + gap[a]].push_back(i);
                }
    }

    vector<int> drive() {
        vector<bool> been(town.size());
        queue<vector<int>> cabs;
        int rank = town.find('S');
        cabs.push({rank});
        been[rank] = true;
        for (; !cabs.empty(); cabs.pop()) {
            vector<int> trip = cabs.front();
            if (town[trip.back()] == 'E') return trip;
            for (int n : streets[trip.back()])
                if (!been[n]) {
                    been[n] = true;
                    cabs.push(trip);
                    cabs.back().push_back(n);
                }
        }
        return {};
    }

    void receipt(const vector<int> &trip) {
        puts("------- MAZE CABS -------");
        if (trip.empty()) puts("NO ROUTE - NO CHARGE");
        else {
            for (size_t i = 1; i < trip.size(); i++) {
                int j = trip[i] - trip[i - 1];
                puts(j == w * h ? "  DOWN" : j == -w * h ? "  UP" : j == w ? "  SOUTH" : j == -w ? "  NORTH" : j == 1 ? "  EAST" : "  WEST");
            }
            printf("STEPS ............. %5zu\n", trip.size());
        }
        puts("--- PLEASE CALL AGAIN ---");
    }
};

int main() {
    Meter m;
    m.read();
    m.receipt(m.drive());
}
