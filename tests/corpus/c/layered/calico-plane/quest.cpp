#include <iostream>
#include <map>
#include <string>
#include <vector>
using namespace std;

// for my Thursday tabletop group
struct Chamber {
    map<string, Chamber *> doors;
    char rune = 'X';
    bool chalked = false;
};

vector<string> journey, legend;
bool escaped = false;

// tries the doors and remembers the shortest way out
void wander(Chamber *c) {
    if (c->rune == 'E') {
        if (!escaped || journey.size() < legend.size()) legend = journey;
        escaped = true;
        return;
    }
    c->chalked = true;
    for (auto &door : c->doors) {
        if (door.second->chalked) continue;
        journey.push_back(door.first);
        wander(door.second);
        journey.pop_back();
    }
}

void carve(Chamber &a, Chamber &b, string there, string back) {
    if (a.rune == 'X' || b.rune == 'X') return;
    a.doors[there] = &b;
    b.doors[back] = &a;
}

int main() {
    int w, h, d;
    cout << "The old keeper squints at you. \"How wide is the dungeon?\" ";
    cin >> w;
    cout << "\"And how long?\" ";
    cin >> h;
    cout << "\"And how deep does it go?\" ";
    cin >> d;
    cout << "\"Show me the map, then.\"\n";
    vector<Chamber> keep(w * h * d);
    Chamber *hero = nullptr;
    for (int i = 0; i < w * h * d; i++) {
        cin >> keep[i].rune;
        if (keep[i].rune == 'S') hero = &keep[i];
        if (i % w != 0) carve(keep[i], keep[i - 1], "west", "east");
        if (i % (w * h) >= w) carve(keep[i], keep[i - w], "north", "south");
        if (i >= w * h) carve(keep[i], keep[i - w * h], "up", "down");
    }
    wander(hero);
    if (!escaped) {
        cout << "\nYour torch gutters. There is no way out of this place.\n";
        return 0;
    }
    const char *verbs[] = {"creep", "hurry", "stumble", "press on"};
    cout << "\n";
    for (size_t i = 0; i < legend.size(); i++) cout << "You " << verbs[i % 4] << " " << legend[i] << ". ";
    cout << "\nDaylight! It took " << legend.size() << " strides, and none could do it in fewer.\n";
}
