#include <iostream>
#include <fstream>
#include <vector>
#include <string>
using namespace std;

struct XY { int y, x; };
struct Data { XY me; vector<XY> next; Data *prev; };
class DataStack {
 public:
  Data *top = nullptr;
  void Push(XY p) { top = new Data{p, {}, top}; }
  void Pop() { Data *d = top; top = d->prev; delete d; }
};

char field[40][40];
int size_x, size_y;

string Show(XY p) { return "(" + to_string(p.y) + "," + to_string(p.x) + ")"; }
string Show(vector<XY> &v) {
  string s;
  for (auto &p : v) s += " " + Show(p) + ",";
  if (s != "") s.pop_back();
  return "{" + s + " }";
}
void Draw() {
  cout << " ";
  for (int x = 0; x < size_x; x++) cout << x % 10;
  cout << endl;
  for (int y = 0; y < size_y; y++) cout << y % 10 << string(field[y], size_x) << endl;
}

int main() {
  ifstream fin("maze.txt");
  if (!fin) { cout << "maze.txt is missing" << endl; return 1; }
  string row;
  fin >> size_x >> size_y;
  getline(fin, row);
  XY s = {0, 0}, t = {-1, -1};
  for (int y = 0; y < size_y; y++) {
    row = "";
    getline(fin, row);
    for (int x = 0; x < size_x; x++) {
      field[y][x] = x < (int)row.size() ? row[x] : ' ';
      if (field[y][x] == 's') s = {y, x};
      if (field[y][x] == 't') t = {y, x};
    }
  }
  Draw();
  DataStack ds;
  ds.Push(s);
  string verb = "Visit ";
  while (ds.top) {
    Data *d = ds.top;
    int y = d->me.y, x = d->me.x;
    if (y == t.y && x == t.x) { cout << verb << Show(t) << " => Goal!" << endl; break; }
    if (verb == "Visit ")
      for (XY p : vector<XY>{{y - 1, x}, {y, x + 1}, {y + 1, x}, {y, x - 1}})
        if (p.y >= 0 && p.x >= 0 && p.y < size_y && p.x < size_x && (field[p.y][p.x] == ' ' || field[p.y][p.x] == 't'))
          d->next.push_back(p);
    cout << verb << Show(d->me) << " => " << Show(d->next) << endl;
    if (d->prev) field[y][x] = d->next.size() ? '.' : 'x';
    if (d->next.size()) {
      ds.Push(d->next[0]);
      d->next.erase(d->next.begin());
      cout << "Next move " << Show(ds.top->me) << ", updated list: " << Show(d->next) << endl;
      verb = "Visit ";
    } else {
      ds.Pop();
      cout << "No possible move, " << (ds.top ? "backtrack to " + Show(ds.top->me) : "cannot backtrack anymore\nNo solution") << endl;
      verb = "Re-visit ";
    }
  }
  Draw();
}
