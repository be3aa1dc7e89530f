// Maze.cpp : This file contains the 'main' function. Program execution begins and ends there.
//
#include <iostream>
using namespace std;

const int ROW = 8;
const int COL = 7;

class Node {
public:
	int x, y;
	Node* next;
	Node(int a, int b) { x = a; y = b; next = NULL; }
};

class MoveList {
public:
	int x, y;	// the visiting node
	Node* head; Node* tail;
	MoveList* under;
	MoveList(int a, int b) { x = a; y = b; head = tail = NULL; }
	void insert(int a, int b) {
		Node* n = new Node(a, b);
		if (head == NULL) head = tail = n;
		else { tail->next = n; tail = n; }
	}
	void display() {
		cout << "{ ";
		for (Node* p = head; p != NULL; p = p->next) {
			cout << "(" << p->x << ", " << p->y << ") ";
		}
		cout << "}" << endl;
	}
};

class Stack {
public:
	MoveList* top = NULL;
	void push(MoveList* l) { l->under = top; top = l; }
	void pop() { top = top->under; }
};

void printMaze(char maze[ROW][COL]) {
	cout << "  ";
	for (int j = 0; j < COL; j++) cout << j << " ";
	cout << endl;
	for (int i = 0; i < ROW; i++) {
		cout << i << " ";
		for (int j = 0; j < COL; j++) cout << maze[i][j] << " ";
		cout << endl;
	}
}

void getPosition(char(&maze)[ROW][COL], int& sx, int& sy, int& tx, int& ty) {
	for (int i = 0; i < ROW; i++)
		for (int j = 0; j < COL; j++)
			switch (maze[i][j]) {
			case 's': sx = i; sy = j; break;
			case 't': tx = i; ty = j; break;
			}
}

bool canGo(char maze[ROW][COL], int x, int y) {
	if (x < 0 || x >= ROW || y < 0 || y >= COL) return false;
	return maze[x][y] == ' ' || maze[x][y] == 't';
}

int main()
{
	char maze[ROW][COL] = {
		{'s','#',' ',' ',' ',' ',' '},
		{' ','#','#',' ','#','#',' '},
		{' ','#','#',' ','#','#','#'},
		{' ',' ',' ',' ',' ',' ',' '},
		{'#','#','#',' ','#','#','#'},
		{' ',' ','#',' ',' ',' ','#'},
		{'#',' ',' ',' ','#',' ',' '},
		{'t',' ','#',' ','#','#',' '} };
	int x, y, tx, ty;
	getPosition(maze, x, y, tx, ty);
	cout << "*********************\n*    MAZE SOLVER    *\n*********************" << endl;
	printMaze(maze);
	cout << "Starting point: (" << x << ", " << y << ")\nTarget: (" << tx << ", " << ty << ")" << endl;
	Stack s;
	while (x != tx || y != ty) {
		MoveList* l = new MoveList(x, y);
		if (canGo(maze, x - 1, y)) l->insert(x - 1, y);
		if (canGo(maze, x, y + 1)) l->insert(x, y + 1);
		if (canGo(maze, x + 1, y)) l->insert(x + 1, y);
		if (canGo(maze, x, y - 1)) l->insert(x, y - 1);
		s.push(l);
		cout << "Visit (" << x << ", " << y << ") => "; l->display();
		if (maze[x][y] != 's') maze[x][y] = '.';
		while (s.top->head == NULL) {
			if (s.top->under == NULL) {
				cout << "No possible move, cannot backtrack anymore" << endl << "No solution" << endl;
				printMaze(maze);
				return 0;
			}
			maze[s.top->x][s.top->y] = 'x';
			s.pop();
			cout << "No possible move, backtrack to (" << s.top->x << ", " << s.top->y << ")" << endl;
			cout << "Re-visit (" << s.top->x << ", " << s.top->y << ") => "; s.top->display();
		}
		x = s.top->head->x; y = s.top->head->y;
		s.top->head = s.top->head->next;
		cout << "Next move (" << x << ", " << y << "), updated list: "; s.top->display();
	}
	cout << "Visit (" << x << ", " << y << ") => Goal!" << endl;
	printMaze(maze);
	cin.get();
	return 0;
}

// Run program: Ctrl + F5 or Debug > Start Without Debugging menu
