#include <iostream>
#include <string>
using namespace std;

// copied my linked list from lab 4 and changed int to x and y
class node { public: int x; int y; node* next; };
class linkedlist {
public:
    node* head = NULL;
    void insert(int x, int y) {
        node* n = new node;
        n->x = x;
        n->y = y;
        n->next = head;
        head = n;
    }
    void remove() { node* n = head; head = head->next; delete n; }
    void display() {
        for (node* n = head; n != NULL; n = n->next) cout << n->x << "," << n->y << " -> ";
        cout << "NULL" << endl;
    }
};
class mystack {
public:
    int xs[2600], ys[2600];
    linkedlist lists[2600];
    int top = -1;
    void push(int x, int y) { top++; xs[top] = x; ys[top] = y; }
    void pop() { top--; }
};

string maze[] = { "#####",
                  "#s  #",
                  "# # #",
                  "#  t#",
                  "#####" };
int rows = sizeof(maze) / sizeof(maze[0]);
int cols = maze[0].length();
mystack s;

bool canGo(int x, int y) {
    if (x < 0 || y < 0 || x > rows - 1 || y > cols - 1) return false;
    return maze[x][y] == ' ' || maze[x][y] == 't';
}

void visit(int x, int y) {
    s.push(x, y);
    cout << "Current position is " << x << "," << y << endl;
    if (maze[x][y] == 't') return;
    if (maze[x][y] != 's') maze[x][y] = '.';
    if (canGo(x - 1, y)) s.lists[s.top].insert(x - 1, y); //up
    if (canGo(x, y + 1)) s.lists[s.top].insert(x, y + 1); //right
    if (canGo(x + 1, y)) s.lists[s.top].insert(x + 1, y); //down
    if (canGo(x, y - 1)) s.lists[s.top].insert(x, y - 1); //left
    cout << "The linked list is ";
    s.lists[s.top].display();
}

int main() {
    cout << "This program will solve a maze for you." << endl << "The maze:" << endl;
    for (int i = 0; i < rows; i++) cout << maze[i] << endl;
    for (int i = 0; i < rows; i++)
        if (maze[i].find('s') != string::npos) visit(i, maze[i].find('s'));
    while (s.top != -1 && maze[s.xs[s.top]][s.ys[s.top]] != 't') {
        if (s.lists[s.top].head != NULL) {
            int x = s.lists[s.top].head->x;
            int y = s.lists[s.top].head->y;
            s.lists[s.top].remove();
            visit(x, y);
        }
        else {
            if (s.top != 0) {
                maze[s.xs[s.top]][s.ys[s.top]] = 'x';
                cout << "Have to backtrack to " << s.xs[s.top - 1] << "," << s.ys[s.top - 1] << endl;
            }
            s.pop();
        }
    }
    if (s.top == -1) cout << "Sorry, no solution was found." << endl;
    else cout << "Congratulations, the target was found." << endl;
    cout << "The maze:" << endl;
    for (int i = 0; i < rows; i++) cout << maze[i] << endl;
    //system("pause");
    return 0;
}
