// Shows the search like a flip book: one picture per step, @ is the robot.
#include <iostream>
#include <list>
#include <stack>
#include <string>
#include <vector>

using Board = std::vector<std::string>;
struct Pos { int row, col; };
struct Stop { Pos pos; std::list<Pos> ways; };

class Robot {
    Board board;
    std::stack<Stop> memory;
    int frame = 0;

    void draw(Pos me) const {
        for (int r = 0; r < (int)board.size(); r++) {
            std::string line = board[r];
            if (r == me.row) line[me.col] = '@';
            std::cout << "  :" << line << ":\n";
        }
    }
    void snap(const char* verb, Pos p) {
        std::cout << "Frame " << ++frame << " - robot " << verb << " (" << p.row << "|" << p.col << ")\n";
        draw(p);
    }
    void remember(Pos p) {
        Stop s{p, {}};
        for (Pos q : {Pos{p.row - 1, p.col}, Pos{p.row, p.col + 1}, Pos{p.row + 1, p.col}, Pos{p.row, p.col - 1}}) {
            bool inside = q.row >= 0 && q.col >= 0 && q.row < (int)board.size() && q.col < (int)board[0].size();
            if (inside && std::string("#.xs").find(board[q.row][q.col]) == std::string::npos) s.ways.push_back(q);
        }
        memory.push(s);
    }
    static void scan(const Board& b, char what, Pos& p) {
        for (int r = 0; r < (int)b.size(); r++)
            if (b[r].find(what) != std::string::npos) p = {r, (int)b[r].find(what)};
    }

public:
    explicit Robot(Board b) : board(b) {}
    void mission() {
        Pos s{}, t{};
        scan(board, 's', s);
        scan(board, 't', t);
        std::cout << "MISSION MAP\n";
        draw({-1, -1});
        remember(s);
        snap("boots at", s);
        while (!memory.empty()) {
            if (memory.top().ways.empty()) {
                Pos p = memory.top().pos;
                memory.pop();
                if (memory.empty()) break;
                board[p.row][p.col] = 'x';
                snap("reverses to", memory.top().pos);
                continue;
            }
            Pos p = memory.top().ways.front();
            memory.top().ways.pop_front();
            if (board[p.row][p.col] == 'x') continue;
            snap("drives to", p);
            if (p.row == t.row && p.col == t.col) break;
            board[p.row][p.col] = '.';
            remember(p);
        }
        std::cout << (memory.empty() ? "MISSION IMPOSSIBLE" : "MISSION COMPLETE") << ", final map\n";
        draw({-1, -1});
        std::cout << "\n";
    }
};

int main() {
    std::vector<Board> missions = {
        {"#s##", "# # ", "t   ", "# # "},
        {"#s##", "# ##", "# ##", "###t"},
    };
    for (const Board& b : missions) Robot(b).mission();
}
