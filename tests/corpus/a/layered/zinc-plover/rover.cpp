#include <chrono>
#include <iomanip>
#include <iostream>
#include <string>
#include <unordered_map>
#include <vector>

class Rover {
    struct Arc { int head; char code; };
    std::unordered_map<int, std::vector<Arc>> arcs;
    int origin = 0, target = 0;

    template <class T> static void field(const std::string &k, T v) {
        std::cout << std::left << std::setw(18) << std::setfill('.') << k << ' ' << v << '\n';
    }
public:
    void upload() {
        int w, h, d;
        std::cout << "[INPUT] width, height, depth, then the terrain\n";
        std::cin >> w >> h >> d;
        const int row = w + 1, slab = row * (h + 1); // padding keeps the edges apart
        for (int k = 0; k < h * d; k++) {
            std::string s;
            std::cin >> s;
            for (int x = 0; x < w; x++) {
                int id = k / h * slab + k % h * row + x;
                if (s[x] != 'X') arcs[id];
                if (s[x] == 'S') origin = id;
                if (s[x] == 'E') target = id;
            }
        }
        const Arc offsets[] = {{-row, 'N'}, {row, 'S'}, {1, 'E'}, {-1, 'W'}, {-slab, 'U'}, {slab, 'D'}};
        for (auto &node : arcs)
            for (Arc o : offsets)
                if (arcs.count(node.first + o.head)) node.second.push_back({node.first + o.head, o.code});
    }
    void plan() {
        auto t0 = std::chrono::steady_clock::now();
        std::unordered_map<int, std::string> route{{origin, ""}};
        std::vector<int> wave{origin};
        for (size_t i = 0; i < wave.size(); i++)
            for (Arc a : arcs[wave[i]])
                if (route.emplace(a.head, route[wave[i]] + a.code).second) wave.push_back(a.head);
        std::cout << "------ MISSION REPORT ------\n";
        field("Open cells", arcs.size());
        field("Cells scanned", wave.size());
        if (!route.count(target)) field("Status", "FAILED - exit unreachable");
        else {
            const std::string &r = route[target];
            std::string packed;
            for (size_t i = 0, j; i < r.size(); i = j) {
                for (j = i; j < r.size() && r[j] == r[i]; j++) {}
                packed += r[i] + (j - i > 1 ? "x" + std::to_string(j - i) : "") + " ";
            }
            field("Status", "OK");
            field("Route length", r.size());
            field("Route", packed);
        }
        field("Time (us)", std::chrono::duration_cast<std::chrono::microseconds>(std::chrono::steady_clock::now() - t0).count());
    }
};

int main() {
    Rover r;
    r.upload();
    r.plan();
}
