// Right: echoes the maze, gives an estimate, then wraps "S -> E" over several lines.
#include <cstdlib>
#include <functional>
#include <iostream>
#include <map>
#include <queue>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

using Place = tuple<int, int, int>;
const size_t MOVES_PER_LINE = 8;

int manhattan(Place a, Place b)
{
    return abs(get<0>(a) - get<0>(b)) + abs(get<1>(a) - get<1>(b)) + abs(get<2>(a) - get<2>(b));
}

// A* search. The start is never the exit, so an empty string means failure.
string aStar(const map<Place, map<char, Place>> &adjacent, Place from, Place to)
{
    using Candidate = tuple<int, Place, string>;
    priority_queue<Candidate, vector<Candidate>, greater<Candidate>> fringe;
    map<Place, bool> closed;
    fringe.emplace(manhattan(from, to), from, "");
    while (!fringe.empty())
    {
        Place place = get<1>(fringe.top());
        string sofar = get<2>(fringe.top());
        fringe.pop();
        if (place == to) return sofar;
        if (!closed.emplace(place, true).second) continue;
        for (const auto &[letter, next] : adjacent.at(place))
            fringe.emplace(sofar.size() + 1 + manhattan(next, to), next, sofar + letter);
    }
    return "";
}

int main()
{
    int width = 0, height = 0, depth = 0;
    cin >> width >> height >> depth;
    map<Place, map<char, Place>> adjacent;
    Place entrance, way;
    string echo = "You entered:\n";
    for (int k = 0; k < depth; k++)
    {
        echo += "Layer " + to_string(k + 1) + "\n";
        for (int n = 0; n < width * height; n++)
        {
            char symbol = 'X';
            cin >> symbol;
            echo += symbol;
            if (n % width == width - 1) echo += '\n';
            Place place{k, n / width, n % width};
            if (symbol != 'X') adjacent[place] = {};
            if (symbol == 'S') entrance = place;
            else if (symbol == 'E') way = place;
        }
    }
    for (auto &[place, out] : adjacent)
    {
        auto [k, i, j] = place;
        map<char, Place> all = {{'N', {k, i - 1, j}}, {'E', {k, i, j + 1}}, {'U', {k - 1, i, j}},
                                {'S', {k, i + 1, j}}, {'W', {k, i, j - 1}}, {'D', {k + 1, i, j}}};
        for (const auto &edge : all)
            if (adjacent.count(edge.second)) out.insert(edge);
    }

    cout << echo << "\nEstimated cost: " << manhattan(entrance, way) << "\n";
    const string best = aStar(adjacent, entrance, way);
    if (best.empty())
    {
        cout << "No path found.\n";
        return 0;
    }
    cout << "Shortest path:\n  " << best[0];
    for (size_t n = 1; n < best.size(); n++)
        cout << (n % MOVES_PER_LINE ? " -> " : " ->\n  ") << best[n];
    cout << "\nSteps: " << best.size() << "\n";
}
