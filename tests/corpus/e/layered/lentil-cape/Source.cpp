#include <iostream>
#include <string>
using namespace std;

// sorry for the english, is not my first language
string picture[12][60];
int adjList[43200][6], howMany[43200];
int steps[43200], father[43200];

int number(int a, int b, int c) { return a * 3600 + b * 60 + c; }

void put(int a, int b, int c, int a2, int b2, int c2) {
    if (picture[a2][b2][c2] == 'X') return;
    adjList[number(a, b, c)][howMany[number(a, b, c)]] = number(a2, b2, c2);
    howMany[number(a, b, c)] = howMany[number(a, b, c)] + 1;
}

void speak(int n) {
    if (steps[n] == 0) return;
    speak(father[n]);
    int x = n - father[n];
    cout << "  please you walk to ";
    if (x == 1) cout << "east";
    if (x == -1) cout << "west";
    if (x == 60) cout << "south";
    if (x == -60) cout << "north";
    if (x == 3600) cout << "down";
    if (x == -3600) cout << "up";
    cout << endl;
}

int main() {
    int w, h, d, s = 0, e = 0, turn, something;
    string reply;
beginning:
    cout << "Dear user, give me the wide of labyrinth: "; cin >> w;
    cout << "Give me the high: "; cin >> h;
    cout << "Give me the deep: "; cin >> d;
    for (int a = 0; a < d; a++) {
        cout << "Now write the floor " << a + 1 << " of " << d << endl;
        for (int b = 0; b < h; b++) cin >> picture[a][b];
    }
    for (int i = 0; i < 43200; i++) { howMany[i] = 0; steps[i] = -1; }
    cout << "I understand this:" << endl;
    for (int a = 0; a < d; a++) {
        for (int b = 0; b < h; b++) {
            cout << "    " << picture[a][b] << endl;
            for (int c = 0; c < w; c++) {
                if (picture[a][b][c] == 'S') s = number(a, b, c);
                if (picture[a][b][c] == 'E') e = number(a, b, c);
                if (picture[a][b][c] != 'X') {
                    if (c != 0) put(a, b, c, a, b, c - 1);
                    if (c != w - 1) put(a, b, c, a, b, c + 1);
                    if (b != 0) put(a, b, c, a, b - 1, c);
                    if (b != h - 1) put(a, b, c, a, b + 1, c);
                    if (a != 0) put(a, b, c, a - 1, b, c);
                    if (a != d - 1) put(a, b, c, a + 1, b, c);
                }
            }
        }
        cout << endl;
    }
    steps[s] = 0;
    turn = 0;
    do {
        something = 0;
        for (int i = 0; i < d * 3600; i++)
            if (steps[i] == turn)
                for (int j = 0; j < howMany[i]; j++)
                    if (steps[adjList[i][j]] == -1) {
                        steps[adjList[i][j]] = turn + 1;
                        father[adjList[i][j]] = i;
                        something = 1;
                    }
        turn++;
    } while (something == 1);
    if (steps[e] == -1) cout << "Bad news, is not possible arrive to the exit." << endl;
    else {
        cout << "Good news, the more short way have " << steps[e] << " movements." << endl;
        speak(e);
    }
    cout << "You want one more? write 1 for yes, 0 for no: ";
    if (cin >> reply && reply == "1") goto beginning;
    cout << "Finish. Thanks for correct my homework" << endl;
    //system("pause");
    return 0;
}
