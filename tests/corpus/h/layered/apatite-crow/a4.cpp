#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Node { char c; vector<Node*> nb; string dirs; bool vis; string path; };
vector<Node> nodes;
int W, H, D;

Node* at(int x, int y, int z) { return &nodes[x + W * (y + H * z)]; }

void tryAdd(Node* a, Node* b, char d) {
  if (b->c != 'X') { a->nb.push_back(b); a->dirs += d; }
}

void input() {
  cout << "Enter width: "; cin >> W;
  cout << "Enter height: "; cin >> H;
  cout << "Enter depth: "; cin >> D;
  cout << "Enter maze below. Only rows of width " << W << " will be accepted.\n";
  nodes = vector<Node>(W * H * D);
  for (Node& n : nodes) cin >> n.c;
  for (int z = 0; z < D; z++)
    for (int y = 0; y < H; y++)
      for (int x = 0; x < W; x++) {
        Node* n = at(x, y, z);
        if (y - 1 >= 0) tryAdd(n, at(x, y - 1, z), 'N');
        if (y + 1 < H) tryAdd(n, at(x, y + 1, z), 'S');
        if (x + 1 < W) tryAdd(n, at(x + 1, y, z), 'E');
        if (x - 1 > 0) tryAdd(n, at(x - 1, y, z), 'W');
        if (z - 1 >= 0) tryAdd(n, at(x, y, z - 1), 'U');
        if (z + 1 < D) tryAdd(n, at(x, y, z + 1), 'D');
      }
}

void bfs() {
  cout << "Finding Solution...\n";
  vector<Node*> q;
  for (Node& n : nodes) {
    n.vis = n.c == 'S';
    if (n.vis) q.push_back(&n);
  }
  for (size_t i = 0; i < q.size(); i++) {
    Node* n = q[i];
    if (n->c == 'E') {
      cout << "Optimal Path Cost: " << n->path.size() / 2 << "\nOptimal Path:\n" << n->path << "\n";
      return;
    }
    for (size_t k = 0; k < n->nb.size(); k++)
      if (!n->nb[k]->vis) {
        n->nb[k]->vis = true;
        n->nb[k]->path = n->path + n->dirs[k] + " ";
        q.push_back(n->nb[k]);
      }
  }
  cout << "Exit not reachable.\n";
}

int main() {
  input();
  int ch;
  do {
    cout << "1. Solve suboptimally\n2. Estimate optimal solution cost\n3. Solve optimally\n4. Enter new puzzle\n5. Quit\n:> ";
    if (!(cin >> ch)) break;
    switch (ch) {
      case 1: case 2: cout << "Not implemented. Use optimal instead.\n"; break;
      case 3: bfs(); break;
      case 4: input();
    }
  } while (ch != 5);
  cout << "Goodbye!\n";
}
