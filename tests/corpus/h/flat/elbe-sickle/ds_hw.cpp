#include <iostream>
#include <string>
using namespace std;

string M[] = {"s#     "," ## ## "," ## ###","       ","### ###","  #   #","#   #  ","t # ## "};
const int RS = 8, CS = 7;

struct Cell
{
	int r, c;
	Cell *sibling;  // next in move list
	Cell *child;    // head of my move list
	Cell *parent;   // next in stack
};
Cell *stackTop = NULL;
void push(Cell *c) { c->parent = stackTop; stackTop = c; }
void pop() { stackTop = stackTop->parent; }

ostream &operator<<(ostream &o, Cell *c) { return o << "(" << c->r << "," << c->c << ")"; }
void moves(Cell *c)
{
	cout << "{ ";
	for (c = c->child; c; c = c->sibling) cout << c << " ";
	cout << "}" << endl;
}
void link(Cell *c, int r, int k)
{
	if (r >= 0 && r < RS && k >= 0 && k < CS && (M[r][k] == ' ' || M[r][k] == 't'))
		c->child = new Cell{r, k, c->child, NULL, NULL};
}
void findStartEnd(Cell &s, Cell &t)
{
	for (int r = 0; r < RS; r++)
		for (int c = 0; c < CS; c++)
			if (M[r][c] == 's') { s.r = r; s.c = c; }
			else if (M[r][c] == 't') { t.r = r; t.c = c; }
}
int main()
{
	Cell s = {}, t = {};
	findStartEnd(s, t);
	cout << "Start " << &s << " Target " << &t << endl;
	push(&s);
	Cell *last = NULL;
	while (stackTop)
	{
		Cell *c = stackTop;
		if (c->r == t.r && c->c == t.c) { cout << "Visit " << c << " => Goal!" << endl; break; }
		if (c->parent == last)
		{
			link(c, c->r, c->c - 1); link(c, c->r + 1, c->c); link(c, c->r, c->c + 1); link(c, c->r - 1, c->c);
			cout << "Visit ";
		}
		else cout << "Re-visit ";
		cout << c << " => "; moves(c);
		last = c;
		if (c != &s) M[c->r][c->c] = c->child ? '.' : 'x';
		if (c->child)
		{
			push(c->child);
			c->child = c->child->sibling;
			cout << "Next move " << stackTop << ", updated list: "; moves(c);
		}
		else
		{
			pop();
			if (stackTop) cout << "No possible move, backtrack to " << stackTop << endl;
			else cout << "No solution" << endl;
		}
	}
	cout << "Final result" << endl << "  0123456" << endl;
	for (int r = 0; r < RS; r++) cout << r << " " << M[r] << endl;
}
