// mechatronics student, so I print the answer as commands for a little robot
#include <cstdio>
#include <iostream>
#include <queue>
#include <string>
#include <vector>

struct Link { int cell; std::string heading; };

class Planner {
    std::string world;
    std::vector<std::vector<Link>> links;

    void tryLink(int a, int b, const char* heading) {
        if (b < 0 || b >= (int)world.size()) return;
        if (world[a] != 'X' && world[b] != 'X') links[a].push_back({b, heading});
    }

public:
    void scan() {
        int w, h, d;
        std::cout << "; size X? "; std::cin >> w;
        std::cout << "; size Y? "; std::cin >> h;
        std::cout << "; size Z? "; std::cin >> d;
        std::cout << "; send map\n";
        std::string row;
        for (int r = 0; r < h * d; r++) { std::cin >> row; world += row; }
        links.resize(world.size());
        for (int c = 0; c < (int)world.size(); c++) {
            int y = c / w % h;
            tryLink(c, c + w * h, "DOWN");
            tryLink(c, c - w * h, "UP");
            if (y > 0) tryLink(c, c - w, "NORTH");
            if (y + 1 < h) tryLink(c, c + w, "SOUTH");
            tryLink(c, c + 1, "EAST");
            tryLink(c, c - 1, "WEST");
        }
    }

    void plan() {
        int home = world.find('S'), dock = world.find('E');
        std::vector<Link> back(world.size(), Link{-1, ""});
        std::queue<int> q;
        q.push(home);
        back[home].cell = home;
        for (; !q.empty(); q.pop())
            for (Link& l : links[q.front()])
                if (back[l.cell].cell == -1) { back[l.cell] = {q.front(), l.heading}; q.push(l.cell); }
        if (back[dock].cell == -1) { puts("ABORT ; no valid path to exit"); return; }
        std::vector<std::string> tape;
        for (int c = dock; c != home; c = back[c].cell) tape.insert(tape.begin(), back[c].heading);
        for (size_t i = 0, j = 0; i < tape.size(); i = j) {
            while (j < tape.size() && tape[j] == tape[i]) j++;
            printf("MOVE %-5s x%zu\n", tape[i].c_str(), j - i);
        }
        printf("HALT ; total cost %zu\n", tape.size());
    }
};

int main() {
    Planner p;
    p.scan();
    p.plan();
}
