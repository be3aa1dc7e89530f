// Mechanical engineering, year 1. I think of it like a robot.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

vector<string> easy = {"#s##", "# ##", "# ##", "#t##"};
vector<string> medium = {"#s##", "# # ", "t   ", "# # "};
vector<string> hard = {"s#     ", " ## ## ", " ## ###", "       ", "### ###", "  #   #", "#   #  ", "t # ## "};

class Waypoint {
public:
    int R, C;
    string sensors;   // U R D L that are still free
    Waypoint *previous;
};

class Robot {
public:
    vector<string> floor;
    Waypoint *memory = nullptr;   // stack

    void Display() {
        for (int i = 0; i < (int)floor.size(); i++) cout << "   * " << floor[i] << " *" << endl;
    }
    void Scan(vector<string> &f, int &sr, int &sc, int &tr, int &tc) {
        for (int i = 0; i < (int)f.size(); i++)
            for (int j = 0; j < (int)f[i].size(); j++) {
                if (f[i][j] == 's') { sr = i; sc = j; }
                if (f[i][j] == 't') { tr = i; tc = j; }
            }
    }
    bool Free(int r, int c) {
        if (r < 0 or c < 0 or r >= (int)floor.size() or c >= (int)floor[0].size()) return false;
        return floor[r][c] == ' ' or floor[r][c] == 't';
    }
    void Push(int r, int c) {
        memory = new Waypoint{r, c, "", memory};
        if (Free(r - 1, c)) memory->sensors += "U";
        if (Free(r, c + 1)) memory->sensors += "R";
        if (Free(r + 1, c)) memory->sensors += "D";
        if (Free(r, c - 1)) memory->sensors += "L";
    }
    void Pop() { Waypoint *old = memory; memory = old->previous; delete old; }
    void Mission() {
        int sr = 0, sc = 0, tr = 0, tc = 0;
        cout << "Floor plan loaded." << endl;
        Display();
        Scan(floor, sr, sc, tr, tc);
        Push(sr, sc);
        while (memory != nullptr) {
            int r = memory->R, c = memory->C;
            cout << "BEEP  R" << r << "C" << c;
            if (r == tr and c == tc) { cout << "  MISSION COMPLETE" << endl; break; }
            cout << "  free=[" << memory->sensors << "]";
            if (memory->sensors == "") {
                cout << "  reverse gear" << endl;
                floor[r][c] = 'x';
                Pop();
            } else {
                char d = memory->sensors[0];
                memory->sensors.erase(0, 1);
                cout << "  drive " << d << endl;
                if (floor[r][c] != 's') floor[r][c] = '.';
                Push(r + (d == 'D') - (d == 'U'), c + (d == 'R') - (d == 'L'));
            }
        }
        if (memory == nullptr) cout << "MISSION FAILED, target not accessible" << endl;
        Display();
    }
};

int main() {
    char option;
    do {
        cout << "\nSelect difficulty\n  a) easy\n  b) medium\n  c) hard\n  z) power off\n>> ";
        if (!(cin >> option)) break;
        Robot bot;
        if (option == 'a') bot.floor = easy;
        else if (option == 'b') bot.floor = medium;
        else if (option == 'c') bot.floor = hard;
        else continue;
        bot.Mission();
    } while (option != 'z');
    return 0;
}
