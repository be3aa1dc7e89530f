// What an instructor would write in an afternoon: both solvers in ordinary C++, maze on stdin.
// It is the solver that turnt runs, and the baseline for the large mazes, so do not tune it.
#include <algorithm>
#include <cstdio>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>
using namespace std;

// A cell on the stack. The moves left to try from it are to[next] up to to[count].
struct Frame {
    int row, col, count = 0, next = 0, to[4][2];
};

static void print_picture(const vector<string>& grid) {
    int pad = to_string(grid.size() - 1).size();
    printf("%*s", pad + 1, "");
    for (size_t col = 0; col < grid[0].size(); col++) putchar('0' + col % 10);
    putchar('\n');
    for (size_t row = 0; row < grid.size(); row++) {
        string line = " " + grid[row];
        line.erase(line.find_last_not_of(' ') + 1);
        printf("%*zu%s\n", pad, row, line.c_str());
    }
}

static void print_moves(const Frame& frame) {
    printf("{");
    for (int i = frame.next; i < frame.count; i++)
        printf("%s(%d,%d)", i > frame.next ? ", " : " ", frame.to[i][0], frame.to[i][1]);
    printf(" }\n");
}

static void solve_flat(int rows, int cols) {
    vector<string> grid(rows);
    int row = 0, col = 0;
    for (int i = 0; i < rows; i++) {
        getline(cin, grid[i]);
        grid[i].resize(cols, ' ');
        if (grid[i].find('s') != string::npos) {
            row = i;
            col = grid[i].find('s');
        }
    }
    print_picture(grid);
    const int down[] = {-1, 0, 1, 0}, right[] = {0, 1, 0, -1};
    vector<Frame> stack;
    while (grid[row][col] != 't') {
        Frame frame{row, col};
        for (int k = 0; k < 4; k++) {
            int y = row + down[k], x = col + right[k];
            if (y >= 0 && y < rows && x >= 0 && x < cols && (grid[y][x] == ' ' || grid[y][x] == 't')) {
                frame.to[frame.count][0] = y;
                frame.to[frame.count++][1] = x;
            }
        }
        printf("Visit (%d,%d) => ", row, col);
        print_moves(frame);
        stack.push_back(frame);
        while (stack.back().next == stack.back().count) {
            char& here = grid[stack.back().row][stack.back().col];
            if (here != 's') here = 'x';
            stack.pop_back();
            if (stack.empty()) {
                puts("No possible move, cannot backtrack anymore\nNo solution");
                return print_picture(grid);
            }
            Frame& back = stack.back();
            printf("No possible move, backtrack to (%d,%d)\nRe-visit (%d,%d) => ", back.row, back.col, back.row, back.col);
            print_moves(back);
        }
        Frame& top = stack.back();
        if (grid[top.row][top.col] != 's') grid[top.row][top.col] = '.';
        row = top.to[top.next][0];
        col = top.to[top.next++][1];
        printf("Next move (%d,%d), updated list: ", row, col);
        print_moves(top);
    }
    printf("Visit (%d,%d) => Goal!\n", row, col);
    print_picture(grid);
}

static void solve_layered(int width) {
    int height, depth;
    cin >> height >> depth;
    string grid, row;
    while (grid.size() < (size_t)width * height * depth && cin >> row) grid += row;
    int cells = grid.size(), layer = width * height, start = grid.find('S'), goal = grid.find('E');

    const int step[] = {-width, width, 1, -1, -layer, layer};
    vector<vector<int>> neighbours(cells);
    for (int v = 0; v < cells; v++) {
        int x = v % width, y = v / width % height, z = v / layer;
        bool inside[] = {y > 0, y < height - 1, x < width - 1, x > 0, z > 0, z < depth - 1};
        for (int k = 0; k < 6; k++)
            if (grid[v] != 'X' && inside[k] && grid[v + step[k]] != 'X') neighbours[v].push_back(v + step[k]);
    }

    vector<int> from(cells, -1), queue{start};
    from[start] = start;
    for (size_t i = 0; i < queue.size() && from[goal] < 0; i++) {
        for (int u : neighbours[queue[i]]) {
            if (from[u] < 0) {
                from[u] = queue[i];
                queue.push_back(u);
            }
        }
    }
    puts("Finding Solution...");
    if (from[goal] < 0) {
        puts("Exit not reachable.");
        return;
    }

    string path;
    for (int v = goal; v != start; v = from[v]) {
        int u = from[v];
        if (v / layer != u / layer) path += v < u ? "U " : "D ";
        else if (v / width != u / width) path += v < u ? "N " : "S ";
        else path += v < u ? "W " : "E ";
    }
    path.pop_back();
    reverse(path.begin(), path.end());
    printf("Optimal Path Cost: %zu\nOptimal Path:\n%s\n", path.size() / 2 + 1, path.c_str());
}

// A flat header is two numbers on one line; a layered one is three, each on its own line.
int main() {
    ios::sync_with_stdio(false);
    string header;
    getline(cin, header);
    istringstream numbers(header);
    int first, second;
    numbers >> first;
    if (numbers >> second) solve_flat(first, second);
    else solve_layered(first);
}
