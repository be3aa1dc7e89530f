// Solves the maze, draws the route over it and reports a few measurements.
#include <chrono>
#include <forward_list>
#include <iomanip>
#include <iostream>
#include <string>
#include <vector>

struct Hop { std::size_t to; const char *name; };

int main() {
    std::size_t w, h, d;
    std::cout << "==== MazeViz ====\nwidth> ";
    std::cin >> w;
    std::cout << "height> ";
    std::cin >> h;
    std::cout << "depth> ";
    std::cin >> d;
    std::cout << "rows>\n";

    // a ring of wall round the map saves all the bounds checks
    const std::size_t row = w + 2, slab = row * (h + 2);
    std::string box(slab * (d + 2), 'X');
    for (std::size_t z = 1; z <= d; ++z)
        for (std::size_t y = 1; y <= h; ++y) {
            std::string text;
            std::cin >> text;
            box.replace(z * slab + y * row + 1, w, text);
        }

    const auto t0 = std::chrono::steady_clock::now();
    std::vector<std::forward_list<Hop>> adj(box.size());
    int vertices = 0, arcs = 0;
    for (std::size_t v = 0; v < box.size(); ++v) {
        if (box[v] == 'X') continue;
        ++vertices;
        for (Hop n : {Hop{v - row, "North"}, Hop{v + 1, "East"}, Hop{v + row, "South"},
                      Hop{v - 1, "West"}, Hop{v - slab, "Up"}, Hop{v + slab, "Down"}})
            if (box[n.to] != 'X') { adj[v].push_front(n); ++arcs; }
    }
    const std::size_t s = box.find('S'), e = box.find('E');
    std::vector<Hop> back(box.size(), Hop{0, nullptr});
    std::vector<std::size_t> order{s};
    back[s].name = "";
    for (std::size_t i = 0; i < order.size() && !back[e].name; ++i)
        for (const Hop &n : adj[order[i]])
            if (!back[n.to].name) { back[n.to] = {order[i], n.name}; order.push_back(n.to); }
    const std::chrono::duration<double, std::milli> took = std::chrono::steady_clock::now() - t0;

    std::cout << "\n|V| = " << vertices << ", |E| = " << arcs / 2 << ", discovered " << order.size()
              << ", time " << std::fixed << std::setprecision(3) << took.count() << " ms\n";
    if (!back[e].name) {
        std::cout << "Start and exit lie in different components, so no path exists.\n";
        return 0;
    }
    std::string words;
    int length = 0;
    for (std::size_t v = e; v != s; v = back[v].to, ++length) {
        words = std::string(" => ") + back[v].name + words;
        if (v != e) box[v] = '*';
    }
    for (std::size_t z = 1; z <= d; ++z) {
        std::cout << "-- layer " << z << " --\n";
        for (std::size_t y = 1; y <= h; ++y) {
            for (char c : box.substr(z * slab + y * row + 1, w)) std::cout << ' ' << (c == 'X' ? '#' : c == 'O' ? '.' : c);
            std::cout << '\n';
        }
    }
    std::cout << "Start" << words << " => Exit\nShortest distance: " << length << "\n";
}
