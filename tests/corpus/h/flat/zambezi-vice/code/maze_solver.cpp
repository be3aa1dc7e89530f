#include <forward_list>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

namespace {
using Grid = std::vector<std::string>;
struct Loc { int row, col; };
struct Frame { Loc loc; std::forward_list<Loc> pending; };
std::ostream& operator<<(std::ostream& o, Loc l) { return o << '(' << l.row << ", " << l.col << ')'; }

void find_ends(const Grid& g, Loc& s, Loc& t) {
  for (int r = 0; r < (int)g.size(); ++r)
    for (int c = 0; c < (int)g[r].size(); ++c) {
      if (g[r][c] == 's') s = {r, c};
      if (g[r][c] == 't') t = {r, c};
    }
}
bool walkable(const Grid& g, Loc l) {
  if (l.row < 0 || l.col < 0 || l.row >= (int)g.size() || l.col >= (int)g[0].size()) return false;
  return g[l.row][l.col] == ' ' || g[l.row][l.col] == 't';
}
}  // namespace

int main(int argc, char* argv[]) {
  std::ifstream file(argc > 1 ? argv[1] : "default.txt");
  int rows = 0, cols = 0;
  if (!(file >> rows >> cols)) { std::cerr << "could not read maze\n"; return 1; }
  std::string rest;
  std::getline(file, rest);
  Grid g(rows);
  for (auto& l : g) { std::getline(file, l); l.resize(cols, ' '); }

  Loc s{}, t{};
  find_ends(g, s, t);
  std::cout << "Maze (" << rows << " x " << cols << "):\n";
  for (auto& l : g) std::cout << l << '\n';
  std::cout << "\nFrom " << s << " to " << t << "\n\n";

  std::vector<Frame> stack;
  int step = 0;
  bool found = false;
  auto visit = [&](Loc l) {
    std::cout << "Step " << ++step << ": visit " << l;
    if (l.row == t.row && l.col == t.col) { std::cout << " - goal reached\n"; found = true; return; }
    Frame f{l, {{l.row - 1, l.col}, {l.row, l.col + 1}, {l.row + 1, l.col}, {l.row, l.col - 1}}};
    f.pending.remove_if([&](Loc n) { return !walkable(g, n); });
    std::cout << ", can go to [";
    for (Loc n : f.pending) std::cout << ' ' << n;
    std::cout << " ]\n";
    if (!stack.empty()) g[l.row][l.col] = '.';
    stack.push_back(f);
  };
  visit(s);
  while (!found && !stack.empty()) {
    Frame& f = stack.back();
    if (!f.pending.empty()) {
      Loc n = f.pending.front();
      f.pending.pop_front();
      if (walkable(g, n)) visit(n);
    } else {
      if (stack.size() > 1) g[f.loc.row][f.loc.col] = 'x';
      stack.pop_back();
      if (!stack.empty()) std::cout << "Step " << ++step << ": stuck, backtrack to " << stack.back().loc << '\n';
    }
  }
  std::cout << (found ? "\nSolution:\n" : "\nNo solution.\n");
  for (auto& l : g) std::cout << l << '\n';
}
