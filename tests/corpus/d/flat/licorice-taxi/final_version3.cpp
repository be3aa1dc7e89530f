#include <iostream>
#include <string>
using namespace std;

// sorry for the globals, it did not compile when I put them in main
const int height = 5;
const int width = 6;
string maze[height] = {
    "s  ###",
    "## # t",
    "   # #",
    " #   #",
    " #####"};
bool been[60][60];

struct node { int a; int b; node* next; };

// my stack
int stackA[3600];
int stackB[3600];
node* stackList[3600];
int howMany = 0;

void showIt() {
    for (int i = 0; i < height; i++) {
        cout << "line " << i << " -> " << maze[i] << endl;
    }
}

void check(int a, int b) {
    if (a >= 0 && a < height && b >= 0 && b < width) {
        if (maze[a][b] != '#' && been[a][b] == false) {
            been[a][b] = true;
            node* n = new node;
            n->a = a;
            n->b = b;
            n->next = NULL;
            if (stackList[howMany] == NULL) {
                stackList[howMany] = n;
            } else {
                node* temp = stackList[howMany];
                while (temp->next != NULL) temp = temp->next;
                temp->next = n;
            }
            cout << "    hmm " << a << "," << b << " looks possible" << endl;
        }
    }
}

void push(int a, int b) {
    cout << "ok so I walk to " << a << "," << b << " and look around" << endl;
    been[a][b] = true;
    stackA[howMany] = a;
    stackB[howMany] = b;
    stackList[howMany] = NULL;
    check(a - 1, b); // up
    check(a, b + 1); // right
    check(a + 1, b); // down
    check(a, b - 1); // left
    howMany++;
}

void pop() { howMany--; }

int main() {
    cout << "***** WELCOME TO THE AMAZEING SOLVER (haha) *****" << endl;
    showIt();
    for (int i = 0; i < height; i++)
        for (int j = 0; j < width; j++)
            if (maze[i][j] == 's') push(i, j);
    int win = 0;
    while (howMany != 0 && win == 0) {
        node* first = stackList[howMany - 1];
        if (first == NULL) {
            if (howMany > 1) {
                maze[stackA[howMany - 1]][stackB[howMany - 1]] = 'x';
                cout << "nothing here, going back to " << stackA[howMany - 2] << "," << stackB[howMany - 2] << endl;
            }
            pop();
        } else {
            stackList[howMany - 1] = first->next;
            if (maze[first->a][first->b] == 't') {
                cout << "ok so I walk to " << first->a << "," << first->b << " and YES it is the target" << endl;
                win = 1;
            } else {
                maze[first->a][first->b] = '.';
                push(first->a, first->b);
            }
        }
    }
    if (win == 0) cout << "I tried everything, there is no solution, it is not my fault" << endl;
    cout << "the maze is now like this" << endl;
    showIt();
    return 0;
}
