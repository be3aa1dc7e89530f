#include <iostream>
#include <fstream>
#include <string>
using namespace std;

struct Move { int r, c; Move *next; };
struct Frame { int r, c; Move *head; };

class MyStack {
  public:
    Frame a[1000];
    int n = 0;
    void push(Frame f) { a[n++] = f; }
    void pop() { n--; }
    Frame &peek() { return a[n-1]; }
};

char grid[30][30];
int R, C;
int dr[] = {-1, 1, 0, 0};
int dc[] = {0, 0, -1, 1};

void display() {
  cout << "\n  ";
  for (int j=0;j<C;j++) cout << j%10;
  for (int i=0;i<R;i++) {
    cout << "\n" << i << " ";
    for (int j=0;j<C;j++) cout << grid[i][j];
  }
  cout << "\n\n";
}
void showList(Move *m) {
  cout << "{ ";
  while (m) { cout << "(" << m->r << "," << m->c << ")"; m = m->next; cout << (m ? ", " : " "); }
  cout << "}\n";
}
void search(char ch, int &r, int &c) {
  for (int i=0;i<R;i++) for (int j=0;j<C;j++) if (grid[i][j]==ch) { r=i; c=j; }
}
// returns true at the goal
bool visit(MyStack &s, int r, int c, int tr, int tc) {
  cout << "Visit (" << r << "," << c << ") => ";
  if (r==tr && c==tc) { cout << "Goal!\n"; return true; }
  Frame f = {r, c, nullptr};
  Move **end = &f.head;
  for (int d=0; d<4; d++) {   // check the 4 direction
    int y=r+dr[d], x=c+dc[d];
    if (y<0||x<0||y>=R||x>=C) continue;
    if (grid[y][x]!=' ' && grid[y][x]!='t') continue;
    *end = new Move{y, x, nullptr};
    end = &(*end)->next;
  }
  showList(f.head);
  if (grid[r][c]!='s') grid[r][c]='.';
  s.push(f);
  return false;
}
int main() {
  string name, l;
  cout << "Please enter the maze file name: ";
  cin >> name;
  ifstream f(name);
  if (f.fail()) { cout << "File not exist!\n"; return 0; }
  f >> R >> C; getline(f,l);
  for (int i=0;i<R;i++) { getline(f,l); for (int j=0;j<C;j++) grid[i][j] = j<(int)l.size() ? l[j] : ' '; }
  display();
  int sr,sc,tr,tc;
  search('s',sr,sc); search('t',tr,tc);
  MyStack s;
  bool done = visit(s,sr,sc,tr,tc);
  while (!done) {
    Frame &top = s.peek();
    if (top.head) {
      Move m = *top.head;
      top.head = m.next;
      cout << "Next move (" << m.r << "," << m.c << "), updated list: "; showList(top.head);
      done = visit(s,m.r,m.c,tr,tc);
    } else if (s.n == 1) {
      cout << "No possible move, cannot backtrack anymore\nNo solution\n";
      done = true;
    } else {
      grid[top.r][top.c]='x';
      s.pop();
      cout << "No possible move, backtrack to (" << s.peek().r << "," << s.peek().c << ")\n";
      cout << "Re-visit (" << s.peek().r << "," << s.peek().c << ") => "; showList(s.peek().head);
    }
  }
  display();
}
