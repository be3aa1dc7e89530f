// Right: colour codes, a legend under each picture, and CRLF line ends.
#include <deque>
#include <iostream>
#include <map>
#include <string>
#include <vector>
using namespace std;

typedef pair<int, int> Spot;

static void say(const string &text) { cout << text << "\r\n"; }
static string paint(int colour, const string &text) { return "\033[" + to_string(colour) + "m" + text + "\033[0m"; }
static string str(Spot s) { return "(" + to_string(s.first) + "," + to_string(s.second) + ")"; }

static string str(const deque<Spot> &spots) {
  string joined;
  for (Spot s : spots) joined += (joined.empty() ? "" : ", ") + str(s);
  return "{ " + joined + " }";
}

class Game {
  int height = 0, width = 0;
  map<Spot, char> tiles;
  vector<Spot> route;
  vector<deque<Spot>> choices;

  void advance(Spot s) {
    route.push_back(s);
    choices.emplace_back();
    const Spot deltas[] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
    for (Spot d : deltas) {
      auto tile = tiles.find({s.first + d.first, s.second + d.second});
      if (tile != tiles.end() && (tile->second == ' ' || tile->second == 't')) choices.back().push_back(tile->first);
    }
    say(paint(36, "Visit ") + str(s) + " => " + (tiles[s] == 't' ? paint(32, "Goal!") : str(choices.back())));
    if (tiles[s] == ' ') tiles[s] = '.';
  }

  void retreat() {
    tiles[route.back()] = 'x';
    route.pop_back();
    choices.pop_back();
    say(paint(31, "No possible move, backtrack to " + str(route.back())));
    say(paint(33, "Re-visit ") + str(route.back()) + " => " + str(choices.back()));
  }

 public:
  explicit Game(istream &in) {
    string text;
    getline(in >> height >> width, text);
    for (int y = 0; y < height && getline(in, text); ++y)
      for (int x = 0; x < width; ++x) tiles[{y, x}] = x < (int)text.size() ? text[x] : ' ';
  }

  void show() {
    map<char, int> colours = {{'#', 90}, {'s', 35}, {'t', 35}, {'.', 32}, {'x', 31}};
    string ruler = "   ";
    for (int x = 0; x < width; ++x) ruler += char('0' + x % 10);
    say(paint(1, ruler));
    for (int y = 0; y < height; ++y) {
      string text = (y < 10 ? " " : "") + to_string(y) + " ";
      for (int x = 0; x < width; ++x) text += paint(colours[tiles[{y, x}]], string(1, tiles[{y, x}]));
      say(text);
    }
    say("Legend: s = start, t = target, # = wall, . = path, x = dead end");
  }

  void play() {
    for (const auto &tile : tiles)
      if (tile.second == 's') advance(tile.first);
    while (tiles[route.back()] != 't') {
      if (!choices.back().empty()) {
        Spot pick = choices.back().front();
        choices.back().pop_front();
        say("Next move " + str(pick) + ", updated list: " + str(choices.back()));
        advance(pick);
      } else if (route.size() > 1) retreat();
      else return say(paint(31, "No possible move, cannot backtrack anymore\r\nNo solution"));
    }
  }
};

int main() {
  say(paint(1, "*** MAZE SOLVER ***"));
  Game game(cin);
  game.show();
  game.play();
  game.show();
}
