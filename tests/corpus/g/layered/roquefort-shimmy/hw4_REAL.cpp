// hw4, this is the one to mark
#include <iostream>
#include <string>
using namespace std;

const int BIG = 60000;
struct square {
    char letter;
    int howMany;      // how many neighbours it has
    int who[6];       // the adjacency list!!
    int which[6];
    int number;       // how far from S, -1 is dont know yet
};
square sq[BIG];
string words[6] = {"north", "south", "east", "west", "up", "down"};
int answer[BIG];

void hookUp(int a, int b, int way) {
    if (sq[a].letter != 'X' && sq[b].letter != 'X') {
        sq[a].who[sq[a].howMany] = b;
        sq[a].which[sq[a].howMany] = way;
        sq[a].howMany = sq[a].howMany + 1;
    }
}

int main() {
    int w, h, d, theEnd = 0;
    cout << "hey there. width please --> ";
    cin >> w;
    cout << "got it, " << w << ". height please --> ";
    cin >> h;
    cout << "got it, " << h << ". depth please (just put 1 if its flat) --> ";
    cin >> d;
    cout << "alright now the maze. remember S is start, E is exit, X is wall, O is floor" << endl;
    int all = w * h * d;
    for (int i = 0; i < all; i++) {
        cin >> sq[i].letter;
        sq[i].number = -1;
        if (sq[i].letter == 'S') sq[i].number = 0;
        if (sq[i].letter == 'E') theEnd = i;
    }
    int me = 0;
    for (int z = 0; z < d; z++) for (int y = 0; y < h; y++) for (int x = 0; x < w; x++) {
        if (y != 0) hookUp(me, me - w, 0);
        if (y != h - 1) hookUp(me, me + w, 1);
        if (x != w - 1) hookUp(me, me + 1, 2);
        if (x != 0) hookUp(me, me - 1, 3);
        if (z != 0) hookUp(me, me - w * h, 4);
        if (z != d - 1) hookUp(me, me + w * h, 5);
        me++;
    }
    cout << "thinking (if there is no path i will tell you)..." << endl;
    // find all the 1s, then all the 2s, and so on
    bool didSomething = true;
    for (int turn = 0; didSomething == true; turn++) {
        didSomething = false;
        for (int i = 0; i < all; i++)
            if (sq[i].number == turn)
                for (int j = 0; j < sq[i].howMany; j++)
                    if (sq[sq[i].who[j]].number == -1) {
                        sq[sq[i].who[j]].number = turn + 1;
                        didSomething = true;
                    }
    }
    int steps = sq[theEnd].number;
    if (steps == -1) {
        cout << "yeah so you are stuck, the exit cant be reached. sorry" << endl;
        return 0;
    }
    me = theEnd;
    for (int k = steps - 1; k >= 0; k--) {
        int j = 0;
        while (sq[sq[me].who[j]].number != k) j++;
        // im walking backwards so flip it
        if (sq[me].which[j] % 2 == 0) answer[k] = sq[me].which[j] + 1;
        else answer[k] = sq[me].which[j] - 1;
        me = sq[me].who[j];
    }
    cout << "it worked!! the fastest you can do it is " << steps << " step(s)" << endl;
    cout << "do you want to see them? y/n --> ";
    char yn = 'y';
    cin >> yn;
    if (yn != 'n' && yn != 'N')
        for (int k = 0; k < steps; k++) cout << "step #" << k + 1 << " is " << words[answer[k]] << endl;
    cout << "thats all, thanks for marking" << endl;
    return 0;
}
