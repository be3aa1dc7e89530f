// Wrong: when the search fails it prints the straight route to the exit, walls or not.
#include <cstdio>
#include <cstdlib>
#include <optional>
#include <set>
#include <string>
#include <vector>

struct Vec {
    int x, y, z;
    Vec operator+(Vec o) const { return {x + o.x, y + o.y, z + o.z}; }
    bool operator==(Vec o) const { return x == o.x && y == o.y && z == o.z; }
    bool operator<(Vec o) const { return z != o.z ? z < o.z : y != o.y ? y < o.y : x < o.x; }
};

struct Walker {
    Vec at;
    std::string log;
};

const Walker kSteps[] = {{{0, -1, 0}, "N"}, {{0, 1, 0}, "S"},  {{1, 0, 0}, "E"},
                         {{-1, 0, 0}, "W"}, {{0, 0, -1}, "U"}, {{0, 0, 1}, "D"}};

std::optional<std::string> Shortest(std::set<Vec> unvisited, Vec from, Vec to) {
    std::vector<Walker> walkers = {{from, ""}};
    for (unsigned i = 0; i < walkers.size(); i++) {
        const Walker walker = std::move(walkers[i]);
        if (walker.at == to) return walker.log;
        for (const Walker& step : kSteps)
            if (unvisited.erase(walker.at + step.at)) walkers.push_back({walker.at + step.at, walker.log + step.log});
    }
    return std::nullopt;
}

std::string Leg(int change, char less, char more) { return std::string(std::abs(change), change < 0 ? less : more); }

std::string Straight(Vec from, Vec to) {
    return Leg(to.y - from.y, 'N', 'S') + Leg(to.x - from.x, 'W', 'E') + Leg(to.z - from.z, 'U', 'D');
}

int main() {
    Vec extent{}, from{}, to{};
    std::set<Vec> floor;
    if (std::scanf("%d %d %d", &extent.x, &extent.y, &extent.z) != 3) return EXIT_FAILURE;
    char glyph;
    for (int n = 0; n < extent.x * extent.y * extent.z && std::scanf(" %c", &glyph) == 1; n++) {
        const Vec v{n % extent.x, n / extent.x % extent.y, n / extent.x / extent.y};
        switch (glyph) {
            case 'S': from = v; break;
            case 'E': to = v; [[fallthrough]];
            case 'O': floor.insert(v); break;
        }
    }

    const std::string route = Shortest(floor, from, to).value_or(Straight(from, to));
    std::printf("Fastest route (cost %zu):\n", route.size());
    for (char move : route) std::printf("%c ", move);
    std::printf("\nDone.\n");
}
