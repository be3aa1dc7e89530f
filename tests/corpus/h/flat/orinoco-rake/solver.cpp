#include <iostream>
#include <fstream>
#include <sstream>
#include <memory>
using namespace std;

struct Mv { int r, c; shared_ptr<Mv> rest; };
typedef shared_ptr<Mv> MvList;

class MazeSolver
{
	private:
		char cell[100][100];
		int r_max, c_max, t_r, t_c, s_r, s_c;

		static string P(int r, int c) { stringstream s; s << "(" << r << "," << c << ")"; return s.str(); }
		static string L(MvList l)
		{
			string s = "{ ";
			for (; l; l = l->rest) s += P(l->r, l->c) + (l->rest ? ", " : " ");
			return s + "}";
		}
		MvList cons(int r, int c, MvList rest)
		{
			if (r < 0 || c < 0 || r >= r_max || c >= c_max) return rest;
			if (cell[r][c] != ' ' && cell[r][c] != 't') return rest;
			return MvList(new Mv{r, c, rest});
		}
		bool visit(int r, int c)
		{
			if (r == t_r && c == t_c) { cout << "Visit " << P(r, c) << " => Goal!" << endl; return true; }
			MvList l = cons(r-1, c, cons(r, c+1, cons(r+1, c, cons(r, c-1, nullptr))));
			cout << "Visit " << P(r, c) << " => " << L(l) << endl;
			bool isStart = cell[r][c] == 's';
			while (l)
			{
				if (!isStart) cell[r][c] = '.';
				MvList first = l;
				l = l->rest;
				cout << "Next move " << P(first->r, first->c) << ", updated list " << L(l) << endl;
				if (visit(first->r, first->c)) return true;
				cout << "No possible move, backtrack to " << P(r, c) << endl;
				cout << "Re-visit " << P(r, c) << " => " << L(l) << endl;
			}
			if (!isStart) cell[r][c] = 'x';
			return false;
		}
	public:
		MazeSolver(istream &in)
		{
			string s;
			in >> r_max >> c_max;
			getline(in, s);
			for (int r = 0; r < r_max && getline(in, s); r++)
				for (int c = 0; c < c_max; c++)
				{
					char k = cell[r][c] = (c < (int)s.size() ? s[c] : ' ');
					if (k == 's') { s_r = r; s_c = c; }
					if (k == 't') { t_r = r; t_c = c; }
				}
		}
		void Print()
		{
			cout << "  ";
			for (int c = 0; c < c_max; c++) cout << c;
			cout << endl;
			for (int r = 0; r < r_max; r++) cout << r << " " << string(cell[r], c_max) << endl;
		}
		void Solve()
		{
			if (!visit(s_r, s_c)) cout << "No possible move, cannot backtrack anymore" << endl << "No solution" << endl;
		}
};

int main()
{
	ifstream f("Maze.txt");
	if (!f.good()) { cout << "Maze.txt??" << endl; return 0; }
	MazeSolver ms(f);
	ms.Print(); ms.Solve(); ms.Print();
	cout << "Press Enter to continue . . .";
	cin.get();
}
