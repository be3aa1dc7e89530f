/* Maze Solver v7 (the one that compiles)
   I am a nurse so the steps are written like patient notes, hope that is OK */
#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Option { int down, across; Option *next; };
struct Note { int down, across; Option *options; Note *older; };

vector<string> ward;
Note *newest = NULL;

void showWard(string when) {
    cout << "Chart " << when << ":" << endl;
    for (unsigned i = 0; i < ward.size(); i++) cout << "  " << i << " | " << ward[i] << endl;
}

void findLetter(vector<string> &w, char letter, int &down, int &across) {
    for (unsigned i = 0; i < w.size(); i++)
        for (unsigned j = 0; j < w[i].size(); j++)
            if (w[i][j] == letter) { down = i; across = j; }
}

void consider(int d, int a) {
    if (ward[d][a] == '#' || ward[d][a] == '.' || ward[d][a] == 'x' || ward[d][a] == 's') return;
    Option **end = &newest->options;
    while (*end != NULL) end = &(*end)->next;
    *end = new Option{d, a, NULL};
    cout << " " << d << "-" << a;
}

void admit(int d, int a) {
    newest = new Note{d, a, NULL, newest};
    if (ward[d][a] == ' ') ward[d][a] = '.';
    cout << "Seen at " << d << "-" << a << ". Plan:";
    if (d - 1 >= 0) consider(d - 1, a);
    if (a + 1 < (int)ward[0].size()) consider(d, a + 1);
    if (d + 1 < (int)ward.size()) consider(d + 1, a);
    if (a - 1 > 0) consider(d, a - 1);
    if (newest->options == NULL) cout << " nil";
    cout << endl;
}

int main() {
    vector<string> wardA = {"#s##", "#   ", "# ##", "#t##"};
    vector<string> wardB = {"s   # ", "### # ", "#     ", "# ## #", "#t#   "};
    char which = 'A';
    cout << "Which maze would you like, A (small) or B (bigger)? ";
    cin >> which;
    if (which == 'B' || which == 'b') ward = wardB;
    else ward = wardA;
    cout << "Thank you." << endl;
    showWard("on arrival");
    int sd = 0, sa = 0, td = 0, ta = 0;
    findLetter(ward, 's', sd, sa);
    findLetter(ward, 't', td, ta);
    admit(sd, sa);
    string outcome = "no route to the target";
    while (newest != NULL) {
        Option *o = newest->options;
        if (o == NULL) {
            Note *done = newest;
            newest = newest->older;
            if (newest != NULL) {
                ward[done->down][done->across] = 'x';
                cout << "No progress. Returned to " << newest->down << "-" << newest->across << " for review." << endl;
            }
            delete done;
        } else if (o->down == td && o->across == ta) {
            cout << "Seen at " << td << "-" << ta << ". Discharged." << endl;
            outcome = "target reached";
            break;
        } else {
            newest->options = o->next;
            admit(o->down, o->across);
            delete o;
        }
    }
    cout << "Outcome: " << outcome << endl;
    showWard("on leaving");
    return 0;
}
