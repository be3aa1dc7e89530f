// Maze assignment
// sorry for my english. I test in Visual Studio and it is working good
#include <iostream>
using namespace std;

#define HEIGHT 4
#define WIDTH 5

char Map[HEIGHT][WIDTH] = {
	{ '#','s','#','#','#' },
	{ '#',' ',' ',' ','#' },
	{ '#',' ','#','#','#' },
	{ '#',' ',' ','t','#' }
};

class Move { public: int i; int j; Move* next; };
class Place { public: int i; int j; Move* head; Move* tail; Place* down; };

class MyStack {
public:
	Place* top = NULL;
	void Push(int i, int j) { top = new Place{ i, j, NULL, NULL, top }; }
	void Pop() { Place* old = top; top = top->down; delete old; }
};

void Show() {
	for (int i = 0; i < HEIGHT; i++) {
		cout << "line " << i << " : ";
		for (int j = 0; j < WIDTH; j++) cout << Map[i][j];
		cout << endl;
	}
}

void Search(char (&M)[HEIGHT][WIDTH], int& si, int& sj, int& ti, int& tj) {
	for (int i = 0; i < HEIGHT; i++)
		for (int j = 0; j < WIDTH; j++) {
			if (M[i][j] == 's') { si = i; sj = j; }
			if (M[i][j] == 't') { ti = i; tj = j; }
		}
}

void Check(Place* p, int i, int j, const char* word) {
	if (i < 0 || j < 0 || i >= HEIGHT || j >= WIDTH) return;
	if (Map[i][j] == ' ' || Map[i][j] == 't') {
		Move* m = new Move{ i, j, NULL };
		if (p->head == NULL) p->head = m; else p->tail->next = m;
		p->tail = m;
		if (Map[i][j] == ' ') Map[i][j] = '.';
		cout << ", " << word << " is can go";
	}
}

int main() {
	int si = 0, sj = 0, ti = 0, tj = 0;
	cout << "The question is like below" << endl;
	Show();
	Search(Map, si, sj, ti, tj);
	MyStack S;
	int i = si, j = sj, flag = 0;
	while (flag == 0) {
		S.Push(i, j);
		cout << "Mouse is come to " << i << "," << j;
		if (i == ti && j == tj) { flag = 1; cout << endl; break; }
		Check(S.top, i - 1, j, "up");
		Check(S.top, i, j + 1, "right");
		Check(S.top, i + 1, j, "down");
		Check(S.top, i, j - 1, "left");
		cout << endl;
		while (S.top != NULL && S.top->head == NULL) {
			if (Map[S.top->i][S.top->j] != 's') Map[S.top->i][S.top->j] = 'x';
			S.Pop();
			if (S.top != NULL) cout << "No road!! Mouse is go back " << S.top->i << "," << S.top->j << endl;
		}
		if (S.top == NULL) { flag = 2; break; }
		Move* m = S.top->head;
		S.top->head = m->next;
		i = m->i;
		j = m->j;
		delete m;
	}
	if (flag == 1) cout << "Congratulation! Mouse is find the target ^_^" << endl;
	if (flag == 2) cout << "This maze is no have solution T_T" << endl;
	cout << "The answer is like below" << endl;
	Show();
	//system("pause");
	return 0;
}
