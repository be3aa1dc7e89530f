// Right: shows its menu first. 1 enters the maze, 5 solves it optimally, 6 quits.
#include <cstdlib>
#include <deque>
#include <iostream>
#include <string>
#include <vector>

class Dungeon {
public:
    bool loaded() const { return !cells_.empty(); }

    void read() {
        std::cout << "Width, height and depth, then the rows:" << std::endl;
        std::cin >> w_ >> h_ >> d_;
        cells_.clear();
        for (std::string row; int(cells_.size()) < w_ * h_ * d_ && std::cin >> row;) cells_ += row;
        edges_.assign(cells_.size(), {});
        for (int v = 0; v < int(cells_.size()); ++v) {
            if (v % w_ + 1 < w_) connect(v, v + 1, "EW");
            if (v / w_ % h_ + 1 < h_) connect(v, v + w_, "SN");
            if (v / w_ / h_ + 1 < d_) connect(v, v + w_ * h_, "DU");
        }
    }

    void display() const {
        for (size_t at = 0; at < cells_.size(); at += w_) std::cout << cells_.substr(at, w_) << '\n';
    }

    int estimate() const {
        int a = cells_.find('S'), b = cells_.find('E');
        return std::abs(a % w_ - b % w_) + std::abs(a / w_ % h_ - b / w_ % h_) + std::abs(a / w_ / h_ - b / w_ / h_);
    }

    // Taking the oldest vertex gives breadth first, the newest a quick deep search.
    void search(bool oldestFirst) const {
        const int source = cells_.find('S'), sink = cells_.find('E');
        std::vector<Edge> cameFrom(cells_.size(), Edge{-1, '?'});
        cameFrom[source].vertex = source;
        for (std::deque<int> open{source}; !open.empty();) {
            const int v = oldestFirst ? open.front() : open.back();
            oldestFirst ? open.pop_front() : open.pop_back();
            for (const Edge &e : edges_[v])
                if (cameFrom[e.vertex].vertex == -1) {
                    cameFrom[e.vertex] = {v, e.letter};
                    open.push_back(e.vertex);
                }
        }
        if (cameFrom[sink].vertex == -1) {
            std::cout << "This maze is unsolvable.\n";
            return;
        }
        std::string moves;
        for (int v = sink; v != source; v = cameFrom[v].vertex) moves.insert(0, {' ', cameFrom[v].letter});
        std::cout << "Route:" << moves << "\nTotal cost = " << moves.size() / 2 << '\n';
    }

private:
    struct Edge { int vertex; char letter; };

    void connect(int a, int b, const char *letters) {
        if (cells_[a] == 'X' || cells_[b] == 'X') return;
        edges_[a].push_back({b, letters[0]});
        edges_[b].push_back({a, letters[1]});
    }

    int w_ = 0, h_ = 0, d_ = 0;
    std::string cells_;
    std::vector<std::vector<Edge>> edges_;
};

int main() {
    Dungeon dungeon;
    for (int option = 0;;) {
        std::cout << "\nMAIN MENU\n"
                     "1 - Enter a maze\n"
                     "2 - Display the maze\n"
                     "3 - Solve suboptimally\n"
                     "4 - Estimate the cost\n"
                     "5 - Solve optimally\n"
                     "6 - Quit\n"
                     "> " << std::flush;
        if (!(std::cin >> option) || option == 6) return 0;
        if (option == 1) dungeon.read();
        else if (!dungeon.loaded()) std::cout << "Load a maze first.\n";
        else if (option == 2) dungeon.display();
        else if (option == 4) std::cout << "Estimated cost = " << dungeon.estimate() << '\n';
        else if (option == 3 || option == 5) dungeon.search(option == 5);
    }
}
