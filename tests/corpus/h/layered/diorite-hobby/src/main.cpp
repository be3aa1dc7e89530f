#include "maze.hpp"

int main() {
    Maze m;
    m.read();
    char c;
    while (std::cout << "(s)olve optimally, (n)ew maze, (q)uit > " && std::cin >> c && c != 'q') {
        if (c == 'n') m.read();
        if (c != 's') continue;
        if (auto p = m.bfs()) {
            std::cout << "\033[32mshortest path\033[0m:";
            for (char d : *p) std::cout << ' ' << d;
            std::cout << "\ncost: " << p->size() << '\n';
        } else
            std::cout << "\033[31mexit unreachable\033[0m\n";
    }
}
