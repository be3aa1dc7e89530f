// Wrong: leaves out the last move, and counts only the moves that it prints.
#include <algorithm>
#include <iostream>
#include <list>
#include <string>
#include <vector>

struct Node {
  char tile = 'X';
  std::list<std::pair<char, Node*>> exits;
  std::pair<char, Node*> entry{' ', nullptr};
};

using Layer = std::vector<std::vector<Node>>;

static void flood(Node* source) {
  std::list<Node*> order{source};
  source->entry.second = source;
  for (Node* node : order) {  // the list grows as it is walked
    for (auto [letter, next] : node->exits) {
      if (next->tile == 'X' || next->entry.second) continue;
      next->entry = {letter, node};
      order.push_back(next);
    }
  }
}

int main() {
  std::size_t across, along, layers;
  if (!(std::cin >> across >> along >> layers)) return 1;

  // A shell of walls round the maze saves checking the bounds.
  std::vector<Layer> tower(layers + 2, Layer(along + 2, std::vector<Node>(across + 2)));
  Node *source = nullptr, *target = nullptr;
  for (std::size_t l = 1; l <= layers; ++l)
    for (std::size_t r = 1; r <= along; ++r)
      for (std::size_t c = 1; c <= across; ++c) {
        Node& node = tower[l][r][c];
        std::cin >> node.tile;
        node.exits = {{'N', &tower[l][r - 1][c]}, {'S', &tower[l][r + 1][c]}, {'E', &tower[l][r][c + 1]},
                      {'W', &tower[l][r][c - 1]}, {'U', &tower[l - 1][r][c]}, {'D', &tower[l + 1][r][c]}};
        if (node.tile == 'S') source = &node;
        if (node.tile == 'E') target = &node;
      }

  std::cout << "Searching..." << std::endl;
  flood(source);
  if (!target->entry.second) {
    std::cout << "Exit not reachable!" << std::endl;
    return 0;
  }

  std::string letters;
  for (Node* node = target->entry.second; node != source; node = node->entry.second)
    letters.push_back(node->entry.first);
  std::reverse(letters.begin(), letters.end());
  std::cout << "Solution cost: " << letters.length() << "\nSolution path:";
  for (char letter : letters) std::cout << ' ' << letter;
  std::cout << std::endl;
}
