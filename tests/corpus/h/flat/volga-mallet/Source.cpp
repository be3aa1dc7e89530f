#include <iostream>
#include <list>
#include <stack>
#include <string>
#include <cstdlib>
using namespace std;
#define N 4
typedef pair<int,int> P;

char maze1[N][N+1] = { "#s##", "# ##", "# ##", "#t##" };
char maze2[N][N+1] = { "#s##", "#   ", "# ##", "#t##" };
char maze3[N][N+1] = { "#s##", "# ##", "# ##", "###t" };
char maze4[N][N+1] = { "#s##", "# # ", "t   ", "# # " };

string str(P p) { return "(" + to_string(p.first) + "," + to_string(p.second) + ")"; }
string str(list<P> l) {
	string s = "{";
	for (P p : l) s += (s.size() > 1 ? ", " : " ") + str(p);
	return s + " }";
}
void show(char m[N][N+1]) {
	cout << " 0123\n";
	for (int i = 0; i < N; i++) cout << i << m[i] << "\n";
	cout << "\n";
}
void locate(char (&m)[N][N+1], P &s, P &t) {
	for (int i = 0; i < N*N; i++) {
		if (m[i/N][i%N] == 's') s = P(i/N, i%N);
		else if (m[i/N][i%N] == 't') t = P(i/N, i%N);
	}
}
list<P> getMoves(char m[N][N+1], P p) {
	list<P> l;
	int a = p.first, b = p.second;
	string bad = "#.xs";
	if (a > 0 && bad.find(m[a-1][b]) == string::npos) l.push_back(P(a-1, b));
	if (b < N-1 && bad.find(m[a][b+1]) == string::npos) l.push_back(P(a, b+1));
	if (a < N-1 && bad.find(m[a+1][b]) == string::npos) l.push_back(P(a+1, b));
	if (b > 0 && bad.find(m[a][b-1]) == string::npos) l.push_back(P(a, b-1));
	return l;
}
void run(string title, char (&m)[N][N+1]) {
	cout << title << "\n";
	show(m);
	P s, t;
	locate(m, s, t);
	stack< pair<P, list<P> > > st;
	st.push({ s, getMoves(m, s) });
	cout << "Visit " << str(s) << " => " << str(st.top().second) << "\n";
	while (true) {
		P cur = st.top().first;
		if (st.top().second.size() != 0) {
			if (cur != s) m[cur.first][cur.second] = '.';
			P nx = st.top().second.front();
			st.top().second.pop_front();
			cout << "Next move " << str(nx) << ", updated list: " << str(st.top().second) << "\n";
			if (nx == t) { cout << "Visit " << str(nx) << " => Goal!\n"; break; }
			st.push({ nx, getMoves(m, nx) });
			cout << "Visit " << str(nx) << " => " << str(st.top().second) << "\n";
		}
		else {
			if (cur != s) m[cur.first][cur.second] = 'x';
			st.pop();
			if (st.empty()) { cout << "No possible move, cannot backtrack anymore\nNo solution\n"; break; }
			cout << "No possible move, backtrack to " << str(st.top().first) << "\n";
			cout << "Re-visit " << str(st.top().first) << " => " << str(st.top().second) << "\n";
		}
	}
	cout << "\n";
	show(m);
}
int main() {
	run("Sample 1: Simple (success)", maze1);
	run("Sample 2: Simple (backtrack)", maze2);
	run("Sample 3: Simple (failed)", maze3);
	run("Sample 4: Another example", maze4);
	system("pause");
}
