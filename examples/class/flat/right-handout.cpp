// Right: prints the handout's transcript byte for byte.
#include <iomanip>
#include <iostream>
#include <list>
#include <stack>
#include <string>
#include <vector>

using Maze = std::vector<std::string>;
struct Position { int row, col; };
struct Frame { Position at; std::list<Position> moves; };

std::ostream &operator<<(std::ostream &out, Position p) {
    return out << '(' << p.row << ',' << p.col << ')';
}

std::ostream &operator<<(std::ostream &out, const std::list<Position> &moves) {
    const char *separator = " ";
    out << '{';
    for (Position p : moves) {
        out << separator << p;
        separator = ", ";
    }
    return out << " }";
}

void printMaze(const Maze &maze) {
    int labelWidth = std::to_string(maze.size() - 1).size();
    std::cout << std::string(labelWidth + 1, ' ');
    for (size_t col = 0; col < maze[0].size(); col++) std::cout << col % 10;
    std::cout << '\n';
    for (size_t row = 0; row < maze.size(); row++)
        std::cout << std::setw(labelWidth) << row << ' ' << maze[row] << '\n';
}

Frame makeFrame(const Maze &maze, Position p) {
    Frame frame{p, {}};
    for (Position q : {Position{p.row - 1, p.col}, {p.row, p.col + 1}, {p.row + 1, p.col}, {p.row, p.col - 1}}) {
        if (q.row < 0 || q.row >= int(maze.size()) || q.col < 0 || q.col >= int(maze[0].size())) continue;
        if (maze[q.row][q.col] == ' ' || maze[q.row][q.col] == 't') frame.moves.push_back(q);
    }
    std::cout << "Visit " << p << " => " << frame.moves << '\n';
    return frame;
}

void solve(Maze &maze, Position start) {
    std::stack<Frame> frames;
    frames.push(makeFrame(maze, start));
    while (true) {
        Frame &top = frames.top();
        char &cell = maze[top.at.row][top.at.col];
        if (cell != 's') cell = top.moves.empty() ? 'x' : '.';
        if (top.moves.empty()) {
            frames.pop();
            if (frames.empty()) break;
            std::cout << "No possible move, backtrack to " << frames.top().at << '\n'
                      << "Re-visit " << frames.top().at << " => " << frames.top().moves << '\n';
            continue;
        }
        Position next = top.moves.front();
        top.moves.pop_front();
        std::cout << "Next move " << next << ", updated list: " << top.moves << '\n';
        if (maze[next.row][next.col] == 't') {
            std::cout << "Visit " << next << " => Goal!\n";
            return;
        }
        frames.push(makeFrame(maze, next));
    }
    std::cout << "No possible move, cannot backtrack anymore\nNo solution\n";
}

int main() {
    int rows, cols;
    std::string restOfHeader;
    if (!(std::cin >> rows >> cols)) return 1;
    std::getline(std::cin, restOfHeader);
    Maze maze(rows);
    Position start{0, 0};
    for (int row = 0; row < rows; row++) {
        std::getline(std::cin, maze[row]);
        maze[row].resize(cols, ' ');
        size_t col = maze[row].find('s');
        if (col != std::string::npos) start = {row, int(col)};
    }
    printMaze(maze);
    solve(maze, start);
    printMaze(maze);
}
